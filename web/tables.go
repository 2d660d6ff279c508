package web

import (
	"net/http"
	"net/url"

	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/table"
	"github.com/longrun-casino/casino/web/model"
)

// tableAt returns the visitor's place at a game. A state that cannot be read is left to the ledger.
func (v visitor) tableAt(game *table.Game) dealer.Table {
	known, _ := game.Decode(v.Tables[game.Name])
	return dealer.Table{Key: ledger.Key{Place: game.Name, Player: v.Player}, Game: game, Known: known}
}

// sittings returns the visitor's true state at some tables, and brings a stale cookie up to it.
func (s *Site) sittings(w http.ResponseWriter, r *http.Request, list ...*table.Game) ([]model.Sitting, error) {
	v, err := s.identify(w, r)
	if err != nil {
		return nil, err
	}
	sittings, stale := make([]model.Sitting, len(list)), false
	for i := 0; v.stranger == nil && i < len(list); i++ {
		at := v.tableAt(list[i])
		if sittings[i], err = s.dealer.Sitting(r.Context(), at); err != nil {
			return nil, err
		}
		if sittings[i].Step > at.Known.Step {
			v.Tables[at.Place], stale = table.EncodeBrief(sittings[i].State), true
		}
	}
	if stale {
		err = s.sessions.Save(w, r, v.Session)
	}
	return sittings, err
}

func (s *Site) showTable(game *table.Game) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		sittings, err := s.sittings(w, r, game)
		if err != nil {
			return err
		}
		query := r.URL.Query()
		t, err := s.tablePage(game, lookingAt(game, sittings[0], query))
		if err != nil {
			return err
		}
		asked, refusal := game.Rules(query.Get("rules"))
		chips, status := query, http.StatusOK
		if refusal != nil {
			status, t.Form = s.judgeForm(w, r, query, refusal)
		} else if query.Has("rules") && asked.Name != t.RuleSet.Name {
			t.Offered, chips = asked.RuleSet, nil
		}
		t.Form.Typed, t.Unplayed = query, takeUnplayed(w, r, t.Path)
		s.layFelt(t.Table, chips)
		// htmx asks only from the form for sitting down, which another tab may have outdated.
		forms := s.tableForms(t, tables.RulesReply(t), "#live")
		if t.Seated() {
			forms = s.tableForms(t, tables.SittingReply(t), "#seat")
		}
		return forms.show(w, r, status)
	}
}

// lookingAt lets a player who is not seated see the rules that a form names.
func lookingAt(game *table.Game, sitting model.Sitting, form url.Values) model.Sitting {
	if rules, err := game.Rules(form.Get("rules")); err == nil && form.Has("rules") && !sitting.Seated() {
		return model.Sitting{State: model.State{Step: sitting.Step, Brought: sitting.Brought, Rules: rules.Name}}
	}
	return sitting
}

// move is the path of every post to a solo table: the dealer commits it, the
// cookie is saved, and only then is the outcome rendered.
func (s *Site) move(game *table.Game, read func(url.Values) table.Move) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		v, err := s.identify(w, r)
		if err != nil {
			return err
		}
		request := dealer.Request{Table: v.tableAt(game), Post: postOf(r), Rounds: postedRounds(r), Move: read(r.PostForm)}
		reply := dealer.Reply{Refusal: v.stranger}
		if v.stranger == nil {
			if reply, err = s.dealer.Make(r.Context(), request); err != nil {
				return err
			}
		}
		if reply.Step > request.Known.Step {
			v.Tables[game.Name] = table.EncodeBrief(reply.State)
			if err := s.sessions.Save(w, r, v.Session); err != nil {
				return err
			}
		}
		if chosen := lookingAt(game, reply.Sitting, r.PostForm); reply.Refusal != nil && chosen.Rules != reply.Rules {
			reply.Sitting = chosen
		}
		t, err := s.tablePage(game, reply.Sitting)
		if err != nil {
			return err
		}
		status := s.answerPost(w, r, t.Table, reply)
		switch sameSitting := request.Post.Step >= reply.Began; {
		case sameSitting && t.Seated():
			return s.tableForms(t, tables.BetReply(t), "#live").answer(w, r, status)
		case sameSitting && t.Ended():
			return s.tableForms(t, tables.Seat(t), "#seat").answer(w, r, status)
		}
		return s.tableForms(t, tables.SittingReply(t), "#seat").answer(w, r, status)
	}
}

func (s *Site) tableForms(t tables.Table, fragment templ.Component, target string) twoForms {
	return twoForms{t.Path, tables.Page(t, s.floor.Games()), fragment, target}
}

func (s *Site) tablePage(game *table.Game, sitting model.Sitting) (tables.Table, error) {
	rules, err := game.Rules(sitting.Rules)
	if err != nil {
		return tables.Table{}, err
	}
	return tables.Table{View: s.floor.viewOf(rules.RuleSet), Table: &model.Table{
		Sitting: sitting, Game: game.Game, RuleSet: rules.RuleSet, Path: "/" + game.Name, Edge: rules.EdgeOn(sitting.Slip), Debug: s.debug,
	}}, nil
}
