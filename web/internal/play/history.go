package play

import (
	"cmp"
	"math"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/tablepage"
)

const roundsPerPage = 50

// ShowHistory pages by the last step shown at each table, as in ?craps=12&slots=40.
func (h *Handlers) ShowHistory(w http.ResponseWriter, r *http.Request) error {
	v, err := h.Visitors.Identify(w, r)
	if err != nil {
		return err
	}
	query, from, next := r.URL.Query(), ledger.Cursor{}, url.Values{}
	for _, name := range h.Floor.Names() {
		if query.Has(name) {
			if from[name], err = (games.Range{Name: "page’s place", Max: math.MaxInt}).Parse(query.Get(name)); err != nil {
				return err
			}
			next.Set(name, strconv.Itoa(from[name]))
		}
	}
	history := tables.History{Paged: len(from) > 0, Forgotten: query.Has("forgotten")}
	for entry, err := range h.Ledger.NewestFirst(r.Context(), v.Player, h.Floor.Names(), from) {
		if err != nil {
			return err
		}
		if len(history.Rounds) == roundsPerPage {
			history.Older = "/history?" + next.Encode()
			break
		}
		rules, err := h.Floor.Rules(entry.Place, entry.Rules)
		if err != nil {
			return err
		}
		history.Rounds = append(history.Rounds, tables.PastRound{Round: entry.Round, RuleSet: rules.RuleSet, At: entry.At})
		next.Set(entry.Place, strconv.Itoa(entry.Step))
	}
	return respond.Render(w, r, http.StatusOK, tables.HistoryPage(history, h.Floor.ViewOf))
}
func (h *Handlers) ExportHistory(w http.ResponseWriter, r *http.Request) error {
	v, err := h.Visitors.Identify(w, r)
	if err != nil {
		return err
	}
	download, err := respond.NewCSV(w, r, "casino-history.csv",
		slices.Concat([]string{"game", "rules"}, tablepage.RoundColumns(), []string{"zone", "fee", "balance_after_fee"}))
	if err != nil {
		return err
	}
	for entry, err := range h.Ledger.OldestFirst(r.Context(), v.Player, h.Floor.Names()...) {
		rules, unknown := h.Floor.Rules(entry.Place, entry.Rules)
		if err = cmp.Or(err, unknown); err != nil {
			h.Errors.Abort(w, r, err)
		}
		added := []string{tablepage.ZoneCell(entry.At), strconv.Itoa(entry.Fee), strconv.Itoa(entry.EndingBalance())}
		if !download.Row(slices.Concat([]string{entry.Place, entry.Rules}, tablepage.RoundCells(rules, entry), added)) {
			break
		}
	}
	return download.Finish()
}
