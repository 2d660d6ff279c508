// Package session keeps a player's identity and balances, and the teacher's
// pass, in signed and encrypted cookies.
package session

import (
	"crypto/hkdf"
	"crypto/sha256"
	"errors"
	"net/http"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"

	"github.com/longrun-casino/casino/web/internal/table"
)

const (
	playerCookie  = "casino"
	teacherCookie = "casino_teacher"
	lifetime      = 400 * 24 * 60 * 60 // seconds; the longest that browsers allow
)

// Reasons that a request has no session.
var (
	ErrNoCookie   = errors.New("no cookie")
	ErrUnreadable = errors.New("a damaged or foreign cookie")
)

// A Session is what a player's cookie holds.
type Session struct {
	Player table.Player
	Tables map[string]table.State // by the game's name
}

// New returns the session of a new player.
func New() Session {
	return Session{Player: table.NewPlayer(), Tables: map[string]table.State{}}
}

// A Store reads and writes the cookies.
type Store struct {
	players, teachers *sessions.CookieStore
}

// NewStore returns a store for two secrets. Replacing the teacher's secret
// voids every teacher's cookie and no player's.
func NewStore(playerSecret, teacherSecret []byte) *Store {
	return &Store{players: newCookieStore(playerSecret), teachers: newCookieStore(teacherSecret)}
}

func newCookieStore(secret []byte) *sessions.CookieStore {
	keys, _ := hkdf.Key(sha256.New, secret, nil, "cookie keys", 64) // fails only for a huge length
	store := sessions.NewCookieStore(keys[:32], keys[32:])
	// gorilla's default is Secure, which browsers drop on a plain-HTTP LAN address.
	store.Options = &sessions.Options{Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode, MaxAge: lifetime}
	// The browser alone expires a cookie, so a wrong clock here loses no balance.
	store.Codecs[0].(*securecookie.SecureCookie).MaxAge(0).SetSerializer(serializer{})
	return store
}

// Load returns a request's session, or [ErrNoCookie] or [ErrUnreadable].
func (s *Store) Load(r *http.Request) (Session, error) { return load(s.players, playerCookie, r) }

// Save sets the player's cookie. It must precede the reply's body.
func (s *Store) Save(w http.ResponseWriter, r *http.Request, session Session) error {
	return save(s.players, playerCookie, w, r, session)
}

// IsTeacher reports whether a request carries the teacher's cookie.
func (s *Store) IsTeacher(r *http.Request) bool {
	_, err := load(s.teachers, teacherCookie, r)
	return err == nil
}

// AdmitTeacher sets the teacher's cookie.
func (s *Store) AdmitTeacher(w http.ResponseWriter, r *http.Request) error {
	return save(s.teachers, teacherCookie, w, r, New())
}

// DismissTeacher removes the teacher's cookie from the browser.
func (*Store) DismissTeacher(w http.ResponseWriter) {
	http.SetCookie(w, &http.Cookie{Name: teacherCookie, Path: "/", MaxAge: -1})
}

func load(store *sessions.CookieStore, name string, r *http.Request) (Session, error) {
	cookie, err := store.New(r, name)
	switch {
	case err != nil:
		return Session{}, ErrUnreadable
	case cookie.IsNew:
		return Session{}, ErrNoCookie
	}
	return cookie.Values[sessionKey].(Session), nil
}

func save(store *sessions.CookieStore, name string, w http.ResponseWriter, r *http.Request, session Session) error {
	cookie, options := sessions.NewSession(store, name), *store.Options
	options.Secure = r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https"
	cookie.Options = &options
	cookie.Values[sessionKey] = session
	return store.Save(r, w, cookie)
}
