// Package designed draws a custom game: its table, its sign, and its sample space.
package designed

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/tables"
)

// View draws a custom game of any design.
func View() tables.View { return view{} }

type view struct{}

var _ tables.FarewellWriter = view{}

func (view) PlayLabel() string { return "Play" }

func prizeWon(t *tables.PageData) int {
	return t.RuleSet.Design.PrizeFor(t.RuleSet.Design.Replay(t.Turn.Draw))
}

func (view) PaidRow(t *tables.PageData) int {
	if !t.Drawn() {
		return 0
	}
	return 1 + prizeWon(t)
}

func (view) Explain(t *tables.PageData) string {
	game := t.RuleSet.Design
	if !t.Drawn() {
		return "Press Play to try your luck."
	}
	return Result(game, t.Turn.Turn)
}

// Result says what a round drew, and what that won.
func Result(game *custom.Game, turn games.Turn) string {
	trial := game.Replay(turn.Draw)
	drawn, prize := "You got "+Listed(trial), game.PrizeFor(trial)
	switch {
	case game.Pays(prize) == 0:
		return fmt.Sprintf("%s. No prize: %s.", drawn, format.Signed(turn.Net()))
	case turn.Net() == 0:
		return fmt.Sprintf("%s. The prize of %s only pays your price back.", drawn, format.Whole(game.Price()))
	}
	return fmt.Sprintf("%s. Prize %s, less the price of %s: %s.",
		drawn, format.Whole(game.Pays(prize)), format.Whole(game.Price()), format.Signed(turn.Net()))
}

// Farewell ends a session at a game with a fixed price, which a player may be unable to pay with tokens left.
func (view) Farewell(t *tables.PageData) string {
	if t.Phase == table.OutOfTokens && t.Balance > 0 {
		return "You cannot pay for another round. You leave with " + format.Whole(t.Balance) + "."
	}
	return tables.DefaultFarewell(t)
}

// Query returns the query string that names a rule set in a link.
func Query(rules catalog.RuleSet) string { return url.Values{"rules": {rules.Link}}.Encode() }

// PrizeColour returns the CSS class that colours the prize at an index.
func PrizeColour(game *custom.Game, index int) string {
	if game.Pays(index) == 0 {
		return "blank"
	}
	return "prize-" + strconv.Itoa(index%7)
}

// Listed names a trial's faces, or the first few of many.
func Listed(trial custom.Trial) string {
	const most = 10
	if names := trial.Names(); len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(trial.Names()[:most/2], ", "), len(trial.Faces)-most/2)
}
