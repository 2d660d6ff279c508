package web

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/model"
)

func (s *Site) showControls(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if _, version := room.Status(); unchanged(w, r, strconv.FormatInt(version, 10)) {
		return nil
	}
	forms, err := s.controlsForms(r, room, model.Form{})
	if err != nil {
		return err
	}
	return forms.show(w, r, http.StatusOK)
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
		if fromHTMX(r) && strings.HasPrefix(back, "/board/") { // its next poll shows the change
			if err == nil {
				w.WriteHeader(http.StatusNoContent)
			}
			return err
		}
		status, form := s.judgeForm(w, r, r.PostForm, err)
		forms, err := s.controlsForms(r, room, form)
		if err != nil {
			return err
		}
		forms.path = back
		return forms.answer(w, r, status)
	}
}

func (s *Site) controlsForms(r *http.Request, room *classroom.Room, form model.Form) (_ twoForms, err error) {
	c := model.Controls{
		Class: room.Class(), Connection: s.connection(r), Form: form,
		Seed: room.Seed(), Move: room.WaitingMove(), SecretSpoiled: room.SecretSpoiled(),
	}
	if c.NextRoom, err = s.nextRoom(r.Context(), c.Progress); err != nil {
		return twoForms{}, err
	}
	if !fromHTMX(r) { // only the whole page shows these
		c.Forecast = s.lessonOf(c.Room).forecast(room.Rules, c.Terms, s.floor.viewOf(c.RuleSet))
		all, err := s.classroom.Rooms(r.Context())
		if err != nil {
			return twoForms{}, err
		}
		c.OpenRooms = slices.DeleteFunc(all, func(other model.Room) bool { return other.Code == c.Code || !other.Stage.Admits() })
	}
	return twoForms{page: rooms.ControlsPage(c), fragment: rooms.Controls(c), target: "#room"}, nil
}
