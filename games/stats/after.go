package stats

import (
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/total"
)

const (
	curvePoints = 100
	// unseen is the chance, on either side, that lies beyond the bars.
	unseen = 0.0005
)

// NewTotalDistribution describes the distribution of a bet's total, in at most so many bars.
func NewTotalDistribution(bet catalog.Bet, d total.Distribution, mostBars int) TotalDistribution {
	after := TotalDistribution{Slip: bet.Slip, Exact: d.Exact(), Mean: d.Mean(), StandardDeviation: d.StandardDeviation()}
	after.Ahead, after.Even, after.Behind = d.Ahead(), d.Even(), d.Behind()

	low, high, stride := d.Quantile(unseen), d.Quantile(1-unseen), d.Stride()
	width := stride * ((high-low)/stride/mostBars + 1)
	for from := low; from <= high; from += width {
		to, half := from+width-stride, float64(stride)/2
		after.Bars = append(after.Bars, Bar{
			From: from, To: to, Left: float64(from) - half, Right: float64(to) + half, Chance: d.Between(from, to),
		})
	}
	if normal := (distuv.Normal{Mu: after.Mean, Sigma: after.StandardDeviation}); normal.Sigma > 0 {
		for i := range curvePoints + 1 {
			x := normal.Mu + normal.Sigma*(7*float64(i)/curvePoints-3.5)
			after.Normal = append(after.Normal, Point{X: x, Y: float64(width) * normal.Prob(x)})
		}
	}
	return after
}

// TotalWithAheadCurve describes a bet's total after some rounds, and adds how the chance of being ahead changes on the way there.
func TotalWithAheadCurve(bet catalog.Bet, rounds int, d total.Distribution) TotalDistribution {
	after, most, columns := NewTotalDistribution(bet, d, 60), max(rounds, curvePoints), curvePoints
	if most > everyRoundUpTo {
		columns = 25 // each of these takes a whole zigzag to work out
	}
	counts := make([]int, columns)
	for i := range counts {
		counts[i] = most * (i + 1) / columns
	}
	counts = append(counts, rounds)
	slices.Sort(counts)
	after.AheadByRounds = NewAheadCurve(bet.Odds, slices.Compact(counts))
	return after
}
