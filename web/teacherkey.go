package web

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/respond"
)

// linkKey is the key in the teacher's link. The secret behind it also signs
// the teacher's cookie, and cannot be worked out from it.
func linkKey(secret []byte) string {
	sum := sha256.Sum256(append([]byte("teacher link "), secret...))
	return hex.EncodeToString(sum[:16])
}

// A teacherKey is the key in the teacher's link, which can be replaced while the site runs.
type teacherKey struct {
	mu  sync.Mutex
	key string
	// The cookies of the browser that last replaced the key, and when it did so.
	replacedBy string
	replacedAt time.Time
}

func (k *teacherKey) current() string {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.key
}

// replaceTeacherLink revokes the link and every teacher's cookie, and then signs this browser in again.
func (s *Site) replaceTeacherLink(w http.ResponseWriter, r *http.Request) error {
	k := &s.teacherKey
	k.mu.Lock()
	defer k.mu.Unlock()
	// After a double click, the browser drops the first reply with its new cookie, and sends the revoked one again.
	doubleClick := r.Header.Get("Cookie") == k.replacedBy && time.Since(k.replacedAt) < 5*time.Second
	switch {
	case doubleClick:
	case !s.sessions.IsTeacher(r):
		return respond.ErrNotTeacher
	default:
		secret, err := s.dir.ReplaceTeacherSecret()
		if err != nil {
			return errors.Join(ledger.ErrNotSaved, err)
		}
		s.sessions.DismissTeacher(w, r)
		s.sessions.SetTeacherSecret(secret)
		k.key, k.replacedBy, k.replacedAt = linkKey(secret), r.Header.Get("Cookie"), time.Now()
	}
	if err := s.sessions.AdmitTeacher(w, r); err != nil {
		return err
	}
	return respond.Redirect(w, r, "/teach?new-link#link")
}

// teacherLink is the link at the address that a request came to.
func (s *Site) teacherLink(r *http.Request) string {
	scheme := "http"
	if r.Header.Get("X-Forwarded-Proto") == "https" {
		scheme = "https"
	}
	return scheme + "://" + r.Host + "/teach?key=" + s.teacherKey.current()
}

// admitByLink trades the key for a cookie, and so takes the key out of the address bar.
func (s *Site) admitByLink(next respond.Handler) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		query := r.URL.Query()
		if query.Has("ticket") {
			return s.admitByTicket(w, r, query.Get("ticket"))
		}
		if !query.Has("key") {
			return next(w, r)
		}
		if subtle.ConstantTimeCompare([]byte(games.Normalize(query.Get("key"))), []byte(s.teacherKey.current())) != 1 {
			return respond.ErrNotTeacher
		}
		if err := s.sessions.AdmitTeacher(w, r); err != nil {
			return err
		}
		return respond.Redirect(w, r, "/teach")
	}
}

func (s *Site) teacherOnly(next respond.Handler) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if !s.sessions.IsTeacher(r) {
			return respond.ErrNotTeacher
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
	return respond.Redirect(w, r, "/")
}
