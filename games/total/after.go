package total

import (
	"math"

	"github.com/longrun-casino/casino/games"
)

// ExactTotals is the limit that [After] gives to [Sum.Distribution]. It covers
// over a billion rounds of a bet with two outcomes, in well under a second.
const ExactTotals = 1 << 19

// Rounds is the range of rounds that [After] takes.
func Rounds() games.Range {
	return games.Range{Field: "rounds", Name: "number of rounds", Min: 1, Max: 1_000_000_000}
}

// After returns the distribution of the total of some rounds of one bet, with no bankroll or goal.
func After(odds games.Odds, rounds int) Distribution {
	return Of(odds, rounds).Distribution(ExactTotals)
}

// Mean is the expected total.
func (d Distribution) Mean() float64 { return d.sum.Mean() }

// StandardDeviation is the spread of the total.
func (d Distribution) StandardDeviation() float64 { return d.sum.StandardDeviation() }

// Stride is the least distance between two totals that are possible.
func (d Distribution) Stride() int { return d.stride }

// Standing returns the chances of a total above, at and below 0, to ten decimal places.
func (d Distribution) Standing() (ahead, even, behind float64) {
	round := func(chance float64) float64 { return math.Round(chance*1e10) / 1e10 }
	return round(1 - d.AtMost(0)), round(d.AtMost(0) - d.AtMost(-1)), round(d.AtMost(-1))
}
