package solo

import (
	"cmp"
	"math"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/state/ledger"
	"github.com/longrun-casino/casino/web/internal/support/pages"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

const roundsPerPage = 50

// ShowHistory shows one page of the player's rounds, newest first. The query for a later page has the last step
// that was shown at each table, as in ?craps=12&slots=40.
func (h *Handlers) ShowHistory(w http.ResponseWriter, r *http.Request) error {
	v, err := h.Visitors.Identify(w, r)
	if err != nil {
		return err
	}
	query := r.URL.Query()
	from := ledger.Cursor{}
	next := url.Values{}
	for _, name := range h.Tables.Names() {
		if query.Has(name) {
			from[name], err = games.Range{Name: "page’s place", Max: math.MaxInt}.Parse(query.Get(name))
			if err != nil {
				return err
			}
			next.Set(name, strconv.Itoa(from[name]))
		}
	}
	history := tables.History{Paged: len(from) > 0, Forgotten: query.Has("forgotten")}
	for entry, err := range h.Ledger.NewestFirst(r.Context(), v.Player, h.Tables.Names(), from) {
		if err != nil {
			return err
		}
		if len(history.Rounds) == roundsPerPage {
			history.Older = "/history?" + next.Encode()
			break
		}
		rules, err := h.Tables.Rules(entry.Place, entry.Rules)
		if err != nil {
			return err
		}
		past := tables.PastRound{Round: entry.Round, RuleSet: rules.RuleSet, At: entry.At}
		history.Rounds = append(history.Rounds, past)
		next.Set(entry.Place, strconv.Itoa(entry.Step))
	}
	if !history.Paged && v.CookieProblem == nil {
		if err := h.addLifetime(r.Context(), v, &history); err != nil {
			return err
		}
	}
	return respond.Render(w, r, http.StatusOK, tables.HistoryPage(history, h.Tables.ViewOf))
}

// ExportHistory sends all of the player's rounds as a CSV file, oldest first.
func (h *Handlers) ExportHistory(w http.ResponseWriter, r *http.Request) error {
	v, err := h.Visitors.Identify(w, r)
	if err != nil {
		return err
	}
	var typedTexts []string
	for _, name := range h.Tables.Names() {
		designs, err := h.Ledger.DesignsPlayed(r.Context(), ledger.Key{Place: name, Player: v.Player})
		if err != nil {
			return err
		}
		typedTexts = append(typedTexts, designs...)
	}
	columns := slices.Concat(
		[]string{"game", "rules"}, pages.RoundColumns(), []string{"zone", "fee", "balance_after_fee", "table"})
	download, err := respond.NewCSV(w, r, "casino-history.csv", columns, typedTexts...)
	if err != nil {
		return err
	}
	for entry, err := range h.Ledger.OldestFirst(r.Context(), v.Player, h.Tables.Names()...) {
		rules, rulesErr := h.Tables.Rules(entry.Place, entry.Rules)
		if err := cmp.Or(err, rulesErr); err != nil {
			h.Errors.Abort(w, r, err)
		}
		added := []string{
			pages.ZoneCell(entry.At), strconv.Itoa(entry.Fee), strconv.Itoa(entry.EndingBalance()),
			format.TextCell(rules.FullTitle),
		}
		written := download.Row(
			slices.Concat([]string{entry.Place, entry.Rules}, pages.RoundCells(rules, entry, format.TextCell), added),
		)
		if !written {
			break
		}
	}
	return download.Finish()
}
