package experiment

import (
	"math"
	"slices"

	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/stats"
)

// Margin is how near to the exact chance the lesson claims that a class's relative frequency will come.
const Margin = 0.05

// IsMetBy reports whether a frequency is within the margin.
func (c Claim) IsMetBy(f lessons.Frequency) bool {
	return f.Trials > 0 && isNear(f, format.Float(c.Exact))
}

func isNear(f lessons.Frequency, chance float64) bool {
	return math.Abs(f.Share()-chance) <= Margin+1e-12
}

// ChanceIn is the chance that so many trials meet the claim.
func (c Claim) ChanceIn(trials int) (chance float64) {
	// By Hoeffding's inequality, this many trials that count miss the margin with a chance below 10⁻⁹.
	const plenty = 4_300
	exact := format.Float(c.Exact)
	eachLikelyCount(trials, c.Counted, func(counted int, weight float64) {
		if counted >= plenty {
			chance += weight
			return
		}
		eachLikelyCount(counted, exact, func(hits int, p float64) {
			if counted > 0 && isNear(lessons.Frequency{Hits: hits, Trials: counted}, exact) {
				chance += weight * p
			}
		})
	})
	return min(chance, 1)
}

// eachLikelyCount visits the binomial distribution, but for its far tails.
func eachLikelyCount(trials int, chance float64, visit func(count int, p float64)) {
	n := float64(trials)
	if chance <= 0 || chance >= 1 {
		visit(int(n*chance), 1)
		return
	}
	logFactorial := func(x float64) float64 {
		value, _ := math.Lgamma(x + 1)
		return value
	}
	reach := 7*math.Sqrt(n*chance*(1-chance)) + 10
	first, last := max(math.Floor(n*chance-reach), 0), min(n*chance+reach, n)
	p := math.Exp(logFactorial(n) - logFactorial(first) - logFactorial(n-first) +
		first*math.Log(chance) + (n-first)*math.Log1p(-chance))
	for count := first; count <= last; count++ {
		visit(int(count), p)
		p *= (n - count) / (count + 1) * chance / (1 - chance)
	}
}

// EnoughTrials is a round number of trials for each student, with which 95 usual classes in 100 meet the claim.
func (c Claim) EnoughTrials() int {
	for _, each := range []int{20, 40, 60, 100, 200, 500} {
		if c.ChanceIn(each*lessons.ForecastClass) >= 0.95 {
			return each
		}
	}
	return 1_000
}

// Settling follows the class's relative frequency as if the students took turns, and the board came last. It also
// returns the frequency at the end.
func Settling(class lessons.Snapshot) (line []stats.Point, all lessons.Frequency) {
	const mostPoints = 200
	trials := 0
	for _, record := range append(slices.Clip(class.Records), class.BoardRecord) {
		for rounds := 0; rounds < record.Rounds; {
			rounds += record.Stride()
			own := record.After(rounds)
			f, x := all.Plus(own.Frequency), float64(trials+own.Rounds)
			isDue := len(line) == 0 || x-line[len(line)-1].X >= float64(class.Rounds/mostPoints) ||
				int(x) == class.Rounds
			if f.Trials > 0 && isDue {
				line = append(line, stats.Point{X: x, Y: f.Share()})
			}
		}
		trials, all = trials+record.Rounds, all.Plus(record.Frequency)
	}
	return line, all
}

// Estimates returns the students' estimates as whole percentages, and their median before that rounding.
func Estimates(class lessons.Class) (percents []int, median float64) {
	var chances []float64
	for _, s := range class.Students {
		if chance, found := EstimateOf(s); found {
			chances, percents = append(chances, chance), append(percents, int(math.Round(100*chance)))
		}
	}
	if slices.Sort(chances); len(chances) > 0 {
		median = (chances[len(chances)/2] + chances[(len(chances)-1)/2]) / 2
	}
	return percents, median
}
