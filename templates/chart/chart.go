// Package chart draws axes, lines and labels in SVG.
package chart

import (
	"math"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/templates/format"
)

// A Chart is a pair of axes. Text and dots are placed by percentages and lines
// are stretched to fit, so one drawing suits a phone and a projector while its
// type keeps the page's size.
type Chart struct {
	Summary string // for those who cannot see it
	X, Y    Axis
}

// An Axis has a tick at each multiple of its step.
type Axis struct {
	Title           string
	Low, High, Step float64
	places          int
	signs           bool // ticks above 0 get a plus
	powers          bool // each tick is ten times the last; Low and High are then logarithms
}

// NewAxis spans low to high with about five round ticks, no closer than finest.
func NewAxis(title string, low, high, finest float64) Axis {
	rough := max((high-low)/5, finest)
	power := math.Pow10(int(math.Floor(math.Log10(rough))))
	step := 10 * power
	for _, round := range []float64{5, 2, 1} {
		if round*power >= rough {
			step = round * power
		}
	}
	a := Axis{Title: title, Step: step, Low: math.Floor(low/step) * step, High: math.Ceil(high/step) * step}
	a.High = max(a.High, a.Low+step)
	a.places = max(0, -int(math.Floor(math.Log10(step)+1e-9)))
	return a
}

// NetAxis is an axis of gains and losses, which always shows 0.
func NetAxis(title string, low, high, finest float64) Axis {
	a := NewAxis(title, min(low, 0), max(high, 0), finest)
	a.signs = true
	return a
}

// CountAxis runs exactly from low to high, so that a line fills the width.
func CountAxis(title string, low, high int) Axis {
	a := NewAxis(title, float64(low), float64(high), 1)
	a.Low, a.High = float64(low), float64(max(high, low+1))
	return a
}

// LogAxis gives each power of ten the same room.
func LogAxis(title string, low, high float64) Axis {
	return Axis{Title: title, Low: math.Log10(low), High: math.Log10(high), Step: 1, powers: true}
}

func (a Axis) ticks() []float64 {
	if a.Step == 0 { // its marks are labelled one by one
		return nil
	}
	ticks := make([]float64, 0, 8)
	for i := math.Ceil(a.Low/a.Step - 1e-9); i <= a.High/a.Step+1e-9; i++ {
		if ticks = append(ticks, i*a.Step); a.powers {
			ticks[len(ticks)-1] = math.Pow10(int(i))
		}
	}
	return ticks
}

func (a Axis) label(tick float64) string {
	places, suffix := a.places, ""
	switch {
	case tick == 0:
		return "0"
	case a.Step >= 1 && a.Step < 1e3 && !a.signs:
		return format.Whole(int(tick))
	case a.Step >= 1e9:
		tick, suffix = tick/1e9, "B"
	case a.Step >= 1e6:
		tick, suffix = tick/1e6, "M"
	case a.Step >= 1e3:
		tick, suffix = tick/1e3, "k"
	}
	if a.signs {
		return format.SignedDecimal(tick, places) + suffix
	}
	return format.Decimal(tick, places) + suffix
}

// share is how far along the axis a value lies, in thousandths.
func (a Axis) share(value float64) int {
	if a.powers {
		value = math.Log10(value)
	}
	return int(math.Round(1000 * (value - a.Low) / (a.High - a.Low)))
}

// Left is the attribute that places text or a dot at x.
func (c Chart) Left(x float64) string { return permille(c.X.share(x)) }

// Top is the same for y.
func (c Chart) Top(y float64) string { return permille(1000 - c.Y.share(y)) }

func permille(share int) string {
	if share%10 == 0 {
		return strconv.Itoa(share/10) + "%"
	}
	return strconv.FormatFloat(float64(share)/10, 'f', 1, 64) + "%"
}

// At is a point of a chart.
func At(x, y float64) stats.Point { return stats.Point{X: x, Y: y} }

// Points is the attribute of a polyline or polygon inside [Shapes].
func (c Chart) Points(points []stats.Point) string {
	text := make([]byte, 0, 9*len(points))
	for _, p := range points {
		text = append(strconv.AppendInt(text, int64(c.X.share(p.X)), 10), ',')
		text = append(strconv.AppendInt(text, int64(1000-c.Y.share(p.Y)), 10), ' ')
	}
	return string(text)
}

// HorizontalPoints is the points of a line across the chart.
func (c Chart) HorizontalPoints(y float64) string {
	return c.Points([]stats.Point{At(c.X.Low, y), At(c.X.High, y)})
}

// Box is the points of a bar.
func (c Chart) Box(left, right, bottom, top float64) string {
	return c.Points([]stats.Point{At(left, bottom), At(left, top), At(right, top), At(right, bottom)})
}

// Extent is the box around some lines.
func Extent(lines ...[]stats.Point) (low, high stats.Point) {
	low, high = At(math.Inf(1), math.Inf(1)), At(math.Inf(-1), math.Inf(-1))
	for _, line := range lines {
		for _, p := range line {
			low, high = At(min(low.X, p.X), min(low.Y, p.Y)), At(max(high.X, p.X), max(high.Y, p.Y))
		}
	}
	if low.X > high.X {
		return At(0, 0), At(0, 0)
	}
	return low, high
}

// PathLines turns paths of bankrolls into lines.
func PathLines(paths [][]sim.Point) [][]stats.Point {
	lines := make([][]stats.Point, len(paths))
	for i, path := range paths {
		for _, p := range path {
			lines[i] = append(lines[i], At(float64(p.Bets), float64(p.Bankroll)))
		}
	}
	return lines
}

// LastPoint is the last point of a line.
func LastPoint(line []stats.Point) stats.Point { return line[len(line)-1] }

// FewTicks suits an axis to a narrow chart.
func FewTicks(a Axis) Axis {
	if a.High-a.Low > 2*a.Step {
		a.Step *= 2
	}
	return a
}

// Percents turns a line of chances into a line of percentages.
func Percents(line []stats.Point) []stats.Point {
	scaled := make([]stats.Point, len(line))
	for i, p := range line {
		scaled[i] = At(p.X, 100*p.Y)
	}
	return scaled
}

// outline goes along the top of an area and back along its bottom.
func outline(top, bottom []stats.Point) []stats.Point {
	back := slices.Clone(bottom)
	slices.Reverse(back)
	return slices.Concat(top, back)
}
