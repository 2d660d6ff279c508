package session

import (
	"errors"
	"net/http"

	"golang.org/x/time/rate"

	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/state/dealer"
	"github.com/longrun-casino/casino/web/internal/state/ledger"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// Visitors identifies browsers by their cookies.
type Visitors struct {
	sessions *Store
	dealer   *dealer.Dealer
	ledger   *ledger.Ledger
	arrivals *rate.Limiter
}

// NewVisitors returns a Visitors that limits the rate at which new players arrive, unless maxRate is 0.
func NewVisitors(sessions *Store, d *dealer.Dealer, l *ledger.Ledger, maxRate int) *Visitors {
	return &Visitors{sessions, d, l, dealer.SiteLimit(maxRate, arrivalsPerSecond, arrivalBurst)}
}

// The limit on new players is for the whole site. It is not per IP address, because a whole class may share one.
const (
	arrivalsPerSecond = 500
	arrivalBurst      = 4_000
)

// A Visitor is whoever made a request.
type Visitor struct {
	Session
	// CookieProblem is nil if the request had a valid cookie. Otherwise it says what was wrong. The session is then
	// new, and nothing may be played until the browser sends its cookie back.
	CookieProblem error
}

// Identify returns the visitor that a request's cookie names. If the cookie is missing or unreadable, or its player
// has been forgotten, Identify sets a new cookie. It writes nothing to the database.
func (s *Visitors) Identify(w http.ResponseWriter, r *http.Request) (Visitor, error) {
	current, err := s.sessions.Load(r)
	if err == nil {
		forgotten, err := s.dealer.Forgotten(r.Context(), current.Player)
		if err != nil {
			return Visitor{Session: current}, err
		}
		if !forgotten {
			if current.Outdated {
				// Save the cookie in the current format, before an older casino on this host can overwrite it.
				err = s.sessions.Save(w, r, current)
			}
			return Visitor{Session: current}, err
		}
	}
	if !s.arrivals.Allow() {
		return Visitor{}, respond.ErrTooManyNewPlayers
	}
	fresh := Visitor{Session: New(), CookieProblem: respond.ErrInvalidCookie}
	if errors.Is(err, ErrNoCookie) {
		fresh.CookieProblem = respond.ErrCookiesBlocked
	}
	return fresh, s.sessions.Save(w, r, fresh.Session)
}

// IdentifyBrowser is a quicker [Visitors.Identify], for the requests of a room, which need none of the cookie's tables.
func (s *Visitors) IdentifyBrowser(w http.ResponseWriter, r *http.Request) (Visitor, error) {
	if player, valid := s.sessions.Player(r); valid {
		if forgotten, err := s.dealer.Forgotten(r.Context(), player); !forgotten {
			return Visitor{Session: Session{Player: player}}, err
		}
	}
	return s.Identify(w, r)
}

// OpenRoomOf returns the code of an open room in which the visitor has a seat, or "" if there is none.
func (s *Visitors) OpenRoomOf(r *http.Request) (string, error) {
	if visitor, err := s.sessions.Load(r); err == nil {
		return s.ledger.OpenRoomOf(r.Context(), visitor.Player)
	}
	return "", nil
}

// TableAt returns the visitor's table for a game, with the state that the cookie holds. If that state cannot be
// decoded it is ignored, and the ledger's is used.
func (v Visitor) TableAt(game *table.Game) dealer.Table {
	known, _ := game.Decode(v.Tables[game.Name])
	if _, err := game.Rules(known.Rules); err != nil {
		known = table.State{} // its design was stored in a database that has since been deleted or restored
	}
	return dealer.Table{Key: ledger.Key{Place: game.Name, Player: v.Player}, Game: game, Known: known}
}
