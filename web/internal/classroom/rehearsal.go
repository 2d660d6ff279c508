package classroom

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/model"
)

const (
	rehearsalSeats = 30
	// In a room with no cap and no goal, a simulated student stops here.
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
			answer := []string{"yes", "no"}[luck(r.secrets.Seed, aWhim, i, 0).IntN(2)]
			newcomers[i] = model.Seat{Browser: table.NewPlayer(), Simulated: true, Prediction: answer}
		}
		return r.seatAll(newcomers, 0)
	})
}

func playedForReal(s *seat) bool { return !s.Simulated && !s.Removed && s.state.Drawn() }

// SecretSpoiled reports whether a rehearsal has shown the room's secret, after a real device played on that wheel.
func (r *Room) SecretSpoiled() bool {
	progress, _ := r.Status()
	shown := progress.FixedSeats > 0 || progress.Stage >= model.Reveal
	return r.secrets.Drawn && shown && len(r.seatsWhere(simulated)) > 0 && len(r.seatsWhere(playedForReal)) > 0
}

// EndRehearsal erases the simulated students and their rounds. If no real device has played, the room starts again
// with a new secret. Otherwise the room stays as it is, so that a real class loses nothing.
//
// The exception is a spoiled secret, which must not be used again. Unless keepWheel is set, the room then starts again,
// and the seats that played on the old wheel are removed from the class. Their rounds are not erased.
func (r *Room) EndRehearsal(keepWheel bool) error {
	if err := r.alone(func() error { return r.endRehearsal(keepWheel) }); err != nil {
		return err
	}
	return r.ledger.Erase()
}

func (r *Room) endRehearsal(keepWheel bool) error {
	if len(r.seatsWhere(simulated)) == 0 {
		return nil
	}
	progress, bias, nextSeat := r.progress, r.secrets.Bias, 0
	for _, s := range r.seatsWhere(func(s *seat) bool { return !s.Simulated }) {
		nextSeat = s.Number + 1
	}
	progress.FixedSeats = min(progress.FixedSeats, nextSeat)

	var setAside []model.Seat
	if played := r.seatsWhere(playedForReal); len(played) == 0 || r.SecretSpoiled() && !keepWheel {
		progress = model.Progress{Locked: progress.Locked}
		if r.secrets.Drawn {
			bias = drawBias(r.secrets.Seed, r.Rules.Pockets)
		}
		for _, s := range played {
			row := vacated(s.Seat) // so that its device can join again
			row.Removed = true
			setAside = append(setAside, row)
		}
	}
	if err := r.ledger.DeleteSimulated(r.Code, progress, bias, setAside); err != nil {
		return err
	}
	r.change(func() {
		r.progress, r.secrets.Bias, r.nextSeat, r.peers = progress, bias, nextSeat, nil
		r.seats = slices.DeleteFunc(r.seats, simulated)
		maps.DeleteFunc(r.byBrowser, func(_ table.Player, s *seat) bool { return s.Simulated })
		r.updateSeats(setAside...)
	})
	return nil
}

// moveSimulated has each simulated student play a few rounds, or vote.
func (r *Room) moveSimulated(ctx context.Context) error {
	err := r.shared(func() error {
		var group errgroup.Group
		for _, s := range r.seatsWhere(func(s *seat) bool { return r.progress.Stage.TakesBets() && s.Simulated && !s.Removed && r.playsOn(s) }) {
			group.Go(func() error {
				return r.playFor(ctx, s, func(state table.State) table.Wager { return r.simulatedWager(s.Number, state) })
			})
		}
		return group.Wait()
	})
	for _, s := range r.seatsWhere(func(s *seat) bool { return r.takesVotes() && s.Simulated && !s.Removed && s.Vote == "" }) {
		_ = r.Vote(s.Browser, []string{"yes", "no"}[luck(r.secrets.Seed, aWhim, s.Number, -1).IntN(2)]) // refused if the stage has just moved on
	}
	if errors.Is(err, ErrDeleted) {
		return nil
	}
	return err
}

func (r *Room) simulatedRounds() int {
	if r.terms.Goal > 0 {
		return cmp.Or(r.terms.Cap, math.MaxInt)
	}
	return cmp.Or(r.terms.Cap, rehearsalRounds)
}

func (r *Room) playsOn(s *seat) bool {
	return !r.finished(s.Number, s.state) && s.state.Rounds < r.simulatedRounds()
}

// simulatedWager keeps a pace that finishes in about ten seconds under most terms.
func (r *Room) simulatedWager(seat int, state table.State) table.Wager {
	whim, bets, rounds := luck(r.secrets.Seed, aWhim, seat, state.Step), r.Rules.Bets, r.simulatedRounds()
	wager := table.Wager{Slip: r.terms.SlipOf(seat), Times: min(max(rounds/20+whim.IntN(2), 1), 50, rounds-state.Rounds)}
	switch {
	case r.terms.Goal > 0: // timid, middling and bold by turns
		stake := min([]int{1, max(r.terms.Amount/4, 2), r.terms.Goal}[seat%3], r.mostStake(state))
		wager.Slip, wager.Times = games.Slip{{Bet: wager.Slip[0].Bet, Stake: stake}}, min([]int{50, 2, 1}[seat%3], rounds-state.Rounds)
	case wager.Slip != nil:
	case len(bets) == 1: // a habitual small stake, if the table has a choice of them
		stake := min(1+seat%3, state.Balance, cmp.Or(r.terms.MaxStake, math.MaxInt))
		if wager.Slip = (games.Slip{{Bet: bets[0].Name, Stake: stake}}); !r.takes(wager.Slip) {
			wager.Slip = r.Rules.Usual
		}
	case seat%2 == 0:
		wager.Slip = r.Rules.Usual
	case r.terms.OutsideOnly:
		bet := r.Rules.OutsideBets[whim.IntN(len(r.Rules.OutsideBets))]
		stake := min(1+whim.IntN(outsideStake), state.Balance, cmp.Or(r.terms.MaxStake, outsideStake))
		wager.Slip = games.Slip{{Bet: bet, Stake: stake}}
	default:
		bet := bets[whim.IntN(len(bets))]
		wager.Slip = games.Slip{{Bet: bet.Name, Stake: bet.Unit}}
	}
	return wager
}

func (r *Room) takes(slip games.Slip) bool {
	_, err := r.Rules.Odds(slip)
	return err == nil
}
