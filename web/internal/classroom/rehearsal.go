package classroom

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/random"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/table"
)

const (
	rehearsalSeats = 30
	// In a room with no cap, a simulated student stops here.
	rehearsalRounds = 50
)

// Rehearse seats the simulated students, once. They come with a prediction,
// and bet by themselves during the play stage.
func (r *Room) Rehearse() error {
	r.recounting.Lock() // or EndRehearsal could erase students that it has counted
	defer r.recounting.Unlock()
	return r.alone(func() error {
		if slices.ContainsFunc(r.everyone(), func(s Student) bool { return s.Simulated }) {
			return nil
		}
		newcomers := make([]ledger.Student, rehearsalSeats)
		for i := range newcomers {
			answer := []string{"yes", "no"}[random.Secure().IntN(2)]
			newcomers[i] = ledger.Student{Player: table.NewPlayer(), Simulated: true, Prediction: answer}
		}
		return r.seatAll(newcomers)
	})
}

// EndRehearsal erases the simulated students and their rounds.
func (r *Room) EndRehearsal(ctx context.Context) error {
	return r.recountWithout(ctx, func(s Student) bool { return s.Simulated || s.Removed }, func(c *recount) error {
		if err := r.ledger.DeleteSimulated(r.Code); err != nil {
			return err
		}
		r.change(func() {
			r.seats = slices.DeleteFunc(r.seats, func(s *seat) bool { return s.Simulated })
			maps.DeleteFunc(r.byPlayer, func(_ table.Player, s *seat) bool { return s.Simulated })
			r.adopt(c)
		})
		return nil
	})
}

// moveSimulated has each simulated student play a few rounds, at a pace that
// finishes in about ten seconds under most caps.
func (r *Room) moveSimulated(ctx context.Context) error {
	if stage, _ := r.Status(); stage != Play {
		return nil
	}
	rounds := r.Cap
	if rounds == 0 {
		rounds = rehearsalRounds
	}
	var group errgroup.Group
	for _, student := range r.everyone() {
		if student.Simulated && !student.Removed && !r.Finished(student) {
			due := min(rounds/20+random.Secure().IntN(2), 50, rounds-student.State.Rounds)
			group.Go(func() error { return r.playSimulated(ctx, student.Player, due) })
		}
	}
	return group.Wait()
}

func (r *Room) playSimulated(ctx context.Context, player table.Player, rounds int) error {
	for range rounds {
		err := r.shared(func() error {
			student, seated := r.Student(player)
			if !seated {
				return ErrNoSeat
			}
			return r.playOut(ctx, player, r.bet(student, strconv.Itoa(r.simulatedBet(student))))
		})
		if _, refused := errors.AsType[*games.Refusal](err); refused || errors.Is(err, ErrNoRoom) || errors.Is(err, ErrNoSeat) {
			return nil // the teacher has moved on, or the tokens have run out
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// simulatedBet is any number, or the student's own habitual small stake.
func (r *Room) simulatedBet(student Student) int {
	if r.Game.Numbered() {
		return random.Secure().IntN(len(r.bets))
	}
	return min(1+student.Seat%3, student.State.Balance)
}
