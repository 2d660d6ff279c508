package web

import (
	"net/http"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/templates"
	"github.com/longrun-casino/casino/web/internal/classroom"
)

func (s *Site) showLesson(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if _, version := room.Status(); unchanged(w, r, strconv.FormatInt(version, 10)) {
		return nil
	}
	return s.lessonView(r, room, templates.Form{}).show(w, r, http.StatusOK)
}

// A direction is something that the teacher does to a room.
type direction func(*http.Request, *classroom.Room) error

func setStage(r *http.Request, room *classroom.Room) error {
	return room.SetStage(r.Context(), r.PostForm.Get("stage"))
}

func rehearse(_ *http.Request, room *classroom.Room) error { return room.Rehearse() }

func endRehearsal(r *http.Request, room *classroom.Room) error { return room.EndRehearsal(r.Context()) }

func removeOrRestore(r *http.Request, room *classroom.Room) error {
	field := "restore"
	if r.PostForm.Has("remove") {
		field = "remove"
	}
	seat, err := games.Range{Field: field, Name: "seat", Max: classroom.MaxSeats - 1}.Parse(r.PostForm.Get(field))
	if err != nil {
		return err
	}
	return room.SetRemoved(r.Context(), seat, field == "remove")
}

func (s *Site) direct(do direction) roomHandler {
	return func(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
		status, form := s.verdict(w, r, r.PostForm, do(r, room))
		v := s.lessonView(r, room, form)
		v.path = wayBack(r, v.path)
		return v.answer(w, r, status)
	}
}

func (s *Site) lessonView(r *http.Request, room *classroom.Room, form templates.Form) view {
	f := room.Figures()
	lesson := templates.Lesson{
		Room: describeRoom(f.Terms, f.Stage), Connection: s.describeConnection(r), Form: form,
		Version: strconv.FormatInt(f.Version, 10), Seated: len(f.Students), Finished: f.Count(f.Finished), Bets: f.Bets,
	}
	for _, student := range slices.Concat(f.Students, f.Removed) {
		lesson.Students = append(lesson.Students, describeStudent(student))
		lesson.Rehearsing = lesson.Rehearsing || student.Simulated
	}
	return view{"/teach/rooms/" + room.Code, templates.LessonPage(lesson), templates.LessonLive(lesson), "#lesson"}
}

func describeStudent(s classroom.Student) templates.Student {
	return templates.Student{
		Seat: s.Seat, Name: s.Name, Simulated: s.Simulated, Removed: s.Removed,
		Rounds: s.State.Rounds, Net: s.State.SittingNet(),
	}
}
