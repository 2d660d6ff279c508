package web

import (
	"errors"
	"net/http"

	"github.com/longrun-casino/casino/web/internal/session"
)

// forget leaves the browser as a new player, and as no teacher.
func (s *Site) forget(w http.ResponseWriter, r *http.Request) error {
	v, err := s.identify(w, r)
	if err != nil {
		return err
	}
	if errors.Is(v.stranger, errCookiesBlocked) {
		return v.stranger
	}
	if v.stranger == nil {
		if err := s.dealer.Forget(r.Context(), v.Player, s.floor.Names()); err != nil {
			return err
		}
		if err := s.dir.RecordForgotten(v.Player); err != nil { // the purge that follows tries again
			s.log.Error("a forgotten player could not be added to the folder's list", "error", err)
		}
		if err := s.sessions.Save(w, r, session.New()); err != nil {
			return err
		}
	}
	s.sessions.DismissTeacher(w, r)
	return redirect(w, r, "/history?forgotten")
}
