package stats

import (
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/total"
)

const (
	// curvePoints is the number of steps in which a curve is drawn.
	curvePoints = 100
	// omittedTail is the chance that a histogram leaves out at each end.
	omittedTail = 0.0005
)

// A TotalDistribution describes a slip's total net after a number of rounds.
type TotalDistribution struct {
	Slip                    games.Slip
	Words                   string // the slip in words
	Exact                   bool   // false if the chances are approximate
	Mean, StandardDeviation float64
	Ahead, Even, Behind     float64 // the chances of a total above, at and below 0
	Bars                    []Bar
	Normal                  []Point    // the normal curve, on the same scale as Bars
	AheadByRounds           AheadCurve // set only by [TotalWithAheadCurve]
}

// NewTotalDistribution describes d, the distribution of a bet's total, with a histogram of at most maxBars bars.
func NewTotalDistribution(bet catalog.Bet, d total.Distribution, maxBars int) TotalDistribution {
	t := TotalDistribution{
		Slip:              bet.Slip,
		Words:             bet.Words(),
		Exact:             d.Exact(),
		Mean:              d.Mean(),
		StandardDeviation: d.StandardDeviation(),
		Ahead:             d.Ahead(),
		Even:              d.Even(),
		Behind:            d.Behind(),
	}

	low, high := d.Quantile(omittedTail), d.Quantile(1-omittedTail)
	stride := d.Stride()
	halfStride := float64(stride) / 2
	width := stride * ((high-low)/stride/maxBars + 1)
	for from := low; from <= high; from += width {
		to := from + width - stride
		t.Bars = append(t.Bars, Bar{
			From: from, To: to,
			Left: float64(from) - halfStride, Right: float64(to) + halfStride,
			Chance: d.Between(from, to),
		})
	}
	if t.StandardDeviation > 0 {
		// The curve covers 3.5 standard deviations on each side of the mean.
		normal := distuv.Normal{Mu: t.Mean, Sigma: t.StandardDeviation}
		for i := range curvePoints + 1 {
			x := normal.Mu + normal.Sigma*(7*float64(i)/curvePoints-3.5)
			t.Normal = append(t.Normal, Point{X: x, Y: float64(width) * normal.Prob(x)})
		}
	}
	return t
}

// TotalWithAheadCurve describes d, the distribution of a bet's total after a number of rounds. It adds the curve that
// shows how the chance of being ahead changes up to that number.
func TotalWithAheadCurve(bet catalog.Bet, rounds int, d total.Distribution) TotalDistribution {
	const maxBars = 60
	lastRound := max(rounds, curvePoints)
	samples := curvePoints
	if lastRound > everyRoundUpTo {
		samples = 25 // fewer, because each of these needs the chances of a whole zigzag
	}
	counts := make([]int, samples)
	for i := range counts {
		counts[i] = lastRound * (i + 1) / samples
	}
	counts = append(counts, rounds)
	slices.Sort(counts)

	t := NewTotalDistribution(bet, d, maxBars)
	t.AheadByRounds = NewAheadCurve(bet.Odds, slices.Compact(counts))
	return t
}
