// Package studies chooses the figures that each game adds to its odds page.
package studies

import (
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/templates/analysis"
)

// A Study returns the figures for the game's own section of the odds page, for one of the game's rule sets.
type Study func(catalog.GameDescription, catalog.RuleSet) analysis.GameFigures

// EveryBet is the study that lists the smallest stake on each of the rule set's bets.
func EveryBet(_ catalog.GameDescription, rules catalog.RuleSet) analysis.GameFigures {
	tables := make([]stats.ExpectedValueTable, len(rules.Bets))
	for i, bet := range rules.Bets {
		tables[i] = stats.NewExpectedValueTable(games.Slip{{Bet: bet.Name, Stake: bet.Unit}}, bet.Odds)
	}
	return analysis.GameFigures{Every: tables}
}

// EveryNumber is [EveryBet] for a game whose bets are numbers. It also finds the numbers that lose least and most.
func EveryNumber(game catalog.GameDescription, rules catalog.RuleSet) analysis.GameFigures {
	figures := EveryBet(game, rules)
	figures.Best, figures.Worst = stats.BestAndWorst(figures.Every)
	return figures
}

// None is the study of a game whose view needs no figures besides its design.
func None(catalog.GameDescription, catalog.RuleSet) analysis.GameFigures {
	return analysis.GameFigures{}
}

// Compare is the study that compares the default bets of all the game's rule sets, lowest house edge first.
func Compare(game catalog.GameDescription, _ catalog.RuleSet) analysis.GameFigures {
	tables := make([]stats.ExpectedValueTable, len(game.RuleSets))
	for i, rules := range game.RuleSets {
		usual := slices.IndexFunc(
			rules.Bets,
			func(bet catalog.ListedBet) bool { return bet.Name == rules.Usual[0].Bet },
		)
		tables[i] = stats.NewExpectedValueTable(rules.Usual, rules.Bets[usual].Odds)
	}
	compared := make([]analysis.ComparedRules, len(tables))
	for i, cost := range stats.ExtraCosts(tables) {
		compared[i] = analysis.ComparedRules{ExpectedValueTable: tables[i], RuleSet: game.RuleSets[i], ExtraCost: cost}
	}
	slices.SortStableFunc(compared, func(a, b analysis.ComparedRules) int {
		return stats.CompareEdges(a.ExpectedValueTable, b.ExpectedValueTable)
	})
	return analysis.GameFigures{Compared: compared}
}

// PassLine is the study that compares the craps rule sets that have a single bet, and gives the probability tree of
// the chosen one.
func PassLine(game catalog.GameDescription, rules catalog.RuleSet) analysis.GameFigures {
	figures := analysis.GameFigures{Tree: stats.CrapsTree(craps.Rules(rules.Name))}
	for _, compared := range Compare(game, rules).Compared {
		crapsRules := craps.Rules(compared.RuleSet.Name)
		if slices.Contains(craps.RuleSets(), crapsRules) {
			compared.MeanRolls, _ = crapsRules.MeanRolls().Float64()
			figures.Compared = append(figures.Compared, compared)
		}
	}
	return figures
}
