package web

import (
	"net/http"
	"net/url"
	"strconv"

	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/table"
	"github.com/longrun-casino/casino/web/model"
)

// layFelt puts the chips of a form on a table, unless the form was drawn before its latest move.
func (s *Site) layFelt(t *model.Table, form url.Values) {
	if form.Has("step") && form.Get("step") != strconv.Itoa(t.Step) {
		form = nil
	}
	if rules, err := s.floor.rules(t.Game.Name, t.RuleSet.Name); err == nil {
		t.Felt = rules.Felt(t.State, table.RoomLimits{MaxStake: t.MaxStake, OutsideOnly: t.OutsideOnly}, form)
	}
}

// quote answers the script, which knows no payouts, as chips go down.
func (s *Site) quote(game *table.Game) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		sittings, err := s.sittings(w, r, game)
		if err != nil {
			return err
		}
		t, err := s.tablePage(game, sittings[0])
		if err != nil {
			return err
		}
		return s.renderQuote(w, r, t)
	}
}

func (s *Site) quoteInRoom(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	browser, sitting, err := s.ownSitting(w, r, room)
	if err != nil {
		return err
	}
	phone, err := s.phone(r.Context(), room, browser, sitting)
	if err != nil {
		return err
	}
	return s.renderQuote(w, r, phone.Seat())
}

func (s *Site) renderQuote(w http.ResponseWriter, r *http.Request, t tables.Table) error {
	s.layFelt(t.Table, r.URL.Query())
	return render(w, r, http.StatusOK, tables.QuoteReply(t))
}
