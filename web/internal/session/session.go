// Package session keeps a player's identity and balances, and the teacher's
// pass, in signed and encrypted cookies.
package session

import (
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/http"
	"strings"
	"sync/atomic"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"

	"github.com/longrun-casino/casino/games/table"
)

// Prefix begins the name of every casino's cookies.
const Prefix = "casino"

const lifetime = 400 * 24 * 60 * 60 // seconds; the longest that browsers allow

// Reasons that a request has no session.
var (
	ErrNoCookie   = errors.New("no cookie")
	ErrUnreadable = errors.New("a damaged or foreign cookie")
)

// A Session is what a player's cookie holds.
type Session struct {
	Player   table.Player
	Tables   map[string][]byte // each game's stored state, by its name
	Outdated bool              // it came in an earlier release's cookie
}

// New returns the session of a new player.
func New() Session { return Session{Player: table.NewPlayer(), Tables: map[string][]byte{}} }

// A Store reads and writes the cookies.
type Store struct {
	players  cookie
	teachers atomic.Pointer[cookie]
}

// NewStore returns a store for two secrets.
func NewStore(playerSecret, teacherSecret []byte) *Store {
	s := &Store{players: newCookie(Prefix, playerSecret)}
	s.SetTeacherSecret(teacherSecret)
	return s
}

// SetTeacherSecret voids every teacher's cookie that was made with an earlier secret.
func (s *Store) SetTeacherSecret(secret []byte) {
	s.teachers.Store(new(newCookie(Prefix+"_teacher", secret)))
}

// Load returns a request's session, or [ErrNoCookie] or [ErrUnreadable].
func (s *Store) Load(r *http.Request) (Session, error) { return s.players.load(r) }

// Save sets the player's cookie. It must precede the reply's body.
func (s *Store) Save(w http.ResponseWriter, r *http.Request, session Session) error {
	return s.players.save(w, r, session)
}

// IsTeacher reports whether a request carries the teacher's cookie.
func (s *Store) IsTeacher(r *http.Request) bool {
	_, err := s.teachers.Load().load(r)
	return err == nil
}

// AdmitTeacher sets the teacher's cookie.
func (s *Store) AdmitTeacher(w http.ResponseWriter, r *http.Request) error {
	return s.teachers.Load().save(w, r, New())
}

// DismissTeacher removes this casino's teacher's cookie from the browser, and no other's.
func (s *Store) DismissTeacher(w http.ResponseWriter, r *http.Request) {
	teachers := s.teachers.Load()
	for _, name := range teachers.names {
		if _, err := teachers.read(r, name); err == nil {
			http.SetCookie(w, &http.Cookie{Name: name, Path: "/", MaxAge: -1})
		}
	}
}

// A cookie is named for its secret, since browsers ignore ports: two casinos on
// one host would otherwise overwrite each other's.
type cookie struct {
	store *sessions.CookieStore
	names [2]string // its own, then the first release's, which is only read
}

func newCookie(sharedName string, secret []byte) cookie {
	keys, _ := hkdf.Key(sha256.New, secret, nil, "cookie keys", 64) // fails only for a huge length
	tag, _ := hkdf.Key(sha256.New, secret, nil, "cookie name", 5)
	store := sessions.NewCookieStore(keys[:32], keys[32:])
	// gorilla's default is Secure, which browsers drop on a plain-HTTP LAN address.
	store.Options = &sessions.Options{Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode, MaxAge: lifetime}
	// The browser alone expires a cookie, so a wrong clock here loses no balance.
	store.Codecs[0].(*securecookie.SecureCookie).MaxAge(0).SetSerializer(serializer{})
	return cookie{store, [2]string{sharedName + "_" + hex.EncodeToString(tag), sharedName}}
}

func (c cookie) load(r *http.Request) (session Session, err error) {
	for _, name := range c.names {
		if session, err = c.read(r, name); !errors.Is(err, ErrNoCookie) {
			return session, err
		}
	}
	if strings.Contains(r.Header.Get("Cookie"), Prefix+"_") { // cookies work, so this casino's key must be new
		return Session{}, ErrUnreadable
	}
	return Session{}, ErrNoCookie
}

func (c cookie) read(r *http.Request, name string) (Session, error) {
	found, err := c.store.New(r, name)
	switch {
	case err != nil:
		return Session{}, ErrUnreadable
	case found.IsNew:
		return Session{}, ErrNoCookie
	}
	return found.Values[sessionKey].(Session), nil
}

func (c cookie) save(w http.ResponseWriter, r *http.Request, session Session) error {
	saved, options := sessions.NewSession(c.store, c.names[0]), *c.store.Options
	options.Secure = r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https"
	saved.Options = &options
	saved.Values[sessionKey] = session
	return c.store.Save(r, w, saved)
}
