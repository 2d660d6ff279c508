package longrun

import (
	"cmp"
	"math"
	"slices"

	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/total"
)

// An Expectation sets the class's rounds beside their exact odds.
type Expectation struct {
	// Table works out the most played bet. Bets with the same odds are counted as one.
	Table     stats.ExpectedValueTable
	OtherRows stats.OtherRows // the rows of the table that the board has no room for
	IsPooled  bool            // other bets with the same odds were played too

	Multiples   int     // how many times over that bet was staked
	OnThatBet   float64 // the expected net of those rounds
	OtherStaked int     // the tokens staked on all other bets
	OnOthers    float64 // their expected net

	Frequencies []stats.Frequency     // how often each net came on that bet
	PerRound    stats.SampleAndTheory // on that bet
	NotLosing   float64               // see [ChanceOfNotLosing]
	Checkpoints []lessons.Checkpoint
}

const rowsOnBoard = 9

// MostRows is the most rows that the board's table can have. It is known before the class plays, when handouts are
// printed. Students who put down several chips at once can make a bet with any number of outcomes.
func MostRows(plan *lessons.Base) int {
	if len(plan.FixedBets) > 0 || plan.Rules.StakeOnly {
		return min(len(plan.OddsOf(plan.UsualSlip())), rowsOnBoard)
	}
	if plan.OutsideOnly && plan.MaxStake > 0 && plan.MaxStake <= 2 {
		return 4 // each of two chips wins or loses
	}
	return rowsOnBoard
}

// NewExpectation works out the Reveal stage. Before any round has been played, it uses the room's usual bet.
func NewExpectation(class lessons.Snapshot) Expectation {
	base := class.Plan.Common()
	most := lessons.BetTally{Slip: base.UsualSlip(), Odds: base.OddsOf(base.UsualSlip())}
	pools := poolByOdds(class.Tally.Bets)
	if len(pools) > 0 {
		most = slices.MaxFunc(pools, func(a, b lessons.BetTally) int { return cmp.Compare(a.Rounds, b.Rounds) })
	}
	isWholePool := func(bet lessons.BetTally) bool {
		return slices.Equal(bet.Slip, most.Slip) && bet.Rounds == most.Rounds
	}
	e := Expectation{
		Table:       stats.NewExpectedValueTable(most.Slip, most.Odds),
		IsPooled:    len(pools) > 0 && !slices.ContainsFunc(class.Tally.Bets, isWholePool),
		Multiples:   most.Multiples,
		OnThatBet:   total.Of(most.Odds, most.Multiples).Mean(),
		OtherStaked: class.Staked - most.Multiples*most.Slip.Total(),
		Frequencies: stats.Frequencies(most.Odds, most.Nets),
		PerRound:    most.PerRound(),
		NotLosing:   ChanceOfNotLosing(class),
		Checkpoints: lessons.Checkpoints(class),
	}
	e.OtherRows = lessons.OtherRows(e.Table, rowsOnBoard)
	e.OnOthers = class.Expected - e.OnThatBet
	return e
}

// ChanceOfNotLosing is the chance that the bets which the class placed would add up to a net of 0 or more.
func ChanceOfNotLosing(class lessons.Snapshot) float64 {
	sums := make([]total.Sum, len(class.Records))
	for i := range class.Records {
		sums[i] = class.Records[i].Sum
	}
	return total.Sum{}.Plus(sums...).Distribution(total.PrintedTotals).Between(0, math.MaxInt)
}

// poolByOdds joins bets that have the same odds, under the slip of the first of them.
func poolByOdds(bets []lessons.BetTally) (pools []lessons.BetTally) {
	for _, bet := range bets {
		at := slices.IndexFunc(pools, func(pool lessons.BetTally) bool { return pool.Odds.SameAs(bet.Odds) })
		if at < 0 {
			at = len(pools)
			pools = append(pools, lessons.BetTally{Slip: bet.Slip, Odds: bet.Odds, Nets: map[int]int{}})
		}
		pools[at].Rounds += bet.Rounds
		pools[at].Multiples += bet.Multiples
		for net, count := range bet.Nets {
			pools[at].Nets[net] += count
		}
	}
	return pools
}
