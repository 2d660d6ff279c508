package classroom

import (
	"context"
	"maps"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/roulette"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/luck"
	"github.com/longrun-casino/casino/web/internal/table"
)

// A bet is the odds of one number, worked out once for the room.
type bet struct {
	odds games.Odds
	one  luck.Total
}

func listBets(game table.Game, rules string) ([]bet, error) {
	bets := make([]bet, 1)
	if game.Numbered() {
		bets = make([]bet, roulette.Pockets)
	}
	for number := range bets {
		odds, err := game.Odds(rules, number)
		if err != nil {
			return nil, err
		}
		bets[number] = bet{odds, luck.OneToken(odds)}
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
	one := t.bets[round.Number].one
	record.Staked += round.Stake
	record.Expected += float64(round.Stake) * one.Mean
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
	tally.Exact.Add(one, round.Stake, 1)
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

// A counted holds a room's figures, as replayed from the ledger.
type counted struct {
	tally   Tally
	records map[table.Player]*Record
}

func (r *Room) recount(ctx context.Context, roster []ledger.Student) (counted, error) {
	c := counted{
		tally:   Tally{betsOn: map[int]int{}, stakedOn: map[int]int{}, seen: map[int]int{}},
		records: map[table.Player]*Record{},
	}
	removed := map[table.Player]bool{}
	for _, student := range roster {
		c.records[student.Player], removed[student.Player] = new(Record), student.Removed
	}
	err := r.ledger.ReplayRoom(ctx, r.Code, func(entry ledger.Entry) {
		if record := c.records[entry.Player]; record != nil {
			r.count(&c.tally, record, entry.Round, removed[entry.Player])
		}
	})
	return c, err
}

func (r *Room) adopt(c counted) {
	r.tally = c.tally
	for _, s := range r.seats {
		s.Record = *c.records[s.Player]
	}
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
