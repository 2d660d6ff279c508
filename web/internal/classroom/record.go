package classroom

import (
	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/games/total"
)

// A Mark is a student's totals after some rounds, and the bets that made them.
type Mark struct {
	Rounds, Staked, Net int
	Sum                 total.Sum
}

// A Record sums up one student's rounds, in a size that does not grow with
// them. A copy can be read while the student plays on.
type Record struct {
	Mark
	Wins      int
	LastStake int
	LastOdds  games.Odds

	brought int
	path    trail[sim.Point]
	marks   trail[Mark]
}

func newRecord(brought int) Record {
	record := Record{brought: brought, path: trail[sim.Point]{most: 64}, marks: trail[Mark]{most: 24}}
	record.leaveTrail()
	return record
}

func (r *Record) add(round table.Round, bet *bet) {
	r.LastStake, r.LastOdds = round.Slip.Total(), bet.odds
	r.Mark = Mark{r.Rounds + 1, r.Staked + r.LastStake, r.Net + round.Net, r.Sum.Plus(bet.sum)}
	if round.Net > 0 {
		r.Wins++
	}
	r.leaveTrail()
}

func (r *Record) leaveTrail() {
	r.path.add(r.Rounds, r.now())
	r.marks.add(r.Rounds, r.Mark)
}

func (r *Record) now() sim.Point { return sim.Point{Bets: r.Rounds, Bankroll: r.brought + r.Net} }

// Path returns a bounded series of the student's balances, from the first to the latest.
func (r Record) Path() []sim.Point {
	if r.Rounds%r.path.stride() == 0 {
		return r.path.kept()
	}
	return append(r.path.kept(), r.now())
}

// Stride is a power of two. The record has a mark at each multiple of it.
func (r Record) Stride() int { return r.marks.stride() }

// After returns the mark at a multiple of the stride, or the latest if the student stopped before it.
func (r Record) After(rounds int) Mark {
	if rounds >= r.Rounds {
		return r.Mark
	}
	return r.marks.kept()[rounds/r.Stride()]
}
