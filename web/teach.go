package web

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"net/http"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/templates"
	"github.com/longrun-casino/casino/web/internal/classroom"
)

// linkKey is the key in the teacher's link. The secret behind it also signs
// the teacher's cookie, and cannot be worked out from it.
func linkKey(secret []byte) string {
	sum := sha256.Sum256(append([]byte("teacher link "), secret...))
	return hex.EncodeToString(sum[:16])
}

// admitByLink trades the key for a cookie, and so takes the key out of the address bar.
func (s *Site) admitByLink(next handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		query := r.URL.Query()
		if !query.Has("key") {
			return next(w, r)
		}
		if subtle.ConstantTimeCompare([]byte(games.Normalize(query.Get("key"))), []byte(s.teacherKey)) != 1 {
			return errNotTeacher
		}
		if err := s.sessions.AdmitTeacher(w, r); err != nil {
			return err
		}
		return redirect(w, r, "/teach")
	}
}

func (s *Site) teacherOnly(next handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if !s.sessions.IsTeacher(r) {
			return errNotTeacher
		}
		return next(w, r)
	}
}

func (s *Site) showTeach(w http.ResponseWriter, r *http.Request) error {
	return s.renderTeach(w, r, nil)
}

func (s *Site) renderTeach(w http.ResponseWriter, r *http.Request, refusal error) error {
	status, form := s.verdict(w, r, r.PostForm, refusal)
	page := templates.Teach{Connection: s.describeConnection(r), Form: form}
	rooms, err := s.ledger.Rooms(r.Context())
	if err != nil {
		return err
	}
	for _, room := range rooms {
		game, err := catalog.Find(room.Game)
		if err != nil {
			return err
		}
		page.Rooms = append(page.Rooms, templates.ListedRoom{
			Room:   templates.Room{Code: room.Code, Game: game, Rules: room.Rules, Amount: room.Amount, Cap: room.Cap, Stage: room.Stage},
			Opened: room.Opened,
		})
	}
	return render(w, r, status, templates.TeachPage(page))
}

func (s *Site) openRoom(w http.ResponseWriter, r *http.Request) error {
	form := r.PostForm
	room, err := s.classroom.Open(r.Context(), form.Get("game"), form.Get("rules"), form.Get("amount"), form.Get("rounds"))
	if err != nil {
		return s.renderTeach(w, r, err)
	}
	return redirect(w, r, "/teach/rooms/"+room.Code)
}

func (s *Site) deleteRoom(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if err := s.classroom.Delete(room); err != nil {
		return err
	}
	return redirect(w, r, "/teach")
}

func (s *Site) showConnection(w http.ResponseWriter, r *http.Request) error {
	return render(w, r, http.StatusOK, templates.ConnectionStatus(s.describeConnection(r)))
}

func (s *Site) chooseAddress(w http.ResponseWriter, r *http.Request) error {
	if !s.network.Choose(r.PostForm.Get("address")) {
		return games.Refuse("address", "This computer does not have that address now. Go back and choose another.")
	}
	return redirect(w, r, wayBack(r, "/teach"))
}

// wayBack is the teacher's page that a form asks to return to, and never another site.
func wayBack(r *http.Request, fallback string) string {
	back := r.PostForm.Get("back")
	if (strings.HasPrefix(back, "/teach/rooms/") || strings.HasPrefix(back, "/board/")) && !strings.ContainsAny(back, `.\%`) {
		return back
	}
	return fallback
}
