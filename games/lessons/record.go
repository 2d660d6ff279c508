package lessons

import (
	"math"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/games/total"
)

// A Subtotal is a student's totals after some rounds.
type Subtotal struct {
	Rounds, Staked, Net int
	Sum                 total.Sum // the bets that were made, from which the net's distribution follows
	Frequency           Frequency // under a [TrialPlan]
}

// A Record sums up one student's rounds, in a size that does not grow with them. A copy of it can be read while the
// student plays on.
type Record struct {
	Subtotal
	Wins      int
	LastStake int
	LastOdds  games.Odds
	Expected  float64 // the sum of the expected nets of the slips
	// FirstOutcomes has what was drawn in each of the first rounds, where a round draws one thing.
	FirstOutcomes []string

	squares        float64 // the sum of the squares of the rounds' nets
	startingTokens int
	balances       thinnedSeries[sim.Point]
	subtotals      thinnedSeries[Subtotal]
}

// NewRecord returns the record of a student who has not played.
func NewRecord(tokens int) Record {
	r := Record{startingTokens: tokens}
	r.balances.limit, r.subtotals.limit = 64, 24
	r.extendSeries()
	return r
}

// keptOutcomes bounds [Record.FirstOutcomes].
const keptOutcomes = 50

// Add counts a round. The odds are those of its slip, and oneRound is [total.Of] those odds for a single round. Both
// are empty at a table whose bets overlap, so the slip's expected net is given apart.
func (r *Record) Add(round table.Round, odds games.Odds, oneRound total.Sum, expected float64) {
	r.Expected += expected
	if len(round.Outcome) == 1 && len(r.FirstOutcomes) < keptOutcomes {
		r.FirstOutcomes = append(r.FirstOutcomes, round.Outcome[0])
	}
	r.LastStake, r.LastOdds = round.Slip.Total(), odds
	r.Rounds++
	r.Staked += r.LastStake
	r.Net += round.Net
	r.squares += float64(round.Net) * float64(round.Net)
	r.Sum = r.Sum.Plus(oneRound)
	if round.Net > 0 {
		r.Wins++
	}
	r.extendSeries()
}

func (r *Record) extendSeries() {
	r.balances.add(r.Rounds, r.latestBalance())
	r.subtotals.add(r.Rounds, r.Subtotal)
}

func (r *Record) latestBalance() sim.Point {
	return sim.Point{Bets: r.Rounds, Bankroll: r.startingTokens + r.Net}
}

// PerRound sets the nets of the student's rounds beside the theory. The student must have played. If their bets
// differed, μ and the variance are the averages over their rounds.
func (r *Record) PerRound() stats.SampleAndTheory {
	rounds := float64(r.Rounds)
	sample := stats.Sample{Size: r.Rounds, Mean: float64(r.Net) / rounds}
	if r.Rounds > 1 {
		sample.StandardDeviation = math.Sqrt(max(r.squares-rounds*sample.Mean*sample.Mean, 0) / (rounds - 1))
	}
	return stats.SampleAndTheory{
		Sample: sample,
		Mu:     r.Sum.Mean() / rounds,
		Sigma:  r.Sum.StandardDeviation() / math.Sqrt(rounds),
	}
}

// Path returns a bounded sample of the student's balances, from the first to the latest.
func (r *Record) Path() []sim.Point {
	path := slices.Clip(r.balances.points)
	if r.Rounds%r.balances.stride() == 0 {
		return path
	}
	return append(path, r.latestBalance())
}

// Stride is a power of two. The record has a subtotal at each multiple of that many rounds.
func (r *Record) Stride() int { return r.subtotals.stride() }

// After returns the subtotal at a multiple of the stride, or the latest one if the student stopped before that.
func (r *Record) After(rounds int) Subtotal {
	if rounds >= r.Rounds {
		return r.Subtotal
	}
	return r.subtotals.points[rounds/r.Stride()]
}

// A thinnedSeries keeps evenly spaced points of a series that may grow for ever. Whenever it passes its limit, it drops
// every other point. It only appends to its slice or replaces it, so a copy can be read while the original grows.
type thinnedSeries[T any] struct {
	limit    int
	points   []T // the point at index i is the one after i × stride rounds
	halvings int
}

// stride is the number of rounds between two points.
func (s *thinnedSeries[T]) stride() int { return 1 << s.halvings }

// add keeps the point after some rounds, if they are a multiple of the stride.
func (s *thinnedSeries[T]) add(rounds int, point T) {
	if rounds%s.stride() != 0 {
		return
	}
	s.points = append(s.points, point)
	if len(s.points) <= s.limit {
		return
	}
	half := make([]T, 0, s.limit+1)
	for i := 0; i < len(s.points); i += 2 {
		half = append(half, s.points[i])
	}
	s.points = half
	s.halvings++
}

// Totals sums up the rounds.
func (r *Record) Totals() Totals {
	return Totals{Rounds: r.Rounds, Wins: r.Wins, Staked: r.Staked, Net: r.Net, Expected: r.Expected}
}
