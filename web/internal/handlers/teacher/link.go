package teacher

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
	"github.com/longrun-casino/casino/web/internal/state/ledger"
	"github.com/longrun-casino/casino/web/internal/support/pages"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// A Key is the key in the teacher's link, which can be replaced while the site runs.
type Key struct {
	mu    sync.Mutex
	value string
	// The cookies of the browser that last replaced the key, and when it did so.
	replacedBy string
	replacedAt time.Time
}

// NewKey returns the key that goes with the teacher's secret.
func NewKey(secret []byte) *Key { return &Key{value: keyOf(secret)} }

// keyOf hashes the secret, because that also signs the teacher's cookie and so must not be in the link.
func keyOf(secret []byte) string {
	sum := sha256.Sum256(append([]byte("teacher link "), secret...))
	return hex.EncodeToString(sum[:16])
}

// Current returns the key as it is now.
func (k *Key) Current() string {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.value
}

// ReplaceLink revokes the link and every teacher's cookie, and then signs this browser in again. It checks for itself
// that the request is the teacher's.
func (h *Handlers) ReplaceLink(w http.ResponseWriter, r *http.Request) error {
	k := h.Key
	k.mu.Lock()
	defer k.mu.Unlock()
	// After a double click, the browser drops the first reply with its new cookie, and sends the revoked one again.
	doubleClick := r.Header.Get("Cookie") == k.replacedBy && time.Since(k.replacedAt) < 5*time.Second
	switch {
	case doubleClick:
	case !h.Sessions.IsTeacher(r):
		return respond.ErrNotTeacher
	default:
		secret, err := h.Dir.ReplaceTeacherSecret()
		if err != nil {
			return errors.Join(ledger.ErrNotSaved, err)
		}
		h.Sessions.DismissTeacher(w, r)
		h.Sessions.SetTeacherSecret(secret)
		k.value = keyOf(secret)
		k.replacedBy, k.replacedAt = r.Header.Get("Cookie"), time.Now()
	}
	return h.signIn(w, r, "/teach?new-link#link")
}

func (h *Handlers) signIn(w http.ResponseWriter, r *http.Request, thenGoTo string) error {
	if err := h.Sessions.AdmitTeacher(w, r); err != nil {
		return err
	}
	return respond.Redirect(w, r, thenGoTo)
}

// link is the teacher's link at the address that a request came to.
func (h *Handlers) link(r *http.Request) string {
	scheme := "http"
	if r.Header.Get("X-Forwarded-Proto") == "https" {
		scheme = "https"
	}
	return scheme + "://" + r.Host + "/teach?key=" + h.Key.Current()
}

// SignInByLink exchanges a key or a ticket in the address for the teacher's cookie. It then redirects, which takes the
// key out of the address bar. A request with neither goes on to next.
func (h *Handlers) SignInByLink(next respond.Handler) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		switch query := r.URL.Query(); {
		case query.Has("ticket"):
			if pages.IsFromThisComputer(r) && h.Ticket.spend(query.Get("ticket")) {
				return h.signIn(w, r, "/")
			}
			return respond.Redirect(w, r, "/") // not an error, because a browser may reopen its last tabs
		case !query.Has("key"):
			return next(w, r)
		case !sameSecret(games.Normalize(query.Get("key")), h.Key.Current()):
			return respond.ErrNotTeacher
		}
		return h.signIn(w, r, "/teach")
	}
}

func sameSecret(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

// A Ticket signs in the browser that the program itself opens. The key is not used for that, because it would stay in
// the browser's history and show in the list of processes. The zero value admits nobody.
type Ticket struct {
	mu      sync.Mutex
	secret  string
	expires time.Time
}

// Issue returns a new secret, which works once and for two minutes.
func (t *Ticket) Issue() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.secret, t.expires = rand.Text(), time.Now().Add(2*time.Minute)
	return t.secret
}

func (t *Ticket) spend(secret string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if time.Now().After(t.expires) || !sameSecret(secret, t.secret) {
		return false
	}
	t.expires = time.Time{}
	return true
}
