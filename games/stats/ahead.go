package stats

import (
	"cmp"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/total"
)

const (
	// chartTotals is the limit on exact totals for one point of a chart. It is lower than that for a printed figure.
	chartTotals = 1 << 14
	// everyRoundUpTo is how far a chart has a point for every number of rounds.
	everyRoundUpTo = 720
	// longestTooth is the length of one zigzag for a bet on a single number, which pays 35 to 1.
	longestTooth = 36
)

// ChanceAhead is the chance that a player has a net gain after some rounds of one bet.
func ChanceAhead(odds games.Odds, rounds int) float64 {
	return total.Of(odds, rounds).Distribution(chartTotals).Ahead()
}

// NewAheadCurve follows the chance of being ahead up to the last of counts, which must be in rising order.
//
// The chance zigzags, because it drops each time that one more win is needed to be ahead. Joining a sample of round
// counts would draw a false zigzag. So the line has every count while there are few enough to draw. After that, each
// of counts gives the top and the bottom of the zigzag that ends there.
func NewAheadCurve(odds games.Odds, counts []int) (curve AheadCurve) {
	at := func(rounds int) Point { return Point{X: float64(rounds), Y: ChanceAhead(odds, rounds)} }
	for rounds := 1; rounds <= min(counts[len(counts)-1], everyRoundUpTo); rounds++ {
		curve.Line = append(curve.Line, at(rounds))
	}
	for _, count := range counts {
		if count <= everyRoundUpTo {
			curve.Samples = append(curve.Samples, curve.Line[count-1])
			continue
		}
		if curve.Tops == nil {
			top, bottom := extremes(curve.Line[everyRoundUpTo-longestTooth:])
			curve.Tops, curve.Bottoms = []Point{top}, []Point{bottom}
		}
		d := total.Of(odds, count).Distribution(chartTotals)
		tooth := []Point{{X: float64(count), Y: d.Ahead()}}
		// A curve that stands in for the exact chances is smooth, and a chance near 0 or 1 has no visible zigzag.
		zigzags := d.Exact() && d.Ahead() > 1e-4 && d.Ahead() < 1-1e-4
		for back := 1; zigzags && back < toothLength(odds, d.Stride()); back++ {
			tooth = append(tooth, at(count-back))
		}
		top, bottom := extremes(tooth)
		top.X, bottom.X = float64(count), float64(count)
		curve.Samples = append(curve.Samples, tooth[0])
		curve.Tops, curve.Bottoms = append(curve.Tops, top), append(curve.Bottoms, bottom)
	}
	return curve
}

// toothLength is the number of rounds in one zigzag: the losses that one win repays, and one more for the win.
func toothLength(odds games.Odds, stride int) int {
	best, worst := odds[0].Net, odds[len(odds)-1].Net
	return min(max((best-worst)/max(min(best, -worst), 1), stride), longestTooth)
}

func extremes(points []Point) (top, bottom Point) {
	byChance := func(a, b Point) int { return cmp.Compare(a.Y, b.Y) }
	return slices.MaxFunc(points, byChance), slices.MinFunc(points, byChance)
}
