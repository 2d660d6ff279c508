// Package studies adds each game's own figures to its odds page.
package studies

import (
	"math/big"
	"slices"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/templates/analysis"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/spinner"
	"github.com/longrun-casino/casino/games/table"
)

// A Study adds a game's own figures to its odds page.
type Study func(*analysis.Odds)

// EveryBet works out one unit of each of the rule set's bets.
func EveryBet(page *analysis.Odds) {
	var kinds []games.Odds
	for _, bet := range page.RuleSet.Bets {
		w := stats.Work(games.Slip{{Bet: bet.Name, Stake: bet.Unit}}, bet.Odds)
		page.Every = append(page.Every, w)
		if at := slices.IndexFunc(kinds, func(odds games.Odds) bool { return stats.SameOdds(odds, bet.Odds) }); at >= 0 {
			page.Kinds[at].Alike++
		} else {
			kinds, page.Kinds = append(kinds, bet.Odds), append(page.Kinds, w)
		}
	}
}

// EveryNumber also finds the numbers that lose least and most.
func EveryNumber(page *analysis.Odds) {
	EveryBet(page)
	byNet := func(a, b stats.ExpectedValueTable) int { return a.NetCases - b.NetCases }
	best, worst := slices.MaxFunc(page.Every, byNet), slices.MinFunc(page.Every, byNet)
	for number, bet := range page.Every {
		switch bet.NetCases {
		case best.NetCases:
			page.Best = append(page.Best, number)
		case worst.NetCases:
			page.Worst = append(page.Worst, number)
		}
	}
}

// FairPrice says what a spinner would cost if neither side had an edge.
func FairPrice(page *analysis.Odds) {
	design, _ := spinner.Parse(page.RuleSet.Name) // it was checked when it was chosen
	page.FairPrice = design.FairPrice()
}

// Compare works out the usual bet of each of the game's rule sets.
func Compare(page *analysis.Odds) {
	var cheapest *big.Rat
	for _, rules := range page.Game.RuleSets {
		at := slices.IndexFunc(rules.Bets, func(bet catalog.ListedBet) bool { return bet.Name == rules.Usual[0].Bet })
		w := stats.Work(rules.Usual, rules.Bets[at].Odds)
		if w.Edge > 0 && (cheapest == nil || w.Return.Cmp(cheapest) > 0) {
			cheapest = w.Return
		}
		page.Compared = append(page.Compared, analysis.ComparedRules{ExpectedValueTable: w, RuleSet: rules})
	}
	for i := 0; cheapest != nil && i < len(page.Compared); i++ {
		page.Compared[i].Costlier = new(big.Rat).Sub(cheapest, page.Compared[i].Return)
	}
}

// PassLine compares the craps rule sets, and grows this one's probability tree.
func PassLine(page *analysis.Odds) {
	Compare(page)
	page.Compared = slices.DeleteFunc(page.Compared, func(c analysis.ComparedRules) bool {
		return !slices.Contains(craps.RuleSets(), craps.Rules(c.RuleSet.Name))
	})
	for i, compared := range page.Compared {
		page.Compared[i].MeanRolls, _ = craps.Rules(compared.RuleSet.Name).MeanRolls().Float64()
	}
	branches := craps.Rules(page.RuleSet.Name).Tree()
	slices.SortStableFunc(branches, func(a, b craps.Branch) int { return int(b.Verdict - a.Verdict) })
	for _, branch := range branches {
		at := slices.IndexFunc(page.Tree, func(l analysis.TreeBranch) bool { return l.Win.Cmp(branch.Win) == 0 })
		if at < 0 {
			at = len(page.Tree)
			page.Tree = append(page.Tree, analysis.TreeBranch{Decided: branch.Verdict.Decided(), Win: branch.Win, Lose: new(big.Rat).Sub(big.NewRat(1, 1), branch.Win)})
		}
		limb := &page.Tree[at]
		limb.Sums, limb.Ways = append(limb.Sums, branch.Sum), limb.Ways+branch.Ways
		limb.Product = new(big.Rat).Mul(big.NewRat(int64(limb.Ways), 36), limb.Win)
	}
}

// Poolable lists, in their lowest terms, a slip and every single bet with the very same odds.
func Poolable(rules *table.Rules, least games.Slip, odds games.Odds) []string {
	slips := []string{least.String()}
	for _, bet := range rules.Bets {
		if stats.SameOdds(bet.Odds, odds) {
			slips = append(slips, games.Slip{{Bet: bet.Name, Stake: bet.Unit}}.String())
		}
	}
	return slips
}
