package catalog

import (
	"sync"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/layout"
)

func crapsGame() Game {
	return Game{name: "craps", title: "Craps", rules: []Rules{
		passLine(craps.Setpoint, RuleSet{
			Title: "Setpoint", FullTitle: "Setpoint craps",
			Blurb: "Two dice for even money, under three sets of rules. One small change decides who wins.",
		}),
		passLine(craps.Simple, RuleSet{Title: "Simple", FullTitle: "Simple craps"}),
		passLine(craps.Standard, RuleSet{Title: "Standard", FullTitle: "Standard craps"}),
		casinoCraps(),
	}}
}

func passLine(rules craps.Rules, set RuleSet) Rules {
	set.Name = string(rules)
	set.Kind = PassLine
	return lineBetOnly(set, rules.Odds)
}

func casinoCraps() Rules {
	return Rules{
		description: RuleSet{
			Name: "casino", Kind: CrapsLayout, Title: "Casino", FullTitle: "Casino craps",
			Blurb:  "The whole layout: the line, odds, come, place bets and the rest. Each spot explains itself.",
			Casino: true, Overlapping: true,
			Usual: games.Slip{{Bet: "pass", Stake: 1}},
		},
		bets:       sync.OnceValue(layout.Bets),
		parse:      layout.ParseSlip,
		odds:       layout.Odds,
		edge:       layout.Edge,
		netPerRoll: layout.NetPerRoll,
	}
}
