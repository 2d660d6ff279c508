package stats

import (
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/total"
	"github.com/longrun-casino/casino/web/model"
)

const (
	mostBars    = 60
	curvePoints = 100
	// A point of the chart of being ahead gets less time than the figure that is printed.
	curveTotals = 1 << 14
	// unseen is the chance, on either side, that lies beyond the bars.
	unseen = 0.0005
)

// After describes the distribution of a bet's total over some rounds.
func After(bet catalog.Bet, rounds int, d total.Distribution) model.After {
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

	most := max(rounds, curvePoints)
	for i := 1; i <= curvePoints; i++ {
		n := most * i / curvePoints
		ahead, _, _ := total.Of(bet.Odds, n).Distribution(curveTotals).Standing()
		after.AheadByRounds = append(after.AheadByRounds, model.Point{X: float64(n), Y: ahead})
	}
	return after
}
