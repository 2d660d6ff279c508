package web

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"net/http"
	"sync"
	"time"

	"github.com/longrun-casino/casino/games"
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
		if query.Has("ticket") {
			return s.admitByTicket(w, r, query.Get("ticket"))
		}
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

// A desktopTicket admits the browser that the program itself opens. The key
// would stay in that browser's history, and show in the list of processes.
type desktopTicket struct {
	mu      sync.Mutex
	secret  string
	expires time.Time
}

// DesktopURL returns an address for a browser on this computer to open now. It
// leads to the lobby, and makes that browser the teacher's. It works once, for two minutes.
func (s *Site) DesktopURL() string {
	s.ticket.mu.Lock()
	defer s.ticket.mu.Unlock()
	s.ticket.secret, s.ticket.expires = rand.Text(), time.Now().Add(2*time.Minute)
	return s.URL() + "/teach?ticket=" + s.ticket.secret
}

func (t *desktopTicket) spend(secret string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if time.Now().After(t.expires) || subtle.ConstantTimeCompare([]byte(secret), []byte(t.secret)) != 1 {
		return false
	}
	t.expires = time.Time{}
	return true
}

// A spent ticket still leads to the lobby, since a browser may reopen its last tabs.
func (s *Site) admitByTicket(w http.ResponseWriter, r *http.Request, secret string) error {
	if atThisComputer(r) && s.ticket.spend(secret) {
		if err := s.sessions.AdmitTeacher(w, r); err != nil {
			return err
		}
	}
	return redirect(w, r, "/")
}
