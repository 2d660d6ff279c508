package stats

import (
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/total"
	"github.com/longrun-casino/casino/web/model"
)

const (
	curvePoints = 100
	// A point of the chart of being ahead gets less time than the figure that is printed.
	curveTotals = 1 << 14
	// unseen is the chance, on either side, that lies beyond the bars.
	unseen = 0.0005
)

// Total describes the distribution of a bet's total, in at most so many bars.
func Total(bet catalog.Bet, d total.Distribution, mostBars int) model.After {
	after := model.After{Slip: bet.Slip, Exact: d.Exact(), Mean: d.Mean(), StandardDeviation: d.StandardDeviation()}
	after.Ahead, after.Even, after.Behind = d.Standing()
	// What is possible must not be printed as impossible.
	if bet.Odds[0].Net > 0 {
		after.Ahead = max(after.Ahead, 1e-12)
	}
	if bet.Odds[len(bet.Odds)-1].Net < 0 {
		after.Behind = min(max(after.Behind, 1e-12), 1-after.Ahead)
	}

	low, high, stride := d.Quantile(unseen), d.Quantile(1-unseen), d.Stride()
	width := stride * ((high-low)/stride/mostBars + 1)
	for from := low; from <= high; from += width {
		to, half := from+width-stride, float64(stride)/2
		after.Bars = append(after.Bars, model.Bar{
			From: from, To: to, Left: float64(from) - half, Right: float64(to) + half, Chance: d.AtMost(to) - d.AtMost(from-1),
		})
	}
	if normal := (distuv.Normal{Mu: after.Mean, Sigma: after.StandardDeviation}); normal.Sigma > 0 {
		for i := range curvePoints + 1 {
			x := normal.Mu + normal.Sigma*(7*float64(i)/curvePoints-3.5)
			after.Normal = append(after.Normal, model.Point{X: x, Y: float64(width) * normal.Prob(x)})
		}
	}
	return after
}

// After adds the chance of being ahead as the rounds go by.
func After(bet catalog.Bet, rounds int, d total.Distribution) model.After {
	after, most := Total(bet, d, 60), max(rounds, curvePoints)
	for i := 1; i <= curvePoints; i++ {
		n := most * i / curvePoints
		after.AheadByRounds = append(after.AheadByRounds, model.Point{X: float64(n), Y: Ahead(bet.Odds, n)})
	}
	return after
}

// Ahead is the chance of a gain after some rounds, as one point of a chart.
func Ahead(odds games.Odds, rounds int) float64 {
	ahead, _, _ := total.Of(odds, rounds).Distribution(curveTotals).Standing()
	if odds[0].Net > 0 {
		return max(ahead, 1e-12) // what is possible must not be printed as impossible
	}
	return ahead
}
