package classroom

import (
	"maps"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/roulette"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/web/internal/luck"
	"github.com/longrun-casino/casino/web/internal/table"
)

// listBets works out the odds of each number once for the room.
func listBets(game table.Game, rules string) (bets []games.Odds, err error) {
	bets = make([]games.Odds, 1)
	if game.Numbered() {
		bets = make([]games.Odds, roulette.Pockets)
	}
	for number := range bets {
		if bets[number], err = game.Odds(rules, number); err != nil {
			return nil, err
		}
	}
	return bets, nil
}

// A Record sums up one student's rounds.
type Record struct {
	Staked, Wins int
	Expected     float64 // the sum of the expected nets of the bets placed
	path         thinned[sim.Point]
}

// A Checkpoint is the class's totals after some number of bets.
type Checkpoint struct {
	Bets, Staked, Net int
	Exact             luck.Total
}

// A Tally sums up the class's rounds, in a size that does not grow with them.
type Tally struct {
	Checkpoint
	betsOn, stakedOn map[int]int // by number
	seen             map[int]int // by net for each token
	checkpoints      thinned[Checkpoint]
}

// count adds a round to a student's record and, unless they have been removed,
// to the class's tally.
func (t Terms) count(tally *Tally, record *Record, round table.Round, removed bool) {
	odds := t.bets[round.Number]
	record.Staked += round.Stake
	record.Expected += luck.Expected(odds, round.Stake)
	if round.Net > 0 {
		record.Wins++
	}
	record.path.add(sim.Point{Bets: round.Index, Bankroll: round.Balance})
	if removed {
		return
	}
	tally.Bets++
	tally.Staked += round.Stake
	tally.Net += round.Net
	tally.Exact.Add(odds, round.Stake)
	tally.betsOn[round.Number]++
	tally.stakedOn[round.Number] += round.Stake
	tally.seen[round.Net/round.Stake]++
	tally.checkpoints.add(tally.Checkpoint)
}

func (t Tally) clone() Tally {
	t.betsOn, t.stakedOn, t.seen = maps.Clone(t.betsOn), maps.Clone(t.stakedOn), maps.Clone(t.seen)
	return t
}

// Checkpoints returns a bounded series of the class's totals, ending with the latest.
func (t Tally) Checkpoints() []Checkpoint { return t.checkpoints.items() }

// Path returns a bounded series of a student's balances, from the first to the latest.
func (s Student) Path() []sim.Point {
	return append([]sim.Point{{Bankroll: s.State.Brought}}, s.path.items()...)
}

// A thinned keeps evenly spaced items of an endless series, and the latest. It
// only appends to its slice or replaces it, so a copy can be read safely.
type thinned[T any] struct {
	kept     []T
	latest   T
	count    int
	halvings int
}

const mostKept = 64

func (t *thinned[T]) add(item T) {
	t.latest = item
	if t.count++; t.count%(1<<t.halvings) != 0 {
		return
	}
	if t.kept = append(t.kept, item); len(t.kept) == mostKept {
		half := make([]T, 0, mostKept)
		for i := 1; i < mostKept; i += 2 {
			half = append(half, t.kept[i])
		}
		t.kept = half
		t.halvings++
	}
}

func (t *thinned[T]) items() []T {
	if t.count%(1<<t.halvings) == 0 {
		return slices.Clip(t.kept)
	}
	return append(slices.Clip(t.kept), t.latest)
}
