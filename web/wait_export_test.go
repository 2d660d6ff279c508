package web

import (
	"net/http"

	"github.com/longrun-casino/casino/web/internal/respond"
)

// ServeWaitingPages replaces the site's handler with one that also has a page and a download that wait for Reveal.
func (s *Site) ServeWaitingPages() {
	s.rooms.Sessions = s.teacher.Sessions
	mux := http.NewServeMux()
	mux.Handle("/", s.handler)
	open := func(w http.ResponseWriter, _ *http.Request) error {
		w.WriteHeader(http.StatusNoContent)
		return nil
	}
	for path, handler := range map[string]respond.Handler{
		"/page": s.rooms.PageAfterReveal(open), "/download": s.rooms.DownloadAfterReveal(open),
	} {
		mux.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) {
			if err := handler(w, r); err != nil {
				http.Error(w, err.Error(), http.StatusInternalServerError)
			}
		})
	}
	s.handler = mux
}
