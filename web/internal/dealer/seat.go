package dealer

import (
	"context"
	"slices"

	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/table"
)

const (
	chartedRounds = 100
	recentRounds  = 5
)

// A Seat is a table's state and the tail of its sitting. Its slices are never
// changed in place.
type Seat struct {
	table.State
	Balances []int         // before and after each of the latest rounds, oldest first
	Recent   []table.Round // oldest first

	BalanceBefore, NetBefore int // as they stood before the latest move
}

func freshSeat(state table.State) Seat {
	return Seat{
		State: state, Balances: []int{state.Brought + state.SittingNet()},
		BalanceBefore: state.Balance, NetBefore: state.SittingNet(),
	}
}

func (s Seat) after(state table.State, round *table.Round) Seat {
	if state.Began != s.Began {
		return freshSeat(state)
	}
	s.BalanceBefore, s.NetBefore = s.Balance, s.SittingNet()
	s.State = state
	if round != nil {
		s.Balances = keepLast(s.Balances, round.Balance, chartedRounds+1)
		s.Recent = keepLast(s.Recent, *round, recentRounds)
	}
	return s
}

func keepLast[T any](items []T, item T, most int) []T {
	return slices.Concat(items[max(len(items)+1-most, 0):], []T{item})
}

func readSeat(ctx context.Context, l *ledger.Ledger, key ledger.Key) (Seat, error) {
	state, err := l.Latest(ctx, key)
	if err != nil || state.Rounds == 0 {
		return freshSeat(state), err
	}
	entries, err := l.RoundsBefore(ctx, key, state.Step+1, min(state.Rounds, chartedRounds))
	seat := freshSeat(state)
	for i, entry := range entries {
		// A sitting carried on from a cookie has rounds that the ledger never saw.
		if entry.Step < state.Began || entry.Index != state.Rounds-i {
			break
		}
		seat.Balances = append(seat.Balances, entry.Balance-entry.Net)
		if i < recentRounds {
			seat.Recent = append(seat.Recent, entry.Round)
		}
	}
	slices.Reverse(seat.Balances)
	slices.Reverse(seat.Recent)
	return seat, err
}
