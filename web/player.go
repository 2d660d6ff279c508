package web

import (
	"errors"
	"net/http"

	"golang.org/x/time/rate"

	"github.com/longrun-casino/casino/web/internal/session"
)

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

// A visitor is whoever made a request.
type visitor struct {
	session.Session
	// stranger says why the request had no usable cookie, in which case the
	// session is new and nothing may be played on it yet.
	stranger error
}

// identify reads a request's cookie. If that is missing, unreadable or void it
// sets a new one, and writes no row.
func (s *Site) identify(w http.ResponseWriter, r *http.Request) (visitor, error) {
	current, err := s.sessions.Load(r)
	if err == nil {
		if forgotten, err := s.dealer.Forgotten(r.Context(), current.Player); err != nil || !forgotten {
			if err == nil && current.Outdated { // before an older casino on this host can overwrite it
				err = s.sessions.Save(w, r, current)
			}
			return visitor{Session: current}, err
		}
	}
	if !s.arrivals.Allow() {
		return visitor{}, errCrowded
	}
	fresh := visitor{Session: session.New(), stranger: errFreshStart}
	if errors.Is(err, session.ErrNoCookie) {
		fresh.stranger = errCookiesBlocked
	}
	return fresh, s.sessions.Save(w, r, fresh.Session)
}
