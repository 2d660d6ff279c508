package lessons

import (
	"math/big"
	"slices"

	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/total"
)

// mostLines is how many students a board can show and stay readable.
const mostLines = 60

// Sample picks as many students' items as a board can show. It picks evenly by seat, which has nothing to do with luck.
func Sample[T any](items []T) []T { return sample(items, mostLines) }

func sample[T any](items []T, most int) []T {
	if len(items) <= most {
		return items
	}
	picked := make([]T, most)
	for i := range picked {
		picked[i] = items[i*len(items)/most]
	}
	return picked
}

// BalancePaths returns the balances, round by round, of a sample of the students on each fixed bet.
func BalancePaths(class Snapshot) [][][]sim.Point {
	groups := make([][][]sim.Point, max(len(class.FixedBets), 1))
	for i := range class.Records {
		group := class.Group(class.Students[i].Number)
		groups[group] = append(groups[group], class.Records[i].Path())
	}
	for i, paths := range groups {
		groups[i] = sample(paths, mostLines/len(groups))
	}
	return groups
}

// A Checkpoint is the class's net after some rounds, beside its exact expectation and its 95% band.
type Checkpoint struct {
	Rounds   int // of the whole class
	Net      stats.Observation
	PerToken stats.Observation
}

// Checkpoints follows the class's net as if every student played their first round together, then their second, and so
// on. That order needs no clock, and no replay when a student is removed.
func Checkpoints(class Snapshot) (checkpoints []Checkpoint) {
	stride, most := 1, 0
	for i := range class.Records {
		stride = max(stride, class.Records[i].Stride())
		most = max(most, class.Records[i].Rounds)
	}
	for rounds := stride; rounds < most; rounds += stride {
		checkpoints = append(checkpoints, checkpoint(class, rounds, total.PlottedTotals))
	}
	if most > 0 {
		checkpoints = append(checkpoints, checkpoint(class, most, total.PrintedTotals))
	}
	return checkpoints
}

func checkpoint(class Snapshot, roundsEach, exactTotals int) Checkpoint {
	var all Subtotal
	sums := make([]total.Sum, len(class.Records))
	for i := range class.Records {
		own := class.Records[i].After(roundsEach)
		all.Rounds += own.Rounds
		all.Staked += own.Staked
		all.Net += own.Net
		sums[i] = own.Sum
	}
	net := stats.NewObservation(all.Net, total.Sum{}.Plus(sums...), exactTotals)
	return Checkpoint{Rounds: all.Rounds, Net: net, PerToken: stats.PerUnit(net, all.Staked)}
}

// OtherRows sums up the last rows of a table, so that the table and their one summary row fit into maxRows.
func OtherRows(table stats.ExpectedValueTable, maxRows int) stats.OtherRows {
	if len(table.Rows) <= maxRows {
		return stats.OtherRows{From: len(table.Rows)}
	}
	others := stats.OtherRows{From: maxRows - 1, Count: new(big.Int), NetCases: new(big.Int)}
	for _, row := range table.Rows[others.From:] {
		others.Outcomes++
		others.Count.Add(others.Count, row.Count)
		others.NetCases.Add(others.NetCases, row.NetCases)
		others.WeightedSquare += row.WeightedSquare
	}
	return others
}

// LogSpaced lists counts from one to another, about evenly spaced on a logarithmic scale, with any that must be
// included.
func LogSpaced(from, to int, included ...int) []int {
	counts := append([]int{to}, included...)
	for count := float64(from); count < float64(to); count *= 1.2 {
		counts = append(counts, int(count))
	}
	slices.Sort(counts)
	return slices.Compact(counts)
}

// PerRound sets the nets of the rounds on a bet beside its odds.
func (t BetTally) PerRound() stats.SampleAndTheory {
	return stats.SampleAndTheory{
		Sample: stats.NewSample(t.Nets),
		Mu:     format.Float(t.Odds.ExpectedNet()),
		Sigma:  t.Odds.StandardDeviation(),
	}
}
