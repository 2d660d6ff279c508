package play

import (
	"net/http"
	"net/url"

	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/tablepage"
)

// sittings returns the visitor's true state at some tables, and brings a stale cookie up to it.
func (h *Handlers) sittings(w http.ResponseWriter, r *http.Request, list ...*table.Game) ([]table.Sitting, error) {
	v, err := h.Visitors.Identify(w, r)
	if err != nil {
		return nil, err
	}
	sittings, stale := make([]table.Sitting, len(list)), false
	for i := 0; v.CookieProblem == nil && i < len(list); i++ {
		at := v.TableAt(list[i])
		if sittings[i], err = h.Dealer.Sitting(r.Context(), at); err != nil {
			return nil, err
		}
		if sittings[i].Step > at.Known.Step {
			v.Tables[at.Place], stale = table.EncodeBrief(sittings[i].State), true
		}
	}
	if stale {
		err = h.Sessions.Save(w, r, v.Session)
	}
	return sittings, err
}

func (h *Handlers) ShowTable(game *table.Game) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		sittings, err := h.sittings(w, r, game)
		if err != nil {
			return err
		}
		query := r.URL.Query()
		t, err := h.Pages.Build(game, lookingAt(game, sittings[0], query))
		if err != nil {
			return err
		}
		asked, refusal := game.Rules(query.Get("rules"))
		chips, status := query, http.StatusOK
		if refusal != nil {
			status, t.Form = h.Errors.FormResult(w, r, query, refusal)
		} else if query.Has("rules") && asked.Name != t.RuleSet.Name {
			t.Offered, chips = asked.RuleSet, nil
		}
		t.Form.Typed, t.Unplayed = query, tablepage.TakeUnplayed(w, r, t.Path)
		h.Pages.LayChips(t.PageData, chips)
		// htmx asks only from the form for sitting down, which another tab may have outdated.
		forms := h.tableForms(t, tables.RulesReply(t), "#live")
		if t.Seated() {
			forms = h.tableForms(t, tables.SittingReply(t), "#seat")
		}
		return forms.Show(w, r, status)
	}
}

// lookingAt lets a player who is not seated see the rules that a form names.
func lookingAt(game *table.Game, sitting table.Sitting, form url.Values) table.Sitting {
	if rules, err := game.Rules(form.Get("rules")); err == nil && form.Has("rules") && !sitting.Seated() {
		return table.Sitting{State: table.State{Step: sitting.Step, Brought: sitting.Brought, Rules: rules.Name}}
	}
	return sitting
}

// Move is the path of every post to a solo table: the dealer commits it, the
// cookie is saved, and only then is the outcome rendered.
func (h *Handlers) Move(game *table.Game, read func(url.Values) table.Move) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		v, err := h.Visitors.Identify(w, r)
		if err != nil {
			return err
		}
		request := dealer.Request{Table: v.TableAt(game), Post: tablepage.PostOf(r), Rounds: tablepage.PostedRounds(r), Move: read(r.PostForm)}
		reply := dealer.Reply{Refusal: v.CookieProblem}
		if v.CookieProblem == nil {
			if reply, err = h.Dealer.Make(r.Context(), request); err != nil {
				return err
			}
		}
		if reply.Step > request.Known.Step {
			v.Tables[game.Name] = table.EncodeBrief(reply.State)
			if err := h.Sessions.Save(w, r, v.Session); err != nil {
				return err
			}
		}
		if chosen := lookingAt(game, reply.Sitting, r.PostForm); reply.Refusal != nil && chosen.Rules != reply.Rules {
			reply.Sitting = chosen
		}
		t, err := h.Pages.Build(game, reply.Sitting)
		if err != nil {
			return err
		}
		status := h.Pages.AnswerPost(w, r, t.PageData, reply)
		switch sameSitting := request.Post.Step >= reply.Began; {
		case sameSitting && t.Seated():
			return h.tableForms(t, tables.BetReply(t), "#live").Answer(w, r, status)
		case sameSitting && t.Ended():
			return h.tableForms(t, tables.Seat(t), "#seat").Answer(w, r, status)
		}
		return h.tableForms(t, tables.SittingReply(t), "#seat").Answer(w, r, status)
	}
}

func (h *Handlers) tableForms(t tables.Table, fragment templ.Component, target string) respond.PageOrFragment {
	return respond.PageOrFragment{Path: t.Path, Page: tables.Page(t, h.Floor.Games()), Fragment: fragment, Target: target}
}

// Quote answers the script, which knows no payouts, as chips go down.
func (h *Handlers) Quote(game *table.Game) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		sittings, err := h.sittings(w, r, game)
		if err != nil {
			return err
		}
		t, err := h.Pages.Build(game, sittings[0])
		if err != nil {
			return err
		}
		return h.Pages.RenderQuote(w, r, t)
	}
}
