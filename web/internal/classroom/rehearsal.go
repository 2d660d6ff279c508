package classroom

import (
	"context"
	"errors"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/random"
	"github.com/longrun-casino/casino/web/internal/table"
	"github.com/longrun-casino/casino/web/model"
)

const (
	rehearsalSeats = 30
	// In a room with no cap, a simulated student stops here.
	rehearsalRounds = 50
)

func simulated(s *seat) bool { return s.Simulated }

// Rehearse seats the simulated students, once. They come with a prediction,
// and bet by themselves while bets are taken.
func (r *Room) Rehearse() error {
	return r.alone(func() error {
		if len(r.seatsWhere(simulated)) > 0 {
			return nil
		}
		newcomers := make([]model.Seat, rehearsalSeats)
		for i := range newcomers {
			answer := []string{"yes", "no"}[random.Secure().IntN(2)]
			newcomers[i] = model.Seat{Browser: model.NewPlayer(), Simulated: true, Prediction: answer}
		}
		return r.seatAll(newcomers, 0)
	})
}

// EndRehearsal erases the simulated students and their rounds. Unless a real
// student has played, the room starts again, ready for the class.
func (r *Room) EndRehearsal() error {
	err := r.alone(func() error {
		if len(r.seatsWhere(simulated)) == 0 {
			return nil
		}
		stage := r.stage
		if len(r.seatsWhere(func(s *seat) bool { return !s.Simulated && !s.Removed && s.state.Drawn() })) == 0 {
			stage = model.Join
		}
		if err := r.ledger.DeleteSimulated(r.Code, stage.String()); err != nil {
			return err
		}
		r.change(func() {
			r.stage, r.seats, r.nextSeat = stage, slices.DeleteFunc(r.seats, simulated), 0
			maps.DeleteFunc(r.byBrowser, func(_ model.Player, s *seat) bool { return s.Simulated })
			if len(r.seats) > 0 {
				r.nextSeat = r.seats[len(r.seats)-1].Number + 1
			}
		})
		return nil
	})
	if err != nil {
		return err
	}
	return r.ledger.Erase()
}

// moveSimulated has each simulated student play a few rounds, at a pace that
// finishes in about ten seconds under most caps.
func (r *Room) moveSimulated(ctx context.Context) error {
	rounds := r.terms.Cap
	if rounds == 0 {
		rounds = rehearsalRounds
	}
	err := r.shared(func() error {
		var group errgroup.Group
		for _, s := range r.seatsWhere(func(s *seat) bool {
			return r.stage.TakesBets() && s.Simulated && !s.Removed && s.state.Seated() && s.state.Rounds < rounds
		}) {
			if due := min(rounds/20+random.Secure().IntN(2), 50); due > 0 {
				group.Go(func() error {
					return r.playFor(ctx, s, func(state model.State) table.Wager {
						return table.Wager{Slip: r.simulatedSlip(s.Number, state.Balance), Times: min(due, rounds-state.Rounds)}
					})
				})
			}
		}
		return group.Wait()
	})
	if errors.Is(err, ErrDeleted) {
		return nil
	}
	return err
}

// simulatedSlip is the usual bet or any other, or where there is only one, the student's own habitual small stake.
func (r *Room) simulatedSlip(seat, balance int) games.Slip {
	bets := r.Rules.Bets
	if len(bets) == 1 {
		return games.Slip{{Bet: bets[0].Name, Stake: bets[0].Unit * min(1+seat%3, balance/bets[0].Unit)}}
	}
	if seat%2 == 0 {
		return r.Rules.Usual
	}
	bet := bets[random.Secure().IntN(len(bets))]
	return games.Slip{{Bet: bet.Name, Stake: bet.Unit}}
}
