package wheel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games/wheels"
	"github.com/longrun-casino/casino/static"
)

// SpotStyles is the stylesheet that positions every spot on the layout. Positions are measured from the top left
// corner, in units of half a number's box. It is generated from the rules, so a spot always matches what it covers.
var SpotStyles = static.NewAsset(
	"spots.css",
	"text/css; charset=utf-8",
	slices.Concat(spotRules(wheels.American()), spotRules(wheels.European())),
)

// layoutWidth covers the zeros, twelve streets and the column bets.
const layoutWidth = 28

// A box is a spot's centre and size. A spot on a line between numbers has no size of its own.
type box struct{ x, y, width, height float64 }

func spotRules(wheel *wheels.Wheel) (css []byte) {
	var secondHalf []string // a phone shows these spots below the first half
	for _, bet := range wheel.Bets() {
		b := boxOf(wheel, bet.Name)
		const rule = `.%s [value="%s"]{--x:%g;--y:%g;--w:%g;--h:%g}`
		css = fmt.Appendf(css, rule, wheel.Name(), bet.Name, b.x, b.y, b.width, b.height)
		if b.x > layoutWidth/2 {
			secondHalf = append(secondHalf, fmt.Sprintf(`[value="%s"]`, bet.Name))
		}
	}
	return fmt.Appendf(css, ".%s :is(%s){--half:1}", wheel.Name(), strings.Join(secondHalf, ","))
}

func boxOf(wheel *wheels.Wheel, bet string) box {
	k, _ := betTypeOf(bet)
	covers := wheel.Covers(bet)
	if covers[0] == 0 || covers[0] == wheels.DoubleZero {
		return zeroBox(wheel, bet)
	}
	var x, y float64
	for _, n := range covers {
		street, column := (n-1)/3, (n-1)%3
		x += float64(3 + 2*street)
		y += float64(5 - 2*column)
	}
	x, y = x/float64(len(covers)), y/float64(len(covers))
	switch k.name {
	case "straight":
		return box{x, y, 2, 2}
	case "street", "line":
		return box{x: x, y: 6}
	case "column":
		return box{27, y, 2, 2}
	case "dozen":
		return box{x, 6.85, 8, 1.7}
	case "":
		bottomRow := []string{"low", "even", "red", "black", "odd", "high"}
		return box{float64(4 + 4*slices.Index(bottomRow, bet)), 8.55, 4, 1.7}
	}
	return box{x: x, y: y}
}

// zeroBox positions a bet that covers a zero. Those on the line beside the zeros are spaced evenly along it.
func zeroBox(wheel *wheels.Wheel, bet string) box {
	if wheel == wheels.European() {
		if bet == "straight-0" {
			return box{1, 3, 2, 6}
		}
		edge := []string{"split-0-3", "trio-0-2-3", "split-0-2", "trio-0-1-2", "split-0-1", "first-four"}
		return box{x: 2, y: float64(1 + slices.Index(edge, bet))}
	}
	edge := strings.Fields("split-00-3 trio-00-2-3 split-00-2 trio-0-00-2 split-0-2 trio-0-1-2 split-0-1 first-five")
	if at := slices.Index(edge, bet); at >= 0 {
		return box{x: 2, y: float64(75+75*at) / 100}
	}
	return map[string]box{"straight-00": {1, 1.5, 2, 3}, "straight-0": {1, 4.5, 2, 3}, "split-0-00": {x: 0.8, y: 3}}[bet]
}
