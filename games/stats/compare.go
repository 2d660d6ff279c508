package stats

import (
	"math/big"
	"slices"
)

// An OddsGroup is a group of bets that have the same odds. The table is that of its first bet.
type OddsGroup struct {
	ExpectedValueTable
	Others int // the number of other bets in the group
}

// GroupByOdds groups the bets that have the same odds, in order of first appearance.
func GroupByOdds(bets []ExpectedValueTable) []OddsGroup {
	sameRow := func(a, b ExpectedValueRow) bool { return a.Net == b.Net && a.Count.Cmp(b.Count) == 0 }
	var groups []OddsGroup
	for _, bet := range bets {
		i := slices.IndexFunc(groups, func(g OddsGroup) bool { return slices.EqualFunc(g.Rows, bet.Rows, sameRow) })
		if i >= 0 {
			groups[i].Others++
		} else {
			groups = append(groups, OddsGroup{ExpectedValueTable: bet})
		}
	}
	return groups
}

// BestAndWorst returns the indexes of the bets with the highest expected value, and of those with the lowest. There
// must be at least one bet, and all must have the same number of cases.
func BestAndWorst(bets []ExpectedValueTable) (best, worst []int) {
	byNet := func(a, b ExpectedValueTable) int { return a.NetCases.Cmp(b.NetCases) }
	highest := slices.MaxFunc(bets, byNet)
	lowest := slices.MinFunc(bets, byNet)
	for i, bet := range bets {
		switch {
		case byNet(bet, highest) == 0:
			best = append(best, i)
		case byNet(bet, lowest) == 0:
			worst = append(worst, i)
		}
	}
	return best, worst
}

// ExtraCosts returns how much more of each token staked each bet loses than the cheapest bet that favours the house.
// Every element is nil if no bet favours the house.
func ExtraCosts(bets []ExpectedValueTable) []*big.Rat {
	var bestReturn *big.Rat
	for _, bet := range bets {
		if bet.Edge > 0 && (bestReturn == nil || bet.Return.Cmp(bestReturn) > 0) {
			bestReturn = bet.Return
		}
	}
	costs := make([]*big.Rat, len(bets))
	if bestReturn != nil {
		for i, bet := range bets {
			costs[i] = new(big.Rat).Sub(bestReturn, bet.Return)
		}
	}
	return costs
}

// CompareEdges orders bets from the lowest house edge, which is best for the player, to the highest.
func CompareEdges(a, b ExpectedValueTable) int { return a.ExactEdge.Cmp(b.ExactEdge) }
