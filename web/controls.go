package web

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/templates/ui"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/model"
)

func (s *Site) showControls(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if _, version := room.Status(); respond.Unchanged(w, r, strconv.FormatInt(version, 10)) {
		return nil
	}
	forms, err := s.controlsForms(r, room, ui.Form{})
	if err != nil {
		return err
	}
	return forms.Show(w, r, http.StatusOK)
}

// A direction is something that the teacher does to a room.
type direction func(*http.Request, *classroom.Room) error

// setStage may show only the first rows of Reveal. With all that its scene has, nothing is left covered.
func (s *Site) setStage(r *http.Request, room *classroom.Room) error {
	names := model.StageNames()
	if r.PostForm.Has("rows") && !r.PostForm.Has("stage") {
		r.PostForm.Set("stage", model.Reveal.String())
	}
	name, err := games.Choice{Field: "stage", Name: "stage", Options: names}.Parse(r.PostForm.Get("stage"))
	if err != nil {
		return err
	}
	stage := model.Stage(slices.Index(names, name))
	if stage != model.Reveal || !r.PostForm.Has("rows") {
		return room.SetStage(r.Context(), stage)
	}
	rows, err := games.Range{Field: "rows", Name: "number of rows", Max: 99}.Parse(r.PostForm.Get("rows"))
	if err != nil {
		return err
	}
	class := room.WholeSnapshot()
	if rows >= s.lessonOf(class.Room).scenes[stage](class, s.boardOf(class)).Rows {
		return room.SetStage(r.Context(), stage)
	}
	return room.Uncover(rows)
}

func lock(r *http.Request, room *classroom.Room) error {
	locked, err := yesOrNo("locked").Parse(r.PostForm.Get("locked"))
	if err != nil {
		return err
	}
	return room.SetLocked(locked == "yes")
}

func yesOrNo(field string) games.Choice {
	return games.Choice{Field: field, Name: "answer", Options: []string{"yes", "no"}}
}

func rehearse(_ *http.Request, room *classroom.Room) error { return room.Rehearse() }

func endRehearsal(r *http.Request, room *classroom.Room) error {
	return room.EndRehearsal(r.PostForm.Get("keep-wheel") == "yes")
}

func directStudent(r *http.Request, room *classroom.Room) error {
	field := "restore"
	for _, other := range []string{"move", "remove"} {
		if r.PostForm.Has(other) {
			field = other
		}
	}
	seat, err := games.Range{Field: field, Name: "seat", Max: 999_999}.Parse(r.PostForm.Get(field))
	if err != nil {
		return err
	}
	if field == "move" {
		return room.StartMove(seat)
	}
	return room.SetRemoved(seat, field == "remove")
}

func (s *Site) direct(do direction) roomHandler {
	return func(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
		err, back := do(r, room), wayBack(r, "/teach/rooms/"+room.Code)
		if respond.FromHTMX(r) && strings.HasPrefix(back, "/board/") { // its next poll shows the change
			if err == nil {
				w.WriteHeader(http.StatusNoContent)
			}
			return err
		}
		status, form := s.errors.FormResult(w, r, r.PostForm, err)
		forms, err := s.controlsForms(r, room, form)
		if err != nil {
			return err
		}
		forms.Path = back
		return forms.Answer(w, r, status)
	}
}

func (s *Site) controlsForms(r *http.Request, room *classroom.Room, form ui.Form) (_ respond.PageOrFragment, err error) {
	c := model.Controls{
		Class: room.Class(), Connection: s.connection(r), Form: form,
		Seed: room.Seed(), Move: room.WaitingMove(), SecretSpoiled: room.SecretSpoiled(),
	}
	if c.NextRoom, err = s.nextRoom(r.Context(), c.Progress); err != nil {
		return respond.PageOrFragment{}, err
	}
	if !respond.FromHTMX(r) { // only the whole page shows these
		c.Forecast = s.lessonOf(c.Room).forecast(room.Rules, c.Terms, s.floor.ViewOf(c.RuleSet))
		all, err := s.classroom.Rooms(r.Context())
		if err != nil {
			return respond.PageOrFragment{}, err
		}
		c.OpenRooms = slices.DeleteFunc(all, func(other model.Room) bool { return other.Code == c.Code || !other.Stage.Admits() })
	}
	return respond.PageOrFragment{Page: rooms.ControlsPage(c), Fragment: rooms.Controls(c), Target: "#room"}, nil
}
