package pages

import (
	"net/http"
	"strings"

	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/state/classroom"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// A RoomHandler serves a route that has a room's code in its path.
type RoomHandler func(http.ResponseWriter, *http.Request, *classroom.Room) error

// InRoom finds the room that a request's path names, and passes it to a handler.
func (s *Services) InRoom(handler RoomHandler) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		room, err := s.Rooms.Find(r.Context(), r.PathValue("code"))
		if err != nil {
			return err
		}
		if room.Describe().Host != nil && s.IsShutOut(r) {
			return respond.ErrTablesShut
		}
		return handler(w, r, room)
	}
}

// InTeachersRoom is [Services.InRoom] for a route that only the teacher may use.
func (s *Services) InTeachersRoom(handler RoomHandler) respond.Handler {
	return s.TeacherOnly(s.InRoom(func(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
		if room.Describe().Host != nil {
			return respond.ErrNoRoom
		}
		return handler(w, r, room)
	}))
}

// Board gives a snapshot of a class the views that draw it.
func (s *Services) Board(class lessons.Snapshot) rooms.Board {
	return rooms.Board{
		Snapshot:   class,
		LessonView: s.Lessons.ViewOf(class.Lesson),
		View:       s.Tables.ViewOf(class.RuleSet),
	}
}

// Forecast says how often a room's lesson turns out as expected with its settings.
func (s *Services) Forecast(room lessons.Room) string {
	return s.Lessons.ViewOf(room.Lesson).ForecastFor(room)
}

// Lessons is the site's lessons with their views.
type Lessons struct {
	lessons.List // those that a teacher can open
	All          lessons.List
	views        map[*lessons.Lesson]*rooms.LessonView
}

// NewLessons refuses a lesson that lacks some part of its view.
func NewLessons(views []*rooms.LessonView) (Lessons, error) {
	all := Lessons{views: map[*lessons.Lesson]*rooms.LessonView{}}
	for _, view := range views {
		if err := view.Check(); err != nil {
			return Lessons{}, err
		}
		if all.All = append(all.All, view.Lesson); view.IsTaught() {
			all.List = append(all.List, view.Lesson)
		}
		all.views[view.Lesson] = view
	}
	return all, nil
}

// ViewOf returns the view of one of the lessons.
func (l Lessons) ViewOf(lesson *lessons.Lesson) *rooms.LessonView { return l.views[lesson] }

// ReturnPath is the page that a form asks to go back to, if that is a teacher's page, a phone or a board, and otherwise the
// fallback. So a form can never lead to another site.
func ReturnPath(r *http.Request, fallback string) string {
	back := r.PostForm.Get("back")
	isOurs := strings.HasPrefix(back, "/teach/") || strings.HasPrefix(back, "/board/") ||
		strings.HasPrefix(back, "/room/")
	if isOurs && !strings.ContainsAny(back, `.\%`) {
		return back
	}
	return fallback
}
