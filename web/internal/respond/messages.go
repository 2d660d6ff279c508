package respond

import (
	"fmt"
	"net/http"
)

// MaxBody and MaxHeader are the size limits of a request, in bytes. Real forms and headers are under a kilobyte.
//
// MaxHeader leaves room for the cookies of other programs on localhost. Casino cookies do not count towards it,
// because a browser keeps one for every casino installation that it has visited on this host.
const (
	MaxBody   = 16 << 10
	MaxHeader = 32 << 10
)

// An httpError is an error with the status, page title and message that a visitor receives.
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
		fmt.Sprintf("The request’s headers are too large: the limit is %d kB. "+
			"Clear this site’s cookies and try again.", MaxHeader>>10),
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
