package web

import (
	"net/http"

	"github.com/longrun-casino/casino/web/internal/classroom"
)

func (s *Site) quoteInRoom(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	browser, sitting, err := s.ownSitting(w, r, room)
	if err != nil {
		return err
	}
	phone, err := s.phone(r.Context(), room, browser, sitting)
	if err != nil {
		return err
	}
	return s.pages.RenderQuote(w, r, phone.Seat())
}
