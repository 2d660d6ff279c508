package analysis

import (
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/stats"
)

// A Study returns the figures for the game's own section of the odds page, for one of the game's rule sets.
type Study func(catalog.GameDescription, catalog.RuleSet) GameFigures

// StudyEveryBet is the study that lists the smallest stake on each of the rule set's bets.
func StudyEveryBet(_ catalog.GameDescription, rules catalog.RuleSet) GameFigures {
	tables := make([]stats.ExpectedValueTable, len(rules.Bets))
	for i, bet := range rules.Bets {
		tables[i] = stats.NewExpectedValueTable(games.Slip{{Bet: bet.Name, Stake: bet.Unit}}, bet.Odds)
	}
	return GameFigures{Every: tables}
}

// StudyEveryNumber is [StudyEveryBet] for a game whose bets are numbers. It also finds the numbers that lose least and most.
func StudyEveryNumber(game catalog.GameDescription, rules catalog.RuleSet) GameFigures {
	figures := StudyEveryBet(game, rules)
	figures.Best, figures.Worst = stats.BestAndWorst(figures.Every)
	return figures
}

// NoStudy is the study of a game whose view needs no figures besides its design.
func NoStudy(catalog.GameDescription, catalog.RuleSet) GameFigures {
	return GameFigures{}
}

// StudyCompare is the study that compares the default bets of all the game's rule sets, lowest house edge first.
func StudyCompare(game catalog.GameDescription, _ catalog.RuleSet) GameFigures {
	tables := make([]stats.ExpectedValueTable, len(game.RuleSets))
	for i, rules := range game.RuleSets {
		usual, _ := rules.FindBet(rules.Usual[0].Bet)
		tables[i] = stats.NewExpectedValueTable(rules.Usual, usual.Odds)
	}
	compared := make([]ComparedRules, len(tables))
	for i, cost := range stats.ExtraCosts(tables) {
		compared[i] = ComparedRules{ExpectedValueTable: tables[i], RuleSet: game.RuleSets[i], ExtraCost: cost}
	}
	slices.SortStableFunc(compared, func(a, b ComparedRules) int {
		return stats.CompareEdges(a.ExpectedValueTable, b.ExpectedValueTable)
	})
	return GameFigures{Compared: compared}
}

// StudyPassLine is the study that compares the craps rule sets that have a single bet, and gives the probability tree of
// the chosen one.
func StudyPassLine(game catalog.GameDescription, rules catalog.RuleSet) GameFigures {
	figures := GameFigures{Tree: stats.CrapsTree(craps.Rules(rules.Name))}
	for _, compared := range StudyCompare(game, rules).Compared {
		crapsRules := craps.Rules(compared.RuleSet.Name)
		if slices.Contains(craps.RuleSets(), crapsRules) {
			compared.MeanRolls, _ = crapsRules.MeanRolls().Float64()
			figures.Compared = append(figures.Compared, compared)
		}
	}
	return figures
}
