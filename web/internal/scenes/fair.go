package scenes

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/model"
)

// Pockets adds up the class's count of each.
func Pockets(class classroom.Snapshot) model.Pockets {
	pockets := model.Pockets{Results: TopCounts().Results(class), Spins: class.Rounds, Expected: float64(class.Rounds) / float64(len(class.RuleSet.Pockets))}
	for i, pocket := range class.RuleSet.Pockets {
		if pockets.Counts = append(pockets.Counts, tables.PocketCount{Pocket: pocket, Count: class.Tally.Draws[pocket]}); pockets.Counts[i].Count > pockets.Counts[pockets.Top].Count {
			pockets.Top = i
		}
	}
	return pockets
}

const (
	leastExpected = 5 // below which χ² does not follow its curve
	fairWheels    = 9_999
	curvePoints   = 120
)

// Test holds the counts against a fair wheel.
func Test(class classroom.Snapshot) model.Test {
	test := model.Test{Pockets: Pockets(class), Bias: class.Bias}
	counts := make([]int, len(test.Counts))
	for i, pocket := range test.Counts {
		counts[i] = pocket.Count
	}
	test.Terms, test.ChiSquare, test.P = stats.ChiSquare(counts, slices.Repeat([]float64{1 / float64(len(counts))}, len(counts)))
	if test.Expected < leastExpected {
		test.P, test.Simulated = stats.SimulatedPValue(counts, fairWheels), fairWheels
	}
	test.Freedom, test.Critical, test.Rejects = len(counts)-1, stats.CriticalChiSquare(len(counts)), test.P < stats.Significance
	test.Missing = games.Uncertain(1 - stats.ChiSquarePower(len(counts), max(test.Spins, 1)))
	test.Shown, test.Others = []int{0, 1, max(test.Top, 2)}, test.ChiSquare
	for _, pocket := range test.Shown {
		test.Others -= test.Terms[pocket]
	}
	curve, end := distuv.ChiSquared{K: float64(test.Freedom)}, 1.5*test.Critical
	for i := range curvePoints + 1 {
		x := end * float64(i) / curvePoints
		if test.Curve = append(test.Curve, stats.Point{X: x, Y: curve.Prob(x)}); x >= test.ChiSquare {
			if test.Tail == nil {
				test.Tail = []stats.Point{{X: test.ChiSquare}, {X: test.ChiSquare, Y: curve.Prob(test.ChiSquare)}}
			}
			test.Tail = append(test.Tail, test.Curve[i])
		}
	}
	return test
}

// Power follows how often the test finds a biased wheel, as the spins grow.
func Power(class classroom.Snapshot) model.Power {
	power := model.Power{Test: Test(class)}
	at := func(spins int) stats.Point {
		return stats.Point{X: float64(spins), Y: stats.ChiSquarePower(len(power.Counts), spins)}
	}
	power.StandoutSpins = cmp.Or(class.Cap, classroom.UsualRounds)
	power.Standout = stats.ChanceOfCount(len(power.Counts), power.StandoutSpins, class.StandoutCount)

	const fewest, usualClass = 2, 30
	each := max(power.StandoutSpins, fewest)
	all := usualClass * each
	if power.Played > 0 {
		each, all = fewest, max(class.Rounds, fewest)
		for _, student := range class.Students {
			each = max(each, student.Rounds)
		}
	}
	power.Alone, power.Together = at(each), at(all)
	for _, spins := range byPowers(min(each, 10), max(10_000, all), each, all) {
		power.Line = append(power.Line, at(spins))
	}
	return power
}
