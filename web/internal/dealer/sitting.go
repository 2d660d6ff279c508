package dealer

import (
	"context"
	"slices"

	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/ledger"
)

const (
	chartedRounds = 100
	recentRounds  = 12
)

func freshSitting(game *table.Game, state table.State) table.Sitting {
	now := game.Figures(state)
	return table.Sitting{State: state, Balances: []int{state.Worth()}, Before: now, Now: now}
}

func after(game *table.Game, s table.Sitting, result table.Result) table.Sitting {
	if result.State.Began != s.Began {
		return freshSitting(game, result.State)
	}
	s.Before, s.Now, s.State = s.Now, game.Figures(result.State), result.State
	if len(result.Rounds) > 0 {
		balances := make([]int, len(result.Rounds))
		for i, round := range result.Rounds {
			balances[i] = round.Balance
		}
		s.Balances = keepLast(s.Balances, balances, charted(s.State)+1)
		s.Recent = keepLast(s.Recent, result.Rounds[max(len(result.Rounds)-recentRounds, 0):], recentRounds)
	}
	return s
}

// charted is the rounds to chart, which take in the whole of a series.
func charted(s table.State) int { return max(chartedRounds, s.Series.Played) }

func keepLast[T any](items, added []T, most int) []T {
	items = append(items, added...) // past the end of every copy that has been handed out, so those stay whole
	return items[max(len(items)-most, 0):]
}

func readSitting(ctx context.Context, l *ledger.Ledger, at Table) (table.Sitting, error) {
	stored, err := l.Latest(ctx, at.Key)
	if err != nil {
		return table.Sitting{}, err
	}
	state, err := at.Game.Decode(stored)
	sitting := freshSitting(at.Game, state)
	if err != nil || state.Rounds == 0 {
		return sitting, err
	}
	entries, err := l.RoundsBefore(ctx, at.Key, state.Step+1, min(state.Rounds, charted(state)))
	for i, entry := range entries {
		// A sitting carried on from a cookie has rounds that the ledger never saw.
		if entry.Step < state.Began || entry.Index != state.Rounds-i {
			break
		}
		sitting.Balances = append(sitting.Balances, entry.Balance-entry.Net)
		if i < recentRounds {
			sitting.Recent = append(sitting.Recent, entry.Round)
		}
	}
	slices.Reverse(sitting.Balances)
	slices.Reverse(sitting.Recent)
	return sitting, err
}
