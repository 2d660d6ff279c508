// Package luck says how far from its expectation ordinary luck takes a count
// or a total. Every band is the middle 95%.
package luck

import (
	"math"
	"sort"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/longrun-casino/casino/games"
)

const tail = 0.025

// Binomial returns the exact band for the number of hits in some trials. It
// holds at least 95% however rare a hit is.
func Binomial(trials int, chance float64) (low, high int) {
	if trials == 0 || chance <= 0 {
		return 0, 0
	}
	if chance >= 1 {
		return trials, trials
	}
	hits := distuv.Binomial{N: float64(trials), P: chance}
	low = sort.Search(trials, func(k int) bool { return hits.CDF(float64(k)) > tail })
	high = sort.Search(trials, func(k int) bool { return hits.CDF(float64(k)) >= 1-tail })
	return low, high
}

// A Total describes the summed net of independent bets. Every field adds up
// over bets, so a total of any length has this size.
type Total struct {
	Mean, Variance float64
	third          float64 // the third central moment
	worst, best    float64
}

// OneToken returns the total of a single bet of one token.
func OneToken(odds games.Odds) Total {
	t := Total{best: float64(odds[0].Net), worst: float64(odds[len(odds)-1].Net)}
	t.Mean, _ = odds.ExpectedNet().Float64()
	for _, outcome := range odds {
		chance, gap := float64(outcome.Count)/float64(odds.Cases()), float64(outcome.Net)-t.Mean
		t.Variance += chance * gap * gap
		t.third += chance * gap * gap * gap
	}
	return t
}

// Add includes count more bets, each of stake times the bet that one describes.
func (t *Total) Add(one Total, stake, count int) {
	s, n := float64(stake), float64(count)
	t.Mean += n * s * one.Mean
	t.Variance += n * s * s * one.Variance
	t.third += n * s * s * s * one.third
	t.worst += n * s * one.worst
	t.best += n * s * one.best
}

// Band returns the band for the total, in whole tokens. It comes from the gamma
// curve with the total's mean, variance and skew: with rare large prizes, a
// normal curve would promise losses greater than the stakes.
func (t Total) Band() (low, high float64) {
	spread := math.Sqrt(t.Variance)
	below, above := distuv.UnitNormal.Quantile(tail), distuv.UnitNormal.Quantile(1-tail)
	if skew := t.third / (t.Variance * spread); math.Abs(skew) > 0.02 {
		shape := 4 / (skew * skew)
		gamma := distuv.Gamma{Alpha: shape, Beta: 1}
		below, above = (gamma.Quantile(tail)-shape)/math.Sqrt(shape), (gamma.Quantile(1-tail)-shape)/math.Sqrt(shape)
		if skew < 0 {
			below, above = -above, -below
		}
	}
	return max(math.Floor(t.Mean+below*spread), t.worst), min(math.Ceil(t.Mean+above*spread), t.best)
}
