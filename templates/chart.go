package templates

import (
	"math"
	"strconv"

	"github.com/longrun-casino/casino/games/sim"
)

// A chart is a pair of axes. Text and dots are placed by percentages and lines
// are stretched to fit, so one drawing suits a phone and a projector while its
// type keeps the page's size.
type chart struct {
	summary string // for those who cannot see it
	x, y    axis
}

type axis struct {
	title           string
	low, high, step float64
	places          int
	signs           bool // ticks above 0 get a plus
}

// newAxis spans low to high with about five round ticks, no closer than finest.
func newAxis(title string, low, high, finest float64) axis {
	rough := max((high-low)/5, finest)
	power := math.Pow10(int(math.Floor(math.Log10(rough))))
	step := 10 * power
	for _, round := range []float64{5, 2, 1} {
		if round*power >= rough {
			step = round * power
		}
	}
	a := axis{title: title, step: step, low: math.Floor(low/step) * step, high: math.Ceil(high/step) * step}
	a.high = max(a.high, a.low+step)
	a.places = max(0, -int(math.Floor(math.Log10(step)+1e-9)))
	return a
}

// netAxis is an axis of gains and losses, which always shows 0.
func netAxis(title string, low, high, finest float64) axis {
	a := newAxis(title, min(low, 0), max(high, 0), finest)
	a.signs = true
	return a
}

// countAxis runs exactly from low to high, so that a line fills the width.
func countAxis(title string, low, high int) axis {
	a := newAxis(title, float64(low), float64(high), 1)
	a.low, a.high = float64(low), float64(max(high, low+1))
	return a
}

func (a axis) ticks() []float64 {
	var ticks []float64
	for i := math.Ceil(a.low/a.step - 1e-9); i <= a.high/a.step+1e-9; i++ {
		ticks = append(ticks, i*a.step)
	}
	return ticks
}

func (a axis) label(tick float64) string {
	places, suffix := a.places, ""
	switch {
	case tick == 0:
		return "0"
	case a.step >= 1 && a.step < 1e3 && !a.signs:
		return whole(int(tick))
	case a.step >= 1e9:
		tick, suffix = tick/1e9, "B"
	case a.step >= 1e6:
		tick, suffix = tick/1e6, "M"
	case a.step >= 1e3:
		tick, suffix = tick/1e3, "k"
	}
	if a.signs {
		return signedDecimal(tick, places) + suffix
	}
	return decimal(tick, places) + suffix
}

// share is how far along the axis a value lies, in thousandths.
func (a axis) share(value float64) int {
	return int(math.Round(1000 * (value - a.low) / (a.high - a.low)))
}

func (c chart) left(x float64) string { return permille(c.x.share(x)) }
func (c chart) top(y float64) string  { return permille(1000 - c.y.share(y)) }

func permille(share int) string {
	return strconv.FormatFloat(float64(share)/10, 'f', 1, 64) + "%"
}

type point struct{ x, y float64 }

// points is the attribute of a polyline or polygon inside [stretched].
func (c chart) points(points []point) string {
	text := make([]byte, 0, 9*len(points))
	for _, p := range points {
		text = append(strconv.AppendInt(text, int64(c.x.share(p.x)), 10), ',')
		text = append(strconv.AppendInt(text, int64(1000-c.y.share(p.y)), 10), ' ')
	}
	return string(text)
}

func (c chart) level(y float64) string { return c.points([]point{{c.x.low, y}, {c.x.high, y}}) }

func (c chart) box(left, right, bottom, top float64) string {
	return c.points([]point{{left, bottom}, {left, top}, {right, top}, {right, bottom}})
}

// extent is the box around some lines.
func extent(lines ...[]point) (low, high point) {
	low, high = point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}
	for _, line := range lines {
		for _, p := range line {
			low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
		}
	}
	if low.x > high.x {
		return point{}, point{}
	}
	return low, high
}

func pathLines(paths [][]sim.Point) [][]point {
	lines := make([][]point, len(paths))
	for i, path := range paths {
		for _, p := range path {
			lines[i] = append(lines[i], point{float64(p.Bets), float64(p.Bankroll)})
		}
	}
	return lines
}

func last[T any](items []T) T { return items[len(items)-1] }
