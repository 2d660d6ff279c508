package stats

import (
	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/total"
)

// An Observation is an observed figure, with its expected value and its 95% band. By chance alone, the figure falls
// outside the band from Low to High at most one time in twenty.
type Observation struct{ Observed, Expected, Low, High float64 }

// NewObservation compares an observed total with the distribution of sum. The limit is passed to
// [total.Sum.Distribution], and bounds the work of finding an exact band.
func NewObservation(observed int, sum total.Sum, limit int) Observation {
	low, high := sum.Distribution(limit).Band()
	return Observation{Observed: float64(observed), Expected: sum.Mean(), Low: float64(low), High: float64(high)}
}

// InBand reports whether the observed figure lies in its 95% band.
func (o Observation) InBand() bool { return o.Low <= o.Observed && o.Observed <= o.High }

// PerUnit divides every figure of an observation by a number of units, such as rounds or tokens staked.
func PerUnit(o Observation, units int) Observation {
	n := float64(units)
	return Observation{Observed: o.Observed / n, Expected: o.Expected / n, Low: o.Low / n, High: o.High / n}
}

// A Frequency is how often an outcome occurred, as a count and as a share of all rounds.
type Frequency struct {
	games.Outcome
	Count, Share Observation
}

// Frequencies returns the frequency of each outcome, given the number of rounds that ended with each net. It returns
// nil if there were no rounds.
func Frequencies(odds games.Odds, roundsByNet map[int]int) []Frequency {
	rounds := 0
	for _, count := range roundsByNet {
		rounds += count
	}
	if rounds == 0 {
		return nil
	}
	const limit = 1 << 16 // enough for an exact band up to tens of millions of rounds
	rows := make([]Frequency, len(odds))
	for i, outcome := range odds {
		// The outcome's count is the total of a bet that pays 1 when it occurs, and 0 otherwise.
		hit := games.Outcome{Net: 1, Count: outcome.Count}
		miss := games.Outcome{Count: odds.Cases() - outcome.Count}
		count := NewObservation(roundsByNet[outcome.Net], total.Of(games.NewOdds(hit, miss), rounds), limit)
		rows[i] = Frequency{Outcome: outcome, Count: count, Share: PerUnit(count, rounds)}
	}
	return rows
}
