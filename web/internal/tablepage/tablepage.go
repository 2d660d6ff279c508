// Package tablepage builds a table's page and the reply to a bet. The solo tables and the rooms both use it.
package tablepage

import (
	"net/http"
	"net/url"
	"strconv"

	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/forms"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/tablelist"
)

// A Builder fills in the page of a table.
type Builder struct {
	Tables tablelist.List
	Errors *respond.Errors
	Debug  bool // show the slot machine's balance
}

// Build returns the data and the view that draw a sitting.
func (b *Builder) Build(game *table.Game, sitting table.Sitting) (tables.Table, error) {
	rules, err := game.Rules(sitting.Rules)
	if err != nil {
		return tables.Table{}, err
	}
	data := &tables.PageData{
		Sitting: sitting,
		Game:    game.GameDescription,
		RuleSet: rules.RuleSet,
		Path:    "/" + game.Name,
		Edge:    rules.EdgeOn(sitting.Slip),
		Debug:   b.Debug,
	}
	return tables.Table{PageData: data, View: b.Tables.ViewOf(rules.RuleSet)}, nil
}

// LayChips puts the chips in a form or query on the table's layout. It ignores them if the form was drawn before the
// table's latest move.
func (b *Builder) LayChips(t *tables.PageData, fields url.Values) {
	t.ChipInput = forms.Decode[table.ChipInput](fields)
	in := t.ChipInput
	if in.Step != nil && *in.Step != strconv.Itoa(t.Step) {
		in = table.ChipInput{}
	}
	if rules, err := b.Tables.Rules(t.Game.Name, t.RuleSet.Name); err == nil {
		t.Chips = rules.EditChips(t.State, t.RoomLimits, in)
	}
}

// RenderQuote answers with what the chips in a query stand to win or lose.
func (b *Builder) RenderQuote(w http.ResponseWriter, r *http.Request, t tables.Table) error {
	b.LayChips(t.PageData, r.URL.Query())
	return respond.Render(w, r, http.StatusOK, tables.QuoteReply(t))
}
