package stats

import (
	"math"
	"sort"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/total"
)

// StandoutCount returns the highest count that some pocket of a fair wheel reaches at least 3 times in 4, in a number
// of spins. Such a count looks suspicious, although it is ordinary. It is at least 2, unless there is only one spin.
func StandoutCount(pockets, spins int) int {
	count := min(2, spins)
	tooHigh := func(extra int) bool { return ChanceOfCount(pockets, spins, count+extra+1) < 0.75 }
	return count + sort.Search(spins/pockets*2+10, tooHigh)
}

// ChanceOfCount is the chance that some pocket of a fair wheel comes up at least count times in a number of spins.
//
// It uses Levin's representation of the multinomial distribution: the pockets' counts behave like independent Poisson
// counts, given that they add up to the number of spins.
func ChanceOfCount(pockets, spins, count int) float64 {
	switch {
	case count > spins:
		return 0
	case spins > pockets*(count-1):
		return 1
	}
	// Package total takes whole numbers of cases, so the Poisson chances are scaled up.
	const cases = 1e15
	each := distuv.Poisson{Lambda: float64(spins) / float64(pockets)}
	var belowCount games.Odds
	for seen := count - 1; seen >= 0; seen-- {
		if weight := int(cases * each.Prob(float64(seen))); weight > 0 {
			belowCount = append(belowCount, games.Outcome{Net: seen, Count: weight})
		}
	}
	allBelow := math.Pow(float64(belowCount.Cases())/cases, float64(pockets))
	addUp := total.After(belowCount, pockets).Between(spins, spins)
	return games.Uncertain(1 - allBelow*addUp/distuv.Poisson{Lambda: float64(spins)}.Prob(float64(spins)))
}
