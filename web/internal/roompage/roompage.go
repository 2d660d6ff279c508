// Package roompage is what the handlers for students and for teachers share: finding a request's room, and finding the
// views that draw it.
package roompage

import (
	"net/http"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/session"
	"github.com/longrun-casino/casino/web/internal/tablelist"
)

// Rooms finds rooms and their views.
type Rooms struct {
	*classroom.Classroom
	Lessons  Lessons
	Tables   tablelist.List
	Sessions *session.Store
}

// A Handler serves a route that has a room's code in its path.
type Handler func(http.ResponseWriter, *http.Request, *classroom.Room) error

// InRoom finds the room that a request's path names, and passes it to a handler.
func (s *Rooms) InRoom(handler Handler) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		room, err := s.Find(r.Context(), r.PathValue("code"))
		if err != nil {
			return err
		}
		return handler(w, r, room)
	}
}

// Board gives a snapshot of a class the views that draw it.
func (s *Rooms) Board(class lessons.Snapshot) rooms.Board {
	return rooms.Board{
		Snapshot:   class,
		LessonView: s.Lessons.ViewOf(class.Lesson),
		View:       s.Tables.ViewOf(class.RuleSet),
	}
}

// Forecast says how often a room's lesson turns out as expected with its settings.
func (s *Rooms) Forecast(room lessons.Room) string {
	return s.Lessons.ViewOf(room.Lesson).ForecastFor(room)
}

// Lessons is the site's lessons with their views.
type Lessons struct {
	lessons.List
	views map[*lessons.Lesson]*rooms.LessonView
}

// NewLessons refuses a lesson that lacks some part of its view.
func NewLessons(views []*rooms.LessonView) (Lessons, error) {
	all := Lessons{views: map[*lessons.Lesson]*rooms.LessonView{}}
	for _, view := range views {
		if err := view.Check(); err != nil {
			return Lessons{}, err
		}
		all.List = append(all.List, view.Lesson)
		all.views[view.Lesson] = view
	}
	return all, nil
}

// ViewOf returns the view of one of the lessons.
func (l Lessons) ViewOf(lesson *lessons.Lesson) *rooms.LessonView { return l.views[lesson] }

// ParseYesOrNo reads a field that must be yes or no.
func ParseYesOrNo(field, typed string) (string, error) {
	return games.Choice{Field: field, Name: "answer", Options: []string{lessons.Yes, lessons.No}}.Parse(typed)
}

// ParseRound reads the number of one of a shared table's rounds.
func ParseRound(typed string) (int, error) {
	return games.Range{Field: "round", Name: "round", Min: 1, Max: 999_999}.Parse(typed)
}
