// Package visitors works out who made a request.
package visitors

import (
	"errors"
	"net/http"

	"golang.org/x/time/rate"

	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/session"
)

// Visitors identifies browsers by their cookies.
type Visitors struct {
	sessions *session.Store
	dealer   *dealer.Dealer
	ledger   *ledger.Ledger
	arrivals *rate.Limiter
}

// New returns a Visitors. A maxRate of 0 lifts the limit on new players.
func New(sessions *session.Store, d *dealer.Dealer, l *ledger.Ledger, maxRate int) *Visitors {
	return &Visitors{sessions: sessions, dealer: d, ledger: l, arrivals: newArrivalLimiter(maxRate)}
}

// New players are limited overall, never by address: a whole class may share one.
const (
	arrivalsPerSecond = 500
	arrivalBurst      = 4_000
)

func newArrivalLimiter(maxRate int) *rate.Limiter {
	if maxRate == 0 {
		return rate.NewLimiter(rate.Inf, 0)
	}
	return rate.NewLimiter(arrivalsPerSecond, arrivalBurst)
}

// A Visitor is whoever made a request.
type Visitor struct {
	session.Session
	// CookieProblem says why the request had no usable cookie, in which case the
	// session is new and nothing may be played on it yet.
	CookieProblem error
}

// Identify reads a request's cookie. If that is missing, unreadable or void it
// sets a new one, and writes no row.
func (s *Visitors) Identify(w http.ResponseWriter, r *http.Request) (Visitor, error) {
	current, err := s.sessions.Load(r)
	if err == nil {
		if forgotten, err := s.dealer.Forgotten(r.Context(), current.Player); err != nil || !forgotten {
			if err == nil && current.Outdated { // before an older casino on this host can overwrite it
				err = s.sessions.Save(w, r, current)
			}
			return Visitor{Session: current}, err
		}
	}
	if !s.arrivals.Allow() {
		return Visitor{}, respond.ErrTooManyNewPlayers
	}
	fresh := Visitor{Session: session.New(), CookieProblem: respond.ErrInvalidCookie}
	if errors.Is(err, session.ErrNoCookie) {
		fresh.CookieProblem = respond.ErrCookiesBlocked
	}
	return fresh, s.sessions.Save(w, r, fresh.Session)
}

// OpenRoomOf returns the code of the room that a visitor may want to go back to, or "".
func (s *Visitors) OpenRoomOf(r *http.Request) (string, error) {
	if visitor, unusable := s.sessions.Load(r); unusable == nil {
		return s.ledger.OpenRoomOf(r.Context(), visitor.Player)
	}
	return "", nil
}

// TableAt returns the visitor's place at a game. A state that cannot be read is left to the ledger.
func (v Visitor) TableAt(game *table.Game) dealer.Table {
	known, _ := game.Decode(v.Tables[game.Name])
	return dealer.Table{Key: ledger.Key{Place: game.Name, Player: v.Player}, Game: game, Known: known}
}
