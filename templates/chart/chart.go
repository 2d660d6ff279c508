// Package chart draws axes, lines and labels in SVG.
package chart

import (
	"math"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/games/stats"
)

// A Chart is a pair of axes. Text and dots are positioned by percentages, and shapes are stretched to fit. One drawing
// therefore suits both a phone and a projector, and its text keeps the page's font size.
type Chart struct {
	Summary string // a description for screen readers
	X, Y    Axis
}

// Left returns the value of the SVG attribute that places text or a dot at x.
func (c Chart) Left(x float64) string { return asPercentage(c.X.position(x)) }

// Top returns the value of the SVG attribute that places text or a dot at y.
func (c Chart) Top(y float64) string { return asPercentage(1000 - c.Y.position(y)) }

func asPercentage(thousandths int) string {
	if thousandths%10 == 0 {
		return strconv.Itoa(thousandths/10) + "%"
	}
	return strconv.FormatFloat(float64(thousandths)/10, 'f', 1, 64) + "%"
}

// appendCoordinate is [strconv.AppendInt] with a short cut for the usual coordinates, of which every bet's reply has
// two hundred.
func appendCoordinate(text []byte, n int) []byte {
	switch {
	case n < 10 || n > 999:
		return strconv.AppendInt(text, int64(n), 10)
	case n < 100:
		return append(text, byte('0'+n/10), byte('0'+n%10))
	}
	return append(text, byte('0'+n/100), byte('0'+n/10%10), byte('0'+n%10))
}

// At returns the point (x, y).
func At(x, y float64) stats.Point { return stats.Point{X: x, Y: y} }

// Points returns the points attribute of a polyline or polygon inside [Shapes].
func (c Chart) Points(points []stats.Point) string {
	text := make([]byte, 0, 1024)
	for _, p := range points {
		text = append(appendCoordinate(text, c.X.position(p.X)), ',')
		text = append(appendCoordinate(text, 1000-c.Y.position(p.Y)), ' ')
	}
	return string(text)
}

// HorizontalPoints returns the points attribute of a line across the chart at y.
func (c Chart) HorizontalPoints(y float64) string {
	return c.Points([]stats.Point{At(c.X.Low, y), At(c.X.High, y)})
}

// Box returns the points attribute of a rectangle, such as a bar.
func (c Chart) Box(left, right, bottom, top float64) string {
	return c.Points([]stats.Point{At(left, bottom), At(left, top), At(right, top), At(right, bottom)})
}

// Extent returns the lowest and the highest corner of the box around some lines. Both are (0, 0) if there are no
// points.
func Extent(lines ...[]stats.Point) (low, high stats.Point) {
	low, high = At(math.Inf(1), math.Inf(1)), At(math.Inf(-1), math.Inf(-1))
	for _, line := range lines {
		for _, p := range line {
			low = At(min(low.X, p.X), min(low.Y, p.Y))
			high = At(max(high.X, p.X), max(high.Y, p.Y))
		}
	}
	if low.X > high.X {
		return At(0, 0), At(0, 0)
	}
	return low, high
}

// PathLines converts simulated runs into lines of bankroll (Y) against number of bets (X).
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

// Percents turns a line of chances into a line of percentages.
func Percents(line []stats.Point) []stats.Point {
	scaled := make([]stats.Point, len(line))
	for i, p := range line {
		scaled[i] = At(p.X, 100*p.Y)
	}
	return scaled
}

// outline returns the polygon between two lines: along the top one, and back along the bottom one.
func outline(top, bottom []stats.Point) []stats.Point {
	back := slices.Clone(bottom)
	slices.Reverse(back)
	return slices.Concat(top, back)
}
