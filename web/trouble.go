package web

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/templates"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/ledger"
)

// A trouble is an error as a visitor is told it.
type trouble struct {
	status        int
	title, reason string
}

func (t *trouble) Error() string { return t.reason }

var (
	errNoPage = &trouble{
		http.StatusNotFound, "No such page",
		"There is nothing at this address. The house wins again.",
	}
	errNoRoom = &trouble{
		http.StatusNotFound, "No such room",
		"No room has that code. Check it against the board, or ask your teacher.",
	}
	errWrongMethod = &trouble{
		http.StatusMethodNotAllowed, "Nothing to send here",
		"This address can only be read.",
	}
	errNotTeacher = &trouble{
		http.StatusForbidden, "For the teacher only",
		"Open the teacher’s link, which the casino prints when it starts.",
	}
	errCrossOrigin = &trouble{
		http.StatusForbidden, "Sent from another site",
		"That form came from another site, so nothing was done.",
	}
	errUnreadableForm = &trouble{
		http.StatusBadRequest, "Unreadable form",
		"That form was cut short or wrongly encoded, so nothing was done. Try again.",
	}
	errBodyTooLarge = &trouble{
		http.StatusRequestEntityTooLarge, "Too much to read",
		fmt.Sprintf("That form is too large: the limit is %d kB. Nothing was done.", maxBody>>10),
	}
	errHeadersTooLarge = &trouble{
		http.StatusRequestHeaderFieldsTooLarge, "Too much to read",
		fmt.Sprintf("The request’s headers are too large: the limit is %d kB. Clear this site’s cookies and try again.", maxHeader>>10),
	}
	errCookiesBlocked = &trouble{
		http.StatusUnprocessableEntity, "Cookies are blocked",
		"Your browser sent no cookie, and your tokens are kept in one. Allow cookies for this site, then try again.",
	}
	errFreshStart = &trouble{
		http.StatusUnprocessableEntity, "A fresh start",
		"Your cookie is no longer valid here, so you have a fresh start. Nothing was played.",
	}
	errNoSeat = &trouble{
		http.StatusUnprocessableEntity, "No seat",
		"You have no seat in this room. Scan the code on the board to join.",
	}
	errTooFast = &trouble{
		http.StatusTooManyRequests, "Too fast",
		"Too many bets a second, so that one was not played. Wait a moment.",
	}
	errCrowded = &trouble{
		http.StatusTooManyRequests, "A crowd at the door",
		"Too many new players are arriving at once. Try again in a second.",
	}
	errSimulatorBusy = &trouble{
		http.StatusTooManyRequests, "The simulator is busy",
		"Too many simulations are waiting. Try again in a few seconds.",
	}
	errNotSaved = &trouble{
		http.StatusServiceUnavailable, "Not saved",
		"That could not be saved, so nothing has changed. The server’s disk may be full.",
	}
	errFault = &trouble{
		http.StatusInternalServerError, "Something went wrong",
		"The server met a fault. Its log has the cause.",
	}
)

// explain is the one place where an error becomes a status and a reason.
func (s *Site) explain(w http.ResponseWriter, r *http.Request, err error) *trouble {
	t, known := errors.AsType[*trouble](err)
	switch refusal, refused := errors.AsType[*games.Refusal](err); {
	case known:
	case refused:
		t = &trouble{http.StatusUnprocessableEntity, "That did not work", refusal.Reason}
	case errors.Is(err, classroom.ErrNoRoom):
		t = errNoRoom
	case errors.Is(err, classroom.ErrNoSeat):
		t = errNoSeat
	case errors.Is(err, dealer.ErrForgotten):
		t = errFreshStart
	case errors.Is(err, dealer.ErrTooFast):
		t = errTooFast
	case errors.Is(err, ledger.ErrNotSaved):
		t = errNotSaved
	default:
		t = errFault
	}
	if t.status >= http.StatusInternalServerError && r.Context().Err() == nil {
		// The pattern, never the address: that can hold the teacher's key.
		s.log.Error("a request failed", "route", r.Pattern, "error", err)
	}
	if t.status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "1")
	}
	return t
}

// verdict returns the status of a form's reply, and the form to show again
// with what was typed and why it was refused.
func (s *Site) verdict(w http.ResponseWriter, r *http.Request, typed url.Values, err error) (int, templates.Form) {
	if err == nil {
		return http.StatusOK, templates.Form{}
	}
	t := s.explain(w, r, err)
	refusal, refused := errors.AsType[*games.Refusal](err)
	if !refused {
		refusal = &games.Refusal{Reason: t.reason}
	}
	return t.status, templates.Form{Typed: typed, Refusal: refusal}
}

// replyWithError answers a request that has no form or table to show its error beside.
func (s *Site) replyWithError(w http.ResponseWriter, r *http.Request, err error) {
	t := s.explain(w, r, err)
	if fromHTMX(r) && (t == errNoRoom || t == errNotTeacher) {
		w.Header().Set("HX-Refresh", "true") // the page itself is gone, and must stop polling
	}
	v := view{page: templates.Trouble(t.title, t.reason), fragment: templates.TroubleToast(t.reason), target: "#trouble"}
	if err := v.show(w, r, t.status); err != nil {
		http.Error(w, t.reason, t.status)
	}
}
