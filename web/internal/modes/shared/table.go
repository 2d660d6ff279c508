// Package shared is the mode of a room in which one spin or roll settles everybody.
package shared

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/random"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/state/classroom"
	"github.com/longrun-casino/casino/web/internal/state/dealer"
	"github.com/longrun-casino/casino/web/internal/state/ledger"
)

// A Table is a room's one wheel or pair of dice. It changes only inside both Exclusively and Change, so either of the
// room's locks is enough to read it.
type Table struct {
	classroom.OwnTables
	draws     lessons.SharedDraws
	generator *random.C // where a seeded room's stream has got to
	drawnAt   time.Time // of the latest draw, or zero after a restart

	// prepared has the odds of each seat's waiting chips, so that a spin for the whole room need not work them out. It
	// needs the lock on the room's memory.
	prepared map[*classroom.Seat]*classroom.PlayedBet
}

// New returns the mode for a room.
func New(room *classroom.Room) classroom.Mode { return NewTable(room) }

// NewTable is [New] for a mode that embeds the table.
func NewTable(room *classroom.Room) *Table {
	return &Table{OwnTables: classroom.OwnTables{Room: room}, prepared: map[*classroom.Seat]*classroom.PlayedBet{}}
}

// Of returns a room's shared table, or refuses if it has none.
func Of(room *classroom.Room) (*Table, error) {
	if t, ok := room.Mode.(interface{ table() *Table }); ok {
		return t.table(), nil
	}
	return nil, games.Refuse("", "This room has no shared table.")
}

func (t *Table) table() *Table { return t }

// Play refuses, because nobody makes a draw of their own.
func (t *Table) Play(ctx context.Context, s *classroom.Seat, post table.Post, in table.BetInput) (dealer.Reply, error) {
	return t.Room.Move(ctx, s, post, in, func(table.State) (table.Result, error) {
		return table.Result{}, games.Refuse("", "Everybody shares one table here. Put down your chips, and wait.")
	})
}

// stateAtTable is a seat's state with the room's point, which has moved on if the player sat some rolls out.
func (t *Table) stateAtTable(s *classroom.Seat) table.State {
	state := s.State
	state.Point = t.draws.Point()
	return state
}

// WhyNotBet says why a seat cannot take part in a round, or returns nil.
func (t *Table) WhyNotBet(s *classroom.Seat, round int) error {
	room := t.Room.Current()
	switch reason := cmp.Or(room.WhyNotDraw(), room.WhyNotPlay(s.Seat, t.stateAtTable(s))); {
	case round < room.NextRound():
		return TooLate(round)
	case round > room.NextRound():
		return games.Refuse("round", "Round %d is not open. The next round is %d.", round, room.NextRound())
	case reason != "":
		return games.Refuse("", "%s", reason)
	}
	return nil
}

// TooLate refuses chips for a round that has been drawn.
func TooLate(round int) error {
	return games.Refuse("round", "No more bets: your last change came too late for round %d.", round)
}

// PutChips replaces a player's chips for a round, which must be the next one.
func (t *Table) PutChips(browser table.Player, round int, in table.BetInput) error {
	return t.Room.AtSeat(browser, func(s *classroom.Seat) error {
		room, state := t.Room.Current(), t.stateAtTable(s)
		wager, err := t.Room.Rules.CheckChips(state, in)
		if err := cmp.Or(t.WhyNotBet(s, round), err, room.Plan.CheckSlip(state, wager.Slip)); err != nil {
			return err
		}
		row := s.Seat
		row.Shared.Chips = lessons.Chips{Round: round, Wager: wager}
		if row.Shared.Chips.String() == s.ChipsFor(round).String() {
			return nil
		}
		row.Shared.Ready = 0
		bet := classroom.NewPlayedBet(t.Room.Rules, wager.Slip)
		return t.Room.SaveAnd(classroom.ChangeTo(row, nil), func() { t.prepared[s] = bet })
	})
}

// Draw draws a round and settles every seat, unless that round has been drawn. The caller must be inside Exclusively.
func (t *Table) Draw(round int) error {
	switch room := t.Room.Current(); {
	case round < room.NextRound():
		return nil
	case round > room.NextRound():
		return games.Refuse("round", "Round %d cannot be drawn yet. The next round is %d.", round, room.NextRound())
	case room.WhyNotDraw() != "":
		return games.Refuse("", "%s", room.WhyNotDraw())
	}
	return t.drawForAll(time.Now())
}

// drawForAll makes one draw, and commits it with every seat's result. The draw is shown as made at a time, or not shown
// if that is zero. The caller must be inside Exclusively.
func (t *Table) drawForAll(shownAt time.Time) error {
	r, source := t.Room, random.Secure()
	if t.generator != nil {
		source = new(*t.generator) // a copy, so that a draw which is not stored does not move the stream on
	}
	round, draw := r.Current().NextRound(), r.Rules.Draw(t.draws.Point(), source)
	results, layout := map[*classroom.Seat]table.Result{}, lessons.Stakes{}
	for _, s := range r.Seats() {
		wager, state := s.ChipsFor(round).Wager, s.State
		if s.Removed {
			wager = table.Wager{} // only the chips that are already on the table are played
		} else {
			layout.AddWager(state.Riding, wager)
		}
		if len(wager.Slip) == 0 && !state.Open() {
			continue
		}
		state.Step = lessons.StepOfRound(round) - 1
		result, err := r.Rules.Settle(state, wager, draw)
		if err != nil {
			return fmt.Errorf("seat %d could not be settled: %w", s.Number, err)
		}
		results[s] = result
	}
	return t.Commit(&ledger.SharedDraw{Room: r.Code, Round: round, Numbers: draw.Numbers}, results, func() {
		t.addDraw(draw)
		t.draws.LastLayout, t.drawnAt = layout, shownAt
	})
}

// Commit stores some seats' results in one transaction, with the draw that settled them if there was one. It then makes
// an edit to the room's memory, and applies the results at the same instant.
func (t *Table) Commit(draw *ledger.SharedDraw, results map[*classroom.Seat]table.Result, edit func()) error {
	r, moves := t.Room, make([]ledger.Move, 0, len(results))
	for s, result := range results {
		moves = append(moves, ledger.Move{Key: r.KeyOf(s), Result: result})
	}
	if err := r.Dealer.MakeTogether(r.Game, draw, moves); err != nil {
		return err
	}
	r.Change(func() {
		edit()
		for _, s := range r.Seats() { // in order, so that sums of fractions come out the same each time
			if result, played := results[s]; played {
				r.Apply(s, result)
			}
		}
	})
	return nil
}

// Close returns the waiting chips and those that may be taken down, and rolls until the rest are settled. If it is
// interrupted, calling it again carries on.
func (t *Table) Close(context.Context) error {
	r, results := t.Room, map[*classroom.Seat]table.Result{}
	var notes ledger.Change
	for _, s := range r.Seats() {
		after, changed := r.Rules.TakeDownAll(t.stateAtTable(s))
		if changed {
			after.Step++
			results[s] = table.Result{State: after}
		}
		row, waiting := s.Seat, s.ChipsFor(r.Current().NextRound()).Slip.Total()
		row.Shared.Chips = lessons.Chips{}
		row.Shared.Returned, row.Shared.RolledOut = after.Balance-s.State.Balance+waiting, after.Riding.Total()
		notes.Seats = append(notes.Seats, row)
	}
	err := r.Save(notes)
	if err == nil {
		err = t.Commit(nil, results, func() {})
	}
	for err == nil && slices.ContainsFunc(r.Seats(), func(s *classroom.Seat) bool { return s.State.Open() }) {
		err = t.drawForAll(time.Time{})
	}
	return err
}

// Rehearse puts chips down for the simulated students who have none. A refusal leaves that student out of the round.
func (t *Table) Rehearse(context.Context) error {
	room := t.Room.Describe()
	var group sync.WaitGroup
	for _, browser := range t.Room.SimulatedBrowsers() {
		student, _, _ := t.Room.Student(browser)
		if round := room.NextRound(); room.Stage.TakesBets && student.ChipsFor(round).IsEmpty() && student.Balance > 0 {
			slip := room.Plan.SimulatedWager(student.Number, table.State{Step: round, Balance: student.Balance}).Slip
			group.Go(func() { _ = t.PutChips(browser, round, table.BetInput{Bet: slip.String()}) })
		}
	}
	group.Wait()
	return nil
}
