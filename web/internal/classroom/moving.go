package classroom

import (
	"errors"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/web/model"
)

// ErrTooManyGuesses means that a room takes no seat codes for a while.
var ErrTooManyGuesses = errors.New("too many wrong seat codes")

const (
	seatCodeLength = 6
	seatCodeLife   = 15 * time.Minute
	// A room takes this many wrong codes, then one more each half minute. A new code starts the count again.
	wrongGuesses = 10
)

// seatMoves are a room's seat codes. They are kept in memory only, since the teacher can give another at a press.
type seatMoves struct {
	codes   []seatCode // oldest first
	guesses *rate.Limiter
}

type seatCode struct {
	code    string
	seat    *seat
	expires time.Time
	used    bool
}

func newGuessLimiter() *rate.Limiter {
	return rate.NewLimiter(rate.Every(30*time.Second), wrongGuesses)
}

// StartMove makes a code that takes a seat to another device, in place of any that it had.
func (r *Room) StartMove(number int) error {
	return r.alone(func() error {
		s, err := r.seatNumbered(number)
		if err != nil {
			return err
		}
		if s.Simulated {
			return games.Refuse("move", "%s is simulated, and has no device to move from.", s.Name)
		}
		r.change(func() {
			others := slices.DeleteFunc(r.moves.codes, func(c seatCode) bool { return c.seat == s })
			r.moves = seatMoves{append(others, seatCode{code: newCode(seatCodeLength), seat: s, expires: time.Now().Add(seatCodeLife)}), newGuessLimiter()}
		})
		return nil
	})
}

// WaitingMove returns the newest code that can still be used.
func (r *Room) WaitingMove() model.SeatMove {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, c := range slices.Backward(r.moves.codes) {
		if !c.used && time.Now().Before(c.expires) {
			return model.SeatMove{Name: c.seat.Name, Code: c.code}
		}
	}
	return model.SeatMove{}
}

// findCode counts a wrong guess. A used code still answers to its new browser, for the sake of a double tap.
func (r *Room) findCode(browser model.Player, typed string) (at int, _ error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.moves.guesses == nil {
		r.moves.guesses = newGuessLimiter()
	}
	if r.moves.guesses.Tokens() < 1 {
		return 0, ErrTooManyGuesses
	}
	if at = slices.IndexFunc(r.moves.codes, func(c seatCode) bool {
		return c.code == readCode(typed) && time.Now().Before(c.expires) && (!c.used || c.seat.Browser == browser)
	}); at < 0 {
		r.moves.guesses.Allow()
		return 0, games.Refuse("seat-code", "That seat code is wrong, used or too old. Check it, or ask your teacher for another.")
	}
	return at, nil
}

// FinishMove gives a browser the seat that a typed code is for. Any other seat
// that it held is left behind, and taken out of the class if it has not played.
func (r *Room) FinishMove(browser model.Player, typed string) error {
	if _, err := r.findCode(browser, typed); err != nil { // first outside the gate, so that a guess holds up nobody's play
		return err
	}
	return r.alone(func() error {
		at, err := r.findCode(browser, typed)
		if err != nil {
			return err
		}
		moved := r.moves.codes[at].seat
		changed := map[*seat]model.Seat{moved: moved.Seat}
		if spare := r.byBrowser[browser]; spare != nil && spare != moved {
			changed[spare] = spare.Seat
		}
		var rows []model.Seat
		for s, row := range changed {
			if row.Browser = browser; s != moved {
				row.Browser, row.Removed = model.NewPlayer(), row.Removed || !s.state.Drawn()
			}
			changed[s], rows = row, append(rows, row)
		}
		if err := r.ledger.SaveSeats(r.Code, rows...); err != nil {
			return err
		}
		r.change(func() {
			for s := range changed {
				delete(r.byBrowser, s.Browser)
			}
			for s, row := range changed {
				r.taken -= oneIf(row.Removed && !s.Removed)
				s.Browser, s.Removed, r.byBrowser[row.Browser] = row.Browser, row.Removed, s
			}
			r.moves.codes[at].used = true
		})
		return nil
	})
}
