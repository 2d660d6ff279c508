// Package stats works out the figures of the odds pages, which boards share.
package stats

import (
	"math/big"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/total"
)

// NewExpectedValueTable derives a slip's figures from its odds.
func NewExpectedValueTable(slip games.Slip, odds games.Odds) ExpectedValueTable {
	return ExpectedValueTableOf(catalog.Bet{Slip: slip, Odds: odds, Edge: odds.EdgeOn(slip.Total())})
}

// ExpectedValueTableOf is [NewExpectedValueTable] for a bet that knows its edge.
func ExpectedValueTableOf(bet catalog.Bet) ExpectedValueTable {
	slip, odds := bet.Slip, bet.Odds
	w := ExpectedValueTable{
		Slip: slip, Cases: odds.Cases(),
		ExpectedNet: odds.ExpectedNet(), HitRate: odds.HitRate(), StandardDeviation: odds.StandardDeviation(),
	}
	mean, _ := w.ExpectedNet.Float64()
	w.Variance = odds.Variance()
	for _, outcome := range odds {
		gap := float64(outcome.Net) - mean
		netCases := outcome.Net * outcome.Count
		if w.NetCases += netCases; outcome.Net > 0 {
			w.HitCases += outcome.Count
		}
		w.Rows = append(w.Rows, ExpectedValueRow{
			Outcome: outcome, NetCases: netCases,
			Deviation: gap, Square: gap * gap, WeightedSquare: gap * gap * float64(outcome.Count) / float64(w.Cases),
			Chance: big.NewRat(int64(outcome.Count), int64(w.Cases)), Product: big.NewRat(int64(netCases), int64(w.Cases)),
		})
	}
	w.ExactEdge, w.Return = bet.Edge, new(big.Rat).Sub(big.NewRat(1, 1), bet.Edge)
	w.Staked, w.Returned = w.Cases*slip.Total(), w.Cases*slip.Total()+w.NetCases
	w.Edge, _ = w.ExactEdge.Float64()
	return w
}

// SameOdds reports whether two bets have the same nets with the same chances,
// so that their rounds can be pooled and their bands stay exact.
func SameOdds(a, b games.Odds) bool {
	return slices.EqualFunc(a, b, func(a, b games.Outcome) bool { return a.Net == b.Net && a.Count == b.Count })
}

// Frequencies sets the counts seen of each net beside its odds. It is empty when nothing was seen.
func Frequencies(odds games.Odds, seen map[int]int) []Frequency {
	rounds := 0
	for _, count := range seen {
		rounds += count
	}
	if rounds == 0 {
		return nil
	}
	const limit = 1 << 16 // a count of hits is exact to tens of millions of rounds
	rows := make([]Frequency, len(odds))
	for i, outcome := range odds {
		hits := total.Of(games.NewOdds(games.Outcome{Net: 1, Count: outcome.Count}, games.Outcome{Count: odds.Cases() - outcome.Count}), rounds)
		count := NewObservation(seen[outcome.Net], hits, limit)
		rows[i] = Frequency{Outcome: outcome, Count: count, Share: PerUnit(count, rounds)}
	}
	return rows
}

// NewObservation sets an observed total beside its mean and 95% band. The limit is that of [total.Sum.Distribution].
func NewObservation(observed int, sum total.Sum, limit int) Observation {
	low, high := sum.Distribution(limit).Band()
	return Observation{Observed: float64(observed), Expected: sum.Mean(), Low: float64(low), High: float64(high)}
}

// PerUnit divides a total and its band by a count.
func PerUnit(b Observation, count int) Observation {
	n := float64(count)
	return Observation{Observed: b.Observed / n, Expected: b.Expected / n, Low: b.Low / n, High: b.High / n}
}
