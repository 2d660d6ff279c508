package pages

import (
	"net/http"
	"net/url"
	"strconv"

	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/support/forms"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// TablePage returns the data and the view that draw a sitting at a solo table.
func (s *Services) TablePage(game *table.Game, sitting table.Sitting) (tables.Table, error) {
	rules, err := game.Rules(sitting.Rules)
	if err != nil {
		return tables.Table{}, err
	}
	page := s.tablePageAt(game, rules, sitting)
	page.SeriesFigures = seriesFigures(rules, sitting)
	return page, nil
}

func (s *Services) tablePageAt(game *table.Game, rules *table.Rules, sitting table.Sitting) tables.Table {
	sitting.Rules = rules.Name
	data := &tables.PageData{
		Sitting: sitting, Game: game.GameDescription, RuleSet: rules.RuleSet,
		Path: "/" + game.Name, Edge: rules.EdgeOn(sitting.Slip), Debug: s.Debug,
	}
	return tables.Table{PageData: data, View: s.Tables.ViewOf(rules.RuleSet)}
}

// seriesFigures compares the rounds that one press played with the odds of one round. It returns nil if there were
// fewer than two, or if the rounds are not independent of each other.
func seriesFigures(rules *table.Rules, sitting table.Sitting) *stats.SampleAndTheory {
	played := sitting.Series.Played
	if played < 2 || rules.Overlapping || len(sitting.Balances) <= played {
		return nil
	}
	odds, err := rules.Odds(sitting.Slip)
	if err != nil {
		return nil
	}
	balances := sitting.Balances[len(sitting.Balances)-played-1:]
	nets := make([]int, played)
	for i := range nets {
		nets[i] = balances[i+1] - balances[i]
	}
	return &stats.SampleAndTheory{
		Sample: stats.SampleOf(nets),
		Mu:     rules.Expected(sitting.Slip),
		Sigma:  odds.StandardDeviation(),
	}
}

// LayChips puts the chips in a form or query on the table's layout. It ignores them if the form was drawn before the
// table's latest move.
func (s *Services) LayChips(t *tables.PageData, fields url.Values) {
	t.ChipInput = forms.Decode[table.ChipInput](fields)
	in := t.ChipInput
	if in.Step != nil && *in.Step != strconv.Itoa(t.Step) {
		in = table.ChipInput{}
	}
	if t.Linked != nil && t.RuleSet.Overlapping {
		in = table.ChipInput{Offered: t.Linked}
	}
	if rules, err := s.Tables.Rules(t.Game.Name, t.RuleSet.Name); err == nil {
		t.Chips = rules.EditChips(t.State, t.RoomLimits, in)
	}
}

// RenderQuote answers with what the chips in a query stand to win or lose.
func (s *Services) RenderQuote(w http.ResponseWriter, r *http.Request, t tables.Table) error {
	s.LayChips(t.PageData, r.URL.Query())
	return respond.Render(w, r, http.StatusOK, tables.QuoteReply(t))
}
