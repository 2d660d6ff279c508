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
	const stretch = 1.3 // a board has room for taller boxes, which keep their labels clear of the chips
	wheel := wheelOf(rules.Name)
	felt := tables.Felt{Width: layoutWidth, Height: 9.4 * stretch, Places: map[string]stats.Point{}}
	for _, bet := range wheel.Bets() {
		b := boxOf(wheel, bet.Name)
		place := stats.Point{X: b.x, Y: b.y * stretch}
		if b.width > 0 {
			box := tables.FeltBox{Label: spotText(bet.Name), X: place.X, Y: place.Y, Width: b.width, Height: b.height * stretch}
			if covers := wheel.Covers(bet.Name); len(covers) == 1 || bet.Name == "red" || bet.Name == "black" {
				box.Colour = wheels.Colour(covers[0])
			}
			felt.Boxes = append(felt.Boxes, box)
			place.Y += box.Height/2 - 0.75
		}
		felt.Places[bet.Name] = place
	}
	return felt
}
