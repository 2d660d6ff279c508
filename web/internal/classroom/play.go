package classroom

import (
	"cmp"
	"context"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/model"
)

func (r *Room) tableOf(s *seat) dealer.Table {
	return dealer.Table{Key: ledger.Key{Place: r.Code, Player: s.Player}, Game: r.Game, Known: r.opening}
}

// Sitting returns a browser's table as it stands.
func (r *Room) Sitting(ctx context.Context, browser table.Player) (table.Sitting, error) {
	s, err := r.seatOf(browser)
	if err != nil {
		return table.Sitting{}, err
	}
	return r.dealer.Sitting(ctx, r.tableOf(s))
}

// A Press is a student's request to play.
type Press struct {
	Post   table.Post
	Rounds int // that it may play, if that is more than one
	// Wager is called only if the post's step is the current one.
	Wager func(seat int, _ table.State) (table.Wager, error)
}

// Play makes a student's spins or rolls. Its results are those of [dealer.Dealer.Make].
func (r *Room) Play(ctx context.Context, browser table.Player, press Press) (reply dealer.Reply, err error) {
	err = r.shared(func() error {
		s, err := r.seatOf(browser)
		if err == nil {
			reply, err = r.play(ctx, s, press)
		}
		return err
	})
	return reply, err
}

// play passes a press to the dealer, and counts what it settles. The gate must be held.
func (r *Room) play(ctx context.Context, s *seat, press Press) (dealer.Reply, error) {
	allow := func(state table.State, wager table.Wager) error {
		return r.allow(r.progress.Stage, model.Seat{Number: s.Number, Removed: s.Removed && !press.Post.ByHouse}, state, wager)
	}
	move := func(state table.State) (table.Result, error) {
		wager, unreadable := press.Wager(s.Number, state)
		if err := cmp.Or(allow(state, table.Wager{}), unreadable); err != nil {
			return table.Result{}, err
		}
		result, err := r.Rules.Play(state, wager, table.House{Source: r.sourceOf(s.Number), Allow: allow})
		result.Trials = nil // the odds pages show solo play alone
		return result, err
	}
	committed := func(result table.Result) { r.settle(s, result) }
	return r.dealer.Make(ctx, dealer.Request{Table: r.tableOf(s), Post: press.Post, Rounds: press.Rounds, Move: move, Committed: committed})
}

func (r *Room) allow(stage model.Stage, seat model.Seat, state table.State, wager table.Wager) error {
	if reason := r.Barrier(stage, seat, state); reason != "" {
		return games.Refuse("", "%s", reason)
	}
	return r.checkSlip(state, wager.Slip)
}

func (r *Room) settle(s *seat, result table.Result) {
	r.change(func() {
		s.state = result.State
		for _, round := range result.Rounds {
			r.count(s, round)
		}
	})
}

// playFor makes the server's own move for a student.
func (r *Room) playFor(ctx context.Context, s *seat, wager func(table.State) table.Wager) error {
	reply, err := r.play(ctx, s, Press{
		Post:  table.Post{ByHouse: true},
		Wager: func(_ int, state table.State) (table.Wager, error) { return wager(state), nil },
	})
	return cmp.Or(err, reply.Refusal)
}

// Barrier says why a student cannot spin or roll at a stage, or "" if they can.
func (r *Room) Barrier(stage model.Stage, seat model.Seat, state table.State) string {
	switch {
	case seat.Removed:
		return "Your teacher has taken you out of this room."
	case state.Open():
		return ""
	case !stage.Admits():
		return "This room is closed."
	case stage.ShowsResults():
		return "Play is paused."
	case !stage.TakesBets():
		return "Play has not started yet."
	case state.Phase == table.BrokeBank:
		return "You have broken the bank."
	case state.Ended():
		return "You have no tokens left."
	case r.reached(state):
		return "You have reached the goal."
	case state.Balance < r.terms.SlipOf(seat.Number).Total():
		return "You have too few tokens left for your bet."
	case r.finished(seat.Number, state):
		return "You have played all your rounds."
	}
	return ""
}

func (r *Room) reached(state table.State) bool {
	return r.terms.Goal > 0 && state.Balance >= r.terms.Goal
}

func (r *Room) finished(seat int, state table.State) bool {
	return state.Ended() || r.reached(state) || state.Worth() < r.terms.SlipOf(seat).Total() || r.terms.Cap > 0 && state.Rounds >= r.terms.Cap
}
