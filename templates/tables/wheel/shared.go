package wheel

import (
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/games/wheels"
	"github.com/longrun-casino/casino/templates/tables"
)

var _ tables.SharedView = casino{}

func (casino) Outcome(turn table.Turn) string { return pocketOf(turn.Draw[0]).label }

func (casino) DescribeDraw(turn table.Turn, _ int) string {
	ball := pocketOf(turn.Draw[0])
	return "Ball " + ball.label + ", " + ball.colour + "."
}

func (casino) Felt(rules catalog.RuleSet) tables.Felt {
	wheel := wheelOf(rules.Name)
	felt := tables.Felt{Width: layoutWidth, Height: 9.4, Places: map[string]stats.Point{}}
	for _, bet := range wheel.Bets() {
		b := boxOf(wheel, bet.Name)
		place := stats.Point{X: b.x, Y: b.y}
		if b.width > 0 {
			box := tables.FeltBox{Label: spotText(bet.Name), X: place.X, Y: place.Y, Width: b.width, Height: b.height}
			if covers := wheel.Covers(bet.Name); len(covers) == 1 || bet.Name == "red" || bet.Name == "black" {
				box.Colour = wheels.Colour(covers[0])
			}
			felt.Boxes = append(felt.Boxes, box)
			// The chips keep clear of the label: beside it in a wide box, and below it in a narrow one.
			if b.width > b.height {
				place.X += b.width/2 - 0.7
			} else {
				place.Y += 0.4
			}
		}
		felt.Places[bet.Name] = place
	}
	return felt
}
