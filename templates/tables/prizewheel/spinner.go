// Package prizewheel draws the spinner.
package prizewheel

import (
	"fmt"

	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/templates/format"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/templates/tables/designed"
)

// View draws a spinner of any design.
func View() tables.View { return view{} }

type view struct{}

var _ tables.FarewellWriter = view{}

func (view) PlayLabel() string { return "Spin" }

// wheelOf returns a spinner's only wheel. Each of its faces has the prize with the same index.
func wheelOf(game *custom.Game) *custom.Source { return game.Sources()[0] }

func (view) PaidRow(t *tables.PageData) int {
	if !t.Drawn() {
		return 0
	}
	return 1 + wheelOf(t.RuleSet.Design).FaceOf(t.Turn.Draw[0])
}

func (v view) prize(t *tables.PageData) int { return t.RuleSet.Design.Pays(v.PaidRow(t) - 1) }

func (v view) Explain(t *tables.PageData) string {
	price, net := format.Whole(t.RuleSet.Design.Price()), format.Signed(t.Turn.Net())
	switch {
	case !t.Drawn():
		return "Press Spin. You win the prize under the pointer."
	case t.Turn.Net() == 0:
		return fmt.Sprintf("The prize of %s only pays your price back.", price)
	case v.prize(t) == 0:
		return fmt.Sprintf("No prize. You lose the price: %s.", net)
	}
	return fmt.Sprintf("Prize %s, less the price of %s: %s.", format.Whole(v.prize(t)), price, net)
}

func (view) Farewell(t *tables.PageData) string { return designed.Farewell(t) }

// slicesOf returns a slice for each row of a spinner. Rows with the same prize have the same colour.
func slicesOf(game *custom.Game) (parts []designed.Slice) {
	for i, face := range wheelOf(game).Faces {
		first := 0
		for game.Pays(first) != game.Pays(i) {
			first++
		}
		label, colour := format.Whole(game.Pays(i)), designed.PrizeColour(game, first)
		parts = append(parts, designed.Slice{Cases: face.Count, Label: label, Colour: colour})
	}
	return parts
}

// restingRotation returns the SVG transform that turns the drawn case to the pointer.
func restingRotation(t *tables.PageData) string {
	if !t.Drawn() {
		return "rotate(40)"
	}
	return designed.TurnTo(t.Turn.Draw[0], wheelOf(t.RuleSet.Design).Items)
}
