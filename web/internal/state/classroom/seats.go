package classroom

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/state/ledger"
)

// maxSeats is the cap on one room's students. Removed and simulated ones do not count.
const maxSeats = 2_000

// ErrNoSeat means that a browser holds no seat in the room.
var ErrNoSeat = errors.New("no seat in this room")

// A Seat is a student in a room's memory. Its fields are guarded by the room's mu. Those of the stored row can also be
// read inside [Room.Exclusively], or inside the seat's own [Room.AtSeat].
type Seat struct {
	lessons.Seat
	State  table.State
	Record lessons.Record
	tally  seatTally

	usedCode string     // the code that last moved the seat, which its new browser may send twice
	acting   sync.Mutex // held by AtSeat, so that two changes at once reach memory and the ledger in one order
}

// SeatOf returns a browser's seat, or [ErrNoSeat].
func (r *Room) SeatOf(browser table.Player) (*Seat, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if s := r.byBrowser[browser]; s != nil {
		return s, nil
	}
	return nil, ErrNoSeat
}

// SeatsWhere returns the seats that pass a test, which runs under mu.
func (r *Room) SeatsWhere(test func(*Seat) bool) []*Seat {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(r.seats), func(s *Seat) bool { return !test(s) })
}

// Seats returns every seat. The caller must hold mu, or be inside [Room.Exclusively].
func (r *Room) Seats() []*Seat { return r.seats }

// SeatNumbered returns the seat with a number, or refuses.
func (r *Room) SeatNumbered(number int) (*Seat, error) {
	found := r.SeatsWhere(func(s *Seat) bool { return s.Number == number && !s.IsBoard })
	if len(found) == 0 {
		return nil, games.Refuse("seat", "This room has no such seat.")
	}
	return found[0], nil
}

// WhyNotJoin says why a newcomer cannot join, or returns nil if they can.
func (r *Room) WhyNotJoin() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.refuseSeats(1)
}

func (r *Room) refuseSeats(people int) error {
	if r.current.IsPaused() && people > 0 {
		return games.Refuse("", "Room %s is closed for now. You can join when your teacher opens it again.", r.Code)
	}
	if r.current.Locked && people > 0 {
		return games.Refuse("", "Room %s is locked. Ask your teacher to let you in.", r.Code)
	}
	if r.taken+people > maxSeats {
		return games.Refuse("", "Room %s is full: it has %s seats. Ask your teacher to open another.",
			r.Code, format.Whole(maxSeats))
	}
	return nil
}

// SeatAll gives newcomers their numbers and names, and stores them. people is how many of them are not simulated. The
// caller must hold actionLock.
func (r *Room) SeatAll(newcomers []lessons.Seat, people int) error {
	r.mu.Lock()
	first, err := r.nextSeat, r.refuseSeats(people)
	if err == nil {
		r.nextSeat += len(newcomers)
		r.taken += people
	}
	r.mu.Unlock()
	if err != nil {
		return err
	}
	answers := map[table.Player]lessons.Answers{}
	for i := range newcomers {
		newcomers[i].Player = table.NewPlayer()
		newcomers[i].Number = first + i
		newcomers[i].Name = cmp.Or(newcomers[i].Name, friendlyName(r.Code, first+i))
		newcomers[i].OwnCode = newSeatCode()
		answers[newcomers[i].Player] = newcomers[i].Answers
	}
	// mu is not held here, so that students who arrive together can share one commit.
	err = r.Ledger.Save(r.Code, ledger.Change{Seats: newcomers, Answers: answers})
	r.Change(func() {
		r.taken -= people // addSeat counts them again
		for i := 0; err == nil && i < len(newcomers); i++ {
			r.addSeat(newcomers[i])
		}
	})
	return err
}

func (r *Room) addSeat(added lessons.Seat) *Seat {
	s := &Seat{Seat: added, State: r.startingState, Record: lessons.NewRecord(r.current.Amount)}
	at, _ := slices.BinarySearchFunc(r.seats, s.Number, func(s *Seat, number int) int { return s.Number - number })
	r.seats = slices.Insert(r.seats, at, s)
	r.byBrowser[s.Browser], r.byPlayer[s.Player] = s, s
	r.nextSeat = max(r.nextSeat, s.Number+1)
	if !s.Simulated && !s.Removed && !s.IsBoard {
		r.taken++
	}
	return s
}

// SetRemoved takes a seat out of play and out of the class's figures, or puts it back. Nothing is erased.
func (r *Room) SetRemoved(ctx context.Context, number int, removed bool) error {
	return r.Exclusively(func() error {
		s, err := r.SeatNumbered(number)
		if err != nil || s.Removed == removed {
			return err
		}
		if !removed && !s.Simulated && r.taken == maxSeats {
			return games.Refuse("seat", "All %s seats are taken. Remove another student first.", format.Whole(maxSeats))
		}
		row := s.Seat
		row.Removed = removed
		return r.SaveSeat(ctx, row)
	})
}

// SaveSeat stores a seat's row, which may remove or restore it. The caller must be inside [Room.Exclusively].
func (r *Room) SaveSeat(ctx context.Context, row lessons.Seat) (err error) {
	recount := func() {}
	if s := r.byPlayer[row.Player]; s.Removed != row.Removed {
		if recount, err = r.Mode.Recount(ctx, s, row.Removed); err != nil {
			return err
		}
	}
	return r.SaveAnd(ChangeTo(row, nil), recount)
}

func (s *Seat) hasPlayed() bool { return s.State.Drawn() || s.Record.Rounds > 0 }

// hasWork reports whether a student has done anything at all: a bet, an answer, a draft or a design.
func (s *Seat) hasWork() bool {
	return s.hasPlayed() || len(s.Answers) > 0 || s.Booth != (lessons.BoothState{}) || !s.Shared.Chips.IsEmpty()
}

// BoardBrowser returns what stands for a browser at the seat whose trials the teacher enters. If there is no such seat,
// it makes one only if asked to, and otherwise returns a browser with no seat.
func (r *Room) BoardBrowser(makesSeat bool) (browser table.Player, err error) {
	err = r.Exclusively(func() error {
		if found := r.SeatsWhere(func(s *Seat) bool { return s.IsBoard }); len(found) > 0 {
			browser = found[0].Browser
			return nil
		}
		if browser = table.NewPlayer(); !makesSeat {
			return nil
		}
		board := lessons.Seat{Browser: browser, Name: "The board", SeatState: lessons.SeatState{IsBoard: true}}
		return r.SeatAll([]lessons.Seat{board}, 0)
	})
	return browser, err
}
