package scenes

import (
	"cmp"
	"math"
	"slices"

	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/total"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/model"
)

// A band is exact up to this many possible totals. One that is only a point on
// the chart's way gets less time, since the curve is within a pixel of it there.
const (
	finalTotals   = 1 << 16
	passingTotals = 1 << 12
)

// Theory works through the most played bet, and sets the class's net in its band.
// Before any round it has only the working of the usual bet.
func Theory(class classroom.Snapshot) model.Theory {
	most := class.Usual
	if pools := poolByOdds(class.Tally.Bets); len(pools) > 0 {
		most = slices.MaxFunc(pools, func(a, b classroom.BetTally) int { return cmp.Compare(a.Rounds, b.Rounds) })
	}
	theory := model.Theory{
		Working:     stats.NewExpectedValueTable(most.Slip, most.Odds),
		Multiples:   most.Multiples,
		OnIt:        total.Of(most.Odds, most.Multiples).Mean(),
		OtherStaked: class.Staked - most.Multiples*most.Slip.Total(),
		Frequencies: stats.Frequencies(most.Odds, most.Nets),
		Checkpoints: Checkpoints(class),
		NotLosing:   chanceOfNotLosing(class),
	}
	theory.Rest = rest(theory.Working, 9)
	theory.OnOthers = class.Expected - theory.OnIt
	theory.Pooled = len(class.Tally.Bets) > 0 &&
		!slices.ContainsFunc(class.Tally.Bets, func(bet classroom.BetTally) bool {
			return slices.Equal(bet.Slip, most.Slip) && bet.Rounds == most.Rounds
		})
	return theory
}

// chanceOfNotLosing is the chance that the bets which the class placed would add up to a net of 0 or more.
func chanceOfNotLosing(class classroom.Snapshot) float64 {
	sums := make([]total.Sum, len(class.Records))
	for i, record := range class.Records {
		sums[i] = record.Sum
	}
	return total.Sum{}.Plus(sums...).Distribution(finalTotals).Between(0, math.MaxInt)
}

// rest sums up the rows of a working that do not fit into so many, itself among them.
func rest(w stats.ExpectedValueTable, room int) stats.OtherRows {
	if len(w.Rows) <= room {
		return stats.OtherRows{From: len(w.Rows)}
	}
	rest := stats.OtherRows{From: room - 1}
	for _, row := range w.Rows[rest.From:] {
		rest.Outcomes, rest.Count, rest.NetCases, rest.WeightedSquare = rest.Outcomes+1, rest.Count+row.Count, rest.NetCases+row.NetCases, rest.WeightedSquare+row.WeightedSquare
	}
	return rest
}

// poolByOdds joins bets that have the same odds, under the first of them.
func poolByOdds(bets []classroom.BetTally) (pools []classroom.BetTally) {
	for _, bet := range bets {
		at := slices.IndexFunc(pools, func(pool classroom.BetTally) bool { return stats.SameOdds(pool.Odds, bet.Odds) })
		if at < 0 {
			at, pools = len(pools), append(pools, classroom.BetTally{Slip: bet.Slip, Odds: bet.Odds, Nets: map[int]int{}})
		}
		pools[at].Rounds += bet.Rounds
		pools[at].Multiples += bet.Multiples
		for net, count := range bet.Nets {
			pools[at].Nets[net] += count
		}
	}
	return pools
}

// Checkpoints follows the class's net as every student's rounds go by together.
// That needs no clock, and no replay when a student is removed.
func Checkpoints(class classroom.Snapshot) (checkpoints []model.Checkpoint) {
	stride, most := 1, 0
	for _, record := range class.Records {
		stride, most = max(stride, record.Stride()), max(most, record.Rounds)
	}
	for rounds := stride; rounds < most; rounds += stride {
		checkpoints = append(checkpoints, checkpoint(class, rounds, passingTotals))
	}
	if most > 0 {
		checkpoints = append(checkpoints, checkpoint(class, most, finalTotals))
	}
	return checkpoints
}

func checkpoint(class classroom.Snapshot, roundsEach, limit int) model.Checkpoint {
	var all classroom.Mark
	sums := make([]total.Sum, len(class.Records))
	for i, record := range class.Records {
		mark := record.After(roundsEach)
		all.Rounds, all.Staked, all.Net, sums[i] = all.Rounds+mark.Rounds, all.Staked+mark.Staked, all.Net+mark.Net, mark.Sum
	}
	net := stats.NewObservation(all.Net, total.Sum{}.Plus(sums...), limit)
	return model.Checkpoint{Rounds: all.Rounds, Net: net, PerToken: stats.PerUnit(net, all.Staked)}
}
