package classroom

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/dustin/go-humanize"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/table"
)

// MaxSeats is the cap on one room's students, removed and simulated ones included.
const MaxSeats = 2_000

// ErrNoSeat means that a player has not joined the room.
var ErrNoSeat = errors.New("no seat in this room")

// A Student is a seat and how it has gone.
type Student struct {
	ledger.Student
	Record
	State table.State
}

type seat struct {
	Student
	saving sync.Mutex // keeps memory in the ledger's order when a prediction is sent twice
}

// Student returns a player's seat, if they have one.
func (r *Room) Student(player table.Player) (_ Student, seated bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if s := r.byPlayer[player]; s != nil {
		return s.Student, true
	}
	return Student{}, false
}

func (r *Room) everyone() []Student {
	r.mu.Lock()
	defer r.mu.Unlock()
	students := make([]Student, len(r.seats))
	for i, s := range r.seats {
		students[i] = s.Student
	}
	return students
}

// Refusal says why a newcomer cannot join, or returns nil if they can.
func (r *Room) Refusal() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.refuseSeats(1)
}

func (r *Room) refuseSeats(count int) error {
	switch {
	case r.stage == Closed:
		return games.Refuse("", "Room %s is closed. Ask your teacher for a new code.", r.Code)
	case r.nextSeat+count > MaxSeats:
		return games.Refuse("", "Room %s is full: it has %s seats. Ask your teacher to open another.", r.Code, humanize.Comma(MaxSeats))
	}
	return nil
}

// Join gives a player a seat, unless they have one.
func (r *Room) Join(player table.Player) error {
	return r.shared(func() error {
		_, err, _ := r.joining.Do(string(player[:]), func() (any, error) {
			if _, seated := r.Student(player); seated {
				return nil, nil
			}
			return nil, r.seatAll([]ledger.Student{{Player: player}})
		})
		return err
	})
}

// seatAll numbers and names newcomers, then records them. The gate must be held.
func (r *Room) seatAll(newcomers []ledger.Student) error {
	r.mu.Lock()
	first, err := r.nextSeat, r.refuseSeats(len(newcomers))
	if err == nil {
		r.nextSeat += len(newcomers)
	}
	r.mu.Unlock()
	if err != nil {
		return err
	}
	for i := range newcomers {
		newcomers[i].Seat, newcomers[i].Name = first+i, friendlyName(r.Code, first+i)
	}
	// The commit runs unlocked, so that a class arriving together shares it.
	if err := r.ledger.SaveStudents(r.Code, newcomers...); err != nil {
		r.change(func() {
			if r.nextSeat == first+len(newcomers) {
				r.nextSeat = first // or retries on a full disk would use up the room's seats
			}
		})
		return err
	}
	r.change(func() {
		for _, student := range newcomers {
			r.addSeat(student)
		}
	})
	return nil
}

func (r *Room) addSeat(student ledger.Student) *seat {
	s := &seat{Student: Student{Student: student, State: r.opening}}
	at, _ := slices.BinarySearchFunc(r.seats, student.Seat, func(s *seat, number int) int { return s.Seat - number })
	r.seats, r.byPlayer[student.Player] = slices.Insert(r.seats, at, s), s
	r.nextSeat = max(r.nextSeat, student.Seat+1)
	return s
}

// Predict records a student's typed answer to "Will you be ahead at the end?".
func (r *Room) Predict(player table.Player, typed string) error {
	answer, err := games.Choice{Field: "ahead", Name: "answer", Options: []string{"yes", "no"}}.Parse(typed)
	if err != nil {
		return err
	}
	return r.shared(func() error {
		r.mu.Lock()
		s := r.byPlayer[player]
		r.mu.Unlock()
		if s == nil {
			return ErrNoSeat
		}
		s.saving.Lock()
		defer s.saving.Unlock()
		student, _ := r.Student(player)
		if student.Prediction == answer {
			return nil
		}
		if r.stage != Predict || student.Removed {
			return games.Refuse("", "Predictions are not being taken now.")
		}
		if len(student.State.Draws) > 0 {
			return games.Refuse("", "You have already played, so it is too late to predict.")
		}
		student.Prediction = answer
		if err := r.ledger.SaveStudents(r.Code, student.Student); err != nil {
			return err
		}
		r.change(func() { s.Prediction = answer })
		return nil
	})
}

// SetRemoved takes a seat out of play and out of the class's figures, or puts
// it back. Nothing is erased.
func (r *Room) SetRemoved(ctx context.Context, seatNumber int, removed bool) error {
	leftOut := func(s Student) bool { return s.Seat == seatNumber && removed || s.Seat != seatNumber && s.Removed }
	return r.recountWithout(ctx, leftOut, func(c *recount) error {
		roster := r.everyone()
		at := slices.IndexFunc(roster, func(s Student) bool { return s.Seat == seatNumber })
		if at < 0 {
			return games.Refuse("seat", "This room has no such seat.")
		}
		roster[at].Removed = c.students[roster[at].Player].Removed
		if err := r.ledger.SaveStudents(r.Code, roster[at].Student); err != nil {
			return err
		}
		r.change(func() { r.adopt(c) })
		return nil
	})
}
