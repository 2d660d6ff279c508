package dice

import (
	"fmt"
	"strconv"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/tables"
)

var _ tables.SharedView = casino{}

func (casino) Outcome(turn table.Turn) string {
	roll := craps.Roll(turn.Draw)
	return fmt.Sprintf("%d %d", roll[0], roll[1])
}

func (casino) DescribeDraw(turn table.Turn, point int) string {
	rolled := fmt.Sprintf("Rolled %d.", craps.Roll(turn.Draw).Sum())
	switch {
	case point != 0 && turn.PointBefore == 0:
		return rolled + " It is the point."
	case point != 0:
		return fmt.Sprintf("%s Point is %d.", rolled, point)
	case turn.PointBefore == 0:
		return rolled + " No point yet."
	case craps.Roll(turn.Draw).Sum() == turn.PointBefore:
		return rolled + " The point wins."
	}
	return rolled + " Pass line loses."
}

func (casino) Felt(catalog.RuleSet) tables.Felt {
	const widen = 1.3 // so that the layout has the same shape as roulette's
	felt := tables.Felt{Width: 28 * widen, Height: 12.2, Places: map[string]stats.Point{}}
	// add marks a box, given its top left corner, and spreads the chips of its bets along its lower edge.
	add := func(label string, x, y, width, height float64, bets ...string) {
		x, width = x*widen, width*widen
		box := tables.FeltBox{Label: label, X: x + width/2, Y: y + height/2, Width: width, Height: height}
		felt.Boxes = append(felt.Boxes, box)
		for i, bet := range bets {
			felt.Places[bet] = stats.Point{X: x + width*(float64(i)+0.5)/float64(len(bets)), Y: y + height - 0.75}
		}
	}
	for i, point := range points() {
		x, number := 3.4*float64(i), strconv.Itoa(point)
		add(number, x, 0, 3.4, 2.5, "place-"+number)
		add("Come", x, 2.5, 3.4, 2.3, "come-"+number, "come-odds-"+number)
		felt.Places["dont-come-"+number] = stats.Point{X: x*widen + 0.7, Y: 0.7}
		felt.Places["dont-come-odds-"+number] = stats.Point{X: (x+3.4)*widen - 0.7, Y: 0.7}
	}
	add("Come", 0, 4.8, 13.6, 2.4, "come")
	add("Don’t come", 13.6, 4.8, 6.8, 2.4, "dont-come")
	add("Big 6", 0, 7.2, 3.4, 2.5, "big-6")
	add("Big 8", 3.4, 7.2, 3.4, 2.5, "big-8")
	add("Field", 6.8, 7.2, 13.6, 2.5, "field")
	add("Pass line", 0, 9.7, 10.2, 2.5, "pass")
	add("Odds", 10.2, 9.7, 2.6, 2.5, "pass-odds")
	add("Don’t pass", 12.8, 9.7, 5, 2.5, "dont-pass")
	add("Odds", 17.8, 9.7, 2.6, 2.5, "dont-pass-odds")
	for i, bet := range append(pictured, "any-seven", "any-craps") {
		add(format.Capitalize(betName(bet)), 20.8+3.6*float64(i%2), 2.44*float64(i/2), 3.6, 2.44, bet)
	}
	return felt
}
