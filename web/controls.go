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
	return s.controlsForms(r, room, model.Form{}).show(w, r, http.StatusOK)
}

// A direction is something that the teacher does to a room.
type direction func(*http.Request, *classroom.Room) error

func setStage(r *http.Request, room *classroom.Room) error {
	names := model.StageNames()
	name, err := games.Choice{Field: "stage", Name: "stage", Options: names}.Parse(r.PostForm.Get("stage"))
	if err != nil {
		return err
	}
	return room.SetStage(r.Context(), model.Stage(slices.Index(names, name)))
}

func rehearse(_ *http.Request, room *classroom.Room) error { return room.Rehearse() }

func endRehearsal(_ *http.Request, room *classroom.Room) error { return room.EndRehearsal() }

func removeOrRestore(r *http.Request, room *classroom.Room) error {
	field := "restore"
	if r.PostForm.Has("remove") {
		field = "remove"
	}
	seat, err := games.Range{Field: field, Name: "seat", Max: 999_999}.Parse(r.PostForm.Get(field))
	if err != nil {
		return err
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
		forms := s.controlsForms(r, room, form)
		forms.path = back
		return forms.answer(w, r, status)
	}
}

func (s *Site) controlsForms(r *http.Request, room *classroom.Room, form model.Form) twoForms {
	controls := model.Controls{Class: room.Class(), Connection: s.connection(r), Form: form}
	return twoForms{page: rooms.ControlsPage(controls), fragment: rooms.Controls(controls), target: "#room"}
}
