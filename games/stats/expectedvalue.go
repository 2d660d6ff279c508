package stats

import (
	"math/big"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
)

// An ExpectedValueTable shows, outcome by outcome, how a slip's expected value and variance are calculated. Its counts
// are big numbers, because a designed game can have more cases than an int holds.
type ExpectedValueTable struct {
	Slip     games.Slip
	Rows     []ExpectedValueRow
	Cases    *big.Int // the number of equally likely cases
	HitCases *big.Int // the number of cases in which the player gains
	NetCases *big.Int // the sum of the net over all cases, so that the expected value is NetCases/Cases
	// If the slip were played once for each case, Staked tokens would be bet and Returned tokens would come back.
	Staked, Returned *big.Int

	ExpectedNet, HitRate, Return, ExactEdge *big.Rat
	Variance                                *big.Rat
	Edge, StandardDeviation                 float64
}

// An ExpectedValueRow is one outcome's contribution to the expected value and to the variance.
type ExpectedValueRow struct {
	Label          string
	Net            int
	Count          *big.Int // the number of cases that end this way
	Chance         *big.Rat
	NetCases       *big.Int // Net × Count
	Deviation      float64  // Net minus the expected value
	Square         float64  // Deviation²
	WeightedSquare float64  // Square × Chance
}

// OtherRows sums up the last rows of an [ExpectedValueTable], for a board that has no room to list them all.
type OtherRows struct {
	From     int // the index of the first row that is not listed
	Outcomes int // the number of rows that are not listed, which is 0 if all fit

	// The remaining fields are the sums of those rows' fields of the same name.
	Count, NetCases *big.Int
	WeightedSquare  float64
}

// NewExpectedValueTable builds the table for a slip whose whole stake is at risk in every round.
func NewExpectedValueTable(slip games.Slip, odds games.Odds) ExpectedValueTable {
	return ExpectedValueTableOf(catalog.Bet{Slip: slip, Odds: odds, Edge: odds.EdgeOn(slip.Total())})
}

// ExpectedValueTableOf builds the table for a bet, and takes the house edge from it. The bet must have odds.
func ExpectedValueTableOf(bet catalog.Bet) ExpectedValueTable {
	odds := bet.Odds
	t := ExpectedValueTable{
		Slip:              bet.Slip,
		Cases:             odds.ExactCases(),
		HitCases:          odds.Total(func(net int) int { return min(max(net, 0), 1) }),
		NetCases:          odds.Total(func(net int) int { return net }),
		Staked:            odds.Total(func(int) int { return bet.Slip.Total() }),
		ExpectedNet:       odds.ExpectedNet(),
		HitRate:           odds.HitRate(),
		Return:            new(big.Rat).Sub(big.NewRat(1, 1), bet.Edge),
		ExactEdge:         bet.Edge,
		Variance:          odds.Variance(),
		StandardDeviation: odds.StandardDeviation(),
	}
	t.Edge, _ = bet.Edge.Float64()
	mean, _ := t.ExpectedNet.Float64()
	for _, outcome := range odds {
		deviation := float64(outcome.Net) - mean
		count := outcome.ExactCount()
		chance := new(big.Rat).SetFrac(count, t.Cases)
		weight, _ := chance.Float64()
		t.Rows = append(t.Rows, ExpectedValueRow{
			Label:          outcome.Label,
			Net:            outcome.Net,
			Count:          count,
			Chance:         chance,
			NetCases:       new(big.Int).Mul(count, big.NewInt(int64(outcome.Net))),
			Deviation:      deviation,
			Square:         deviation * deviation,
			WeightedSquare: deviation * deviation * weight,
		})
	}
	t.Returned = new(big.Int).Add(t.Staked, t.NetCases)
	return t
}
