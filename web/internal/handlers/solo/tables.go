package solo

import (
	"net/http"
	"net/url"

	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/support/pages"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// sittings returns the visitor's current sitting at each game in a list. It updates their cookie if that is out of
// date.
func (h *Handlers) sittings(w http.ResponseWriter, r *http.Request, list ...*table.Game) ([]table.Sitting, error) {
	v, err := h.Visitors.Identify(w, r)
	if err != nil {
		return nil, err
	}
	sittings := make([]table.Sitting, len(list))
	if v.CookieProblem != nil {
		return sittings, nil //nolint:nilerr // a visitor without a usable cookie sees empty tables
	}
	stale := false
	for i, game := range list {
		at := v.TableAt(game)
		sittings[i], err = h.Dealer.Sitting(r.Context(), at)
		if err != nil {
			return nil, err
		}
		if sittings[i].Step > at.Known.Step {
			v.Tables[at.Place] = table.EncodeBrief(sittings[i].State)
			stale = true
		}
	}
	if stale {
		err = h.Sessions.Save(w, r, v.Session)
	}
	return sittings, err
}

// ShowTable returns the handler for a game's page.
func (h *Handlers) ShowTable(game *table.Game) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		sittings, err := h.sittings(w, r, game)
		if err != nil {
			return err
		}
		query := r.URL.Query()
		t, err := h.build(r, game, previewRules(game, sittings[0], query))
		if err != nil {
			return err
		}
		status := http.StatusOK
		chipFields := query
		if query.Has("rules") {
			chosen, refusal := game.Rules(query.Get("rules"))
			if refusal != nil {
				status, t.Form = h.Errors.FormResult(w, r, query, refusal)
			} else if chosen.Name != t.RuleSet.Name {
				t.OtherRules = chosen.RuleSet
				chipFields = nil // any chips in the link are meant for the other rules
			}
		}
		t.Form.Typed = query
		t.Unplayed = pages.TakeUnplayed(w, r, t.Path)
		pages.RestoreChoices(r, t.PageData)
		// A link has a bet and no step, unlike the table's own form.
		if rules, err := game.Rules(t.RuleSet.Name); err == nil && chipFields.Has("bet") && !chipFields.Has("step") {
			t.Linked = rules.LinkedSlip(chipFields.Get("bet"))
			t.Edge = rules.EdgeOn(t.CurrentSlip())
		}
		h.LayChips(t.PageData, chipFields)
		if t.Seated() {
			// htmx asks for this page only from the form for sitting down. The player has since sat down in another
			// tab, so that whole form is replaced.
			return h.pageOrFragment(t, tables.SittingReply(t), "#seat").Show(w, r, status)
		}
		return h.pageOrFragment(t, tables.RulesReply(t), "#live").Show(w, r, status)
	}
}

// build describes a table's page. A student who is working out a game's odds for a lesson could bring that game here,
// so they see no odds at a designed table.
func (h *Handlers) build(r *http.Request, game *table.Game, sitting table.Sitting) (tables.Table, error) {
	t, err := h.TablePage(game, sitting)
	if err == nil && t.RuleSet.Design != nil {
		var room string
		room, err = h.MustWaitForReveal(r)
		t.HideTheory = room != ""
	}
	if err == nil && t.Ended() {
		player, _ := h.Sessions.Player(r)
		err = h.addReceipt(r.Context(), player, game, t)
	}
	return t, err
}

// previewRules returns an empty table under the chosen rules, for a player who is not seated.
// If the player is seated, or has chosen no valid rules, it returns their sitting unchanged.
func previewRules(game *table.Game, sitting table.Sitting, fields url.Values) table.Sitting {
	if !fields.Has("rules") || sitting.Seated() {
		return sitting
	}
	rules, err := game.Rules(fields.Get("rules"))
	if err != nil {
		return sitting
	}
	// A design that nobody has sat down at is not stored, so it can be found only by its link.
	return table.Sitting{State: table.State{Step: sitting.Step, Brought: sitting.Brought, Rules: rules.Link}}
}

func (h *Handlers) pageOrFragment(t tables.Table, fragment templ.Component, target string) respond.PageOrFragment {
	path := t.Path
	if t.RuleSet.Kind == catalog.Custom && !t.Ended() {
		path += "?rules=" + url.QueryEscape(t.RuleSet.Link) // so that the address names the game
	}
	return respond.PageOrFragment{
		Path:     path,
		Page:     tables.Page(t, h.Tables.Descriptions()),
		Fragment: fragment,
		Target:   target,
	}
}

// Quote returns the handler that says what the chips on a layout stand to win or lose.
// The script calls it whenever the chips change, because the script knows no payouts.
func (h *Handlers) Quote(game *table.Game) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		sittings, err := h.sittings(w, r, game)
		if err != nil {
			return err
		}
		t, err := h.build(r, game, sittings[0])
		if err != nil {
			return err
		}
		return h.RenderQuote(w, r, t)
	}
}
