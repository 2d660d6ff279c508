package respond

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/templates/format"
	"github.com/longrun-casino/casino/templates/ui"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/ledger"
)

// Errors turns errors into replies, and logs those that are the server's fault.
type Errors struct {
	Log     *slog.Logger
	MaxRate int // bets a second for each player, which one message mentions
}

// Real forms and headers are under a kilobyte. The limit on headers leaves room for the cookies of other programs on
// localhost. The cookies of casinos are not counted, because a browser keeps one for each that it has met on this host.
const (
	MaxBody   = 16 << 10
	MaxHeader = 32 << 10
)

// An httpError is an error as a visitor is told it.
type httpError struct {
	status        int
	title, reason string
}

func (e *httpError) Error() string { return e.reason }

// The errors that handlers return, each with its status and its message for the visitor.
var (
	ErrNoPage = &httpError{
		http.StatusNotFound, "No such page",
		"There is nothing at this address. The house wins again.",
	}
	ErrNoRoom = &httpError{
		http.StatusNotFound, "No such room",
		"No room has that code. Check it against the board, or ask your teacher. A seat code comes after the room’s.",
	}
	ErrRoomDeleted = &httpError{
		http.StatusNotFound, "This room is gone",
		"The teacher has deleted that room. Ask for the code of a new one.",
	}
	ErrWrongMethod = &httpError{
		http.StatusMethodNotAllowed, "Nothing to send here",
		"This address can only be read.",
	}
	ErrNotTeacher = &httpError{
		http.StatusForbidden, "For the teacher only",
		"Open the teacher’s link, which the casino prints when it starts.",
	}
	ErrCrossOrigin = &httpError{
		http.StatusForbidden, "Sent from another site",
		"That form came from another site, so nothing was done.",
	}
	ErrUnreadableForm = &httpError{
		http.StatusBadRequest, "Unreadable form",
		"That form was cut short or wrongly encoded, so nothing was done. Try again.",
	}
	ErrBodyTooLarge = &httpError{
		http.StatusRequestEntityTooLarge, "Too much to read",
		fmt.Sprintf("That form is too large: the limit is %d kB. Nothing was done.", MaxBody>>10),
	}
	ErrHeadersTooLarge = &httpError{
		http.StatusRequestHeaderFieldsTooLarge, "Too much to read",
		fmt.Sprintf("The request’s headers are too large: the limit is %d kB. Clear this site’s cookies and try again.", MaxHeader>>10),
	}
	ErrCookiesBlocked = &httpError{
		http.StatusUnprocessableEntity, "Cookies are blocked",
		"Your browser sent no cookie, and your tokens are kept in one. Allow cookies for this site, then try again.",
	}
	ErrInvalidCookie = &httpError{
		http.StatusUnprocessableEntity, "A fresh start",
		"Your cookie is no longer valid here, so you have a fresh start. Nothing was played.",
	}
	ErrNoSeat = &httpError{
		http.StatusUnprocessableEntity, "No seat",
		"You have no seat in this room, or it has moved to another device. Reload this page to see what to do.",
	}
	ErrTooFast = &httpError{
		http.StatusTooManyRequests, "Too fast",
		"Too many bets a second, so that one was not played. Wait a moment.",
	}
	ErrTooManyNewPlayers = &httpError{
		http.StatusTooManyRequests, "A crowd at the door",
		"Too many new players are arriving at once. Try again in a second.",
	}
	ErrTooManyGuesses = &httpError{
		http.StatusTooManyRequests, "Too many wrong codes",
		"Too many wrong seat codes have been typed on this device. Wait half a minute, and try again.",
	}
	ErrSimulatorBusy = &httpError{
		http.StatusTooManyRequests, "The simulator is busy",
		"Too many simulations are waiting. Try again in a few seconds.",
	}
	ErrTurnTooShort = &httpError{
		http.StatusTooManyRequests, "The simulator is busy",
		"Others are waiting for the simulator, so your turn was too short to end a run. Try again in a few seconds.",
	}
	ErrNotSaved = &httpError{
		http.StatusServiceUnavailable, "Not saved",
		"That could not be saved, so nothing has changed. The server’s disk may be full.",
	}
	ErrDataGone = &httpError{
		http.StatusServiceUnavailable, "Not saved",
		"The server’s data folder has been deleted or moved, so nothing can be saved. Its owner must restart it.",
	}
	ErrFault = &httpError{
		http.StatusInternalServerError, "Something went wrong",
		"The server met a fault. Its log has the cause.",
	}
)

// explain is the one place where an error becomes a status and a reason.
func (s *Errors) explain(w http.ResponseWriter, r *http.Request, err error) *httpError {
	e, known := errors.AsType[*httpError](err)
	switch refusal, refused := errors.AsType[*games.Refusal](err); {
	case known:
	case refused:
		e = &httpError{http.StatusUnprocessableEntity, "That did not work", refusal.Reason}
	case errors.Is(err, classroom.ErrNoRoom):
		e = ErrNoRoom
	case errors.Is(err, classroom.ErrDeleted):
		e = ErrRoomDeleted
	case errors.Is(err, classroom.ErrNoSeat):
		e = ErrNoSeat
	case errors.Is(err, classroom.ErrTooManyGuesses):
		e = ErrTooManyGuesses
	case errors.Is(err, dealer.ErrForgotten):
		e = ErrInvalidCookie
	case errors.Is(err, dealer.ErrTooFast):
		e = ErrTooFast
	case errors.Is(err, dealer.ErrTooManyRounds):
		e = &httpError{http.StatusTooManyRequests, ErrTooFast.title, fmt.Sprintf(
			"The limit is %s rounds a second, so those were not played. Wait a moment.", format.Whole(dealer.RoundsPerMove*s.MaxRate))}
	case errors.Is(err, ledger.ErrGone):
		e = ErrDataGone
	case errors.Is(err, ledger.ErrNotSaved):
		e = ErrNotSaved
	default:
		e = ErrFault
	}
	if e.status >= http.StatusInternalServerError && r.Context().Err() == nil {
		// The pattern, never the address: that can hold the teacher's key.
		s.Log.Error("a request failed", "route", r.Pattern, "error", err)
	}
	if e.status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "1")
	}
	return e
}

// FormResult returns the status of a form's reply, and the form to show again
// with what was typed and why it was refused.
func (s *Errors) FormResult(w http.ResponseWriter, r *http.Request, typed url.Values, err error) (int, ui.Form) {
	if err == nil {
		return http.StatusOK, ui.Form{}
	}
	e := s.explain(w, r, err)
	refusal, refused := errors.AsType[*games.Refusal](err)
	if !refused {
		refusal = &games.Refusal{Reason: e.reason}
	}
	return e.status, ui.Form{Typed: typed, Refusal: refusal}
}

// Reply answers a request that has no form or table to show its error beside.
func (s *Errors) Reply(w http.ResponseWriter, r *http.Request, err error) {
	e := s.explain(w, r, err)
	if FromHTMX(r) && (e == ErrNoRoom || e == ErrRoomDeleted || e == ErrNotTeacher) {
		w.Header().Set("HX-Refresh", "true") // the page itself is gone, and must stop polling
	}
	w.Header().Set("HX-Reswap", "outerHTML")
	v := PageOrFragment{Page: ui.ErrorPage(e.title, e.reason), Fragment: ui.ErrorToast(e.reason), Target: "#trouble"}
	if err := v.Show(w, r, e.status); err != nil {
		http.Error(w, e.reason, e.status)
	}
}
