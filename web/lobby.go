package web

import (
	"net/http"

	"github.com/longrun-casino/casino/templates/tables"
)

func (s *Site) showLobby(w http.ResponseWriter, r *http.Request) error {
	sittings, err := s.sittings(w, r, s.floor.Floor...)
	if err != nil {
		return err
	}
	all := make([]tables.Table, len(sittings))
	for i, sitting := range sittings {
		if all[i], err = s.tablePage(s.floor.Floor[i], sitting); err != nil {
			return err
		}
	}
	seatedIn, err := s.openRoomOf(r)
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, tables.Lobby(all, seatedIn, s.sessions.IsTeacher(r)))
}
