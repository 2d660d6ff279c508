package classroom

import (
	"cmp"
	"context"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/ledger"
)

func (r *Room) tableOf(s *seat) dealer.Table {
	return dealer.Table{Key: ledger.Key{Place: r.Code, Player: s.Player}, Game: r.Game, Known: r.startingState}
}

// Sitting returns a browser's table as it stands.
func (r *Room) Sitting(ctx context.Context, browser table.Player) (table.Sitting, error) {
	s, err := r.seatOf(browser)
	if err != nil {
		return table.Sitting{}, err
	}
	return r.dealer.Sitting(ctx, r.tableOf(s))
}

// Play makes a student's spins or rolls. Its results are those of [dealer.Dealer.Make].
func (r *Room) Play(
	ctx context.Context,
	browser table.Player,
	post table.Post,
	in table.BetInput,
) (reply dealer.Reply, err error) {
	rounds, _ := in.Rounds() // a bad number is refused when the wager is read
	err = r.asStudent(func() error {
		s, err := r.seatOf(browser)
		if err != nil {
			return err
		}
		read := func(state table.State) (table.Wager, error) { return r.current.Plan.ReadWager(s.Number, state, in) }
		reply, err = r.play(ctx, s, dealer.Request{Post: post, Rounds: rounds}, read)
		return err
	})
	return reply, err
}

// playFor makes a wager on a student's behalf. The caller must hold actionLock.
func (r *Room) playFor(ctx context.Context, s *seat, wager func(table.State) table.Wager) error {
	read := func(state table.State) (table.Wager, error) { return wager(state), nil }
	reply, err := r.play(ctx, s, dealer.Request{Post: table.Post{ByHouse: true}}, read)
	return cmp.Or(err, reply.Refusal)
}

// play completes a request, passes it to the dealer, and counts the rounds that it settles. The dealer calls readWager
// only if the request is for the seat's current step. The caller must hold actionLock.
func (r *Room) play(
	ctx context.Context,
	s *seat,
	request dealer.Request,
	readWager func(table.State) (table.Wager, error),
) (dealer.Reply, error) {
	// The server may finish the game of a student who has been removed.
	player := lessons.Seat{Number: s.Number, Removed: s.Removed && !request.Post.ByHouse}
	request.Table = r.tableOf(s)
	request.Move = func(state table.State) (table.Result, error) {
		if reason := r.current.WhyNotPlay(player, state); reason != "" {
			return table.Result{}, games.Refuse("", "%s", reason)
		}
		wager, err := readWager(state)
		if err != nil {
			return table.Result{}, err
		}
		return r.playWager(player, state, wager)
	}
	request.Committed = func(result table.Result) { r.settle(s, result) }
	return r.dealer.Make(ctx, request)
}

// playWager plays a wager with the lesson's draws, and under its limits.
func (r *Room) playWager(player lessons.Seat, state table.State, wager table.Wager) (table.Result, error) {
	result, err := r.Rules.Play(state, wager, table.House{
		Source: func(state *table.State) games.Source { return r.current.Plan.Draws(player.Number, state.Step) },
		Allow:  func(state table.State, wager table.Wager) error { return r.current.CheckWager(player, state, wager) },
	})
	result.Trials = nil // the odds pages count only what is played alone
	return result, err
}

func (r *Room) settle(s *seat, result table.Result) { r.change(func() { r.apply(s, result) }) }

// apply brings a seat up to date with a move that has been stored. The caller must hold mu.
func (r *Room) apply(s *seat, result table.Result) {
	s.state = result.State
	for _, round := range result.Rounds {
		r.count(s, result.State.Rules, round)
	}
}
