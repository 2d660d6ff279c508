package web

import (
	"net/http"

	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/respond"
)

// showPaper serves a lesson's handout or its key, which put the same questions.
func (s *Site) showPaper(page func(rooms.Board, []rooms.Question) templ.Component) roomHandler {
	return func(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
		class := room.WholeSnapshot()
		board := s.boardOf(class)
		return respond.Render(w, r, http.StatusOK, page(board, s.lessonOf(class.Room).paper(class, board)))
	}
}
