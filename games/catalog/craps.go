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
			Blurb: "One bet on two dice, with three versions of the rules. A small change decides who wins.",
		}),
		passLine(craps.Simple, RuleSet{Title: "Simple", FullTitle: "Simple craps"}),
		passLine(craps.Standard, RuleSet{Title: "Standard", FullTitle: "Standard craps"}),
		casinoCraps(),
	}}
}

func passLine(rules craps.Rules, set RuleSet) Rules {
	set.Name = string(rules)
	set.Kind = PassLine
	set.betName = func(string) string { return "the pass line" }
	lineOnly := lineBetOnly(set, rules.Odds)
	parse := lineOnly.parse
	lineOnly.parse = func(text string) (games.Slip, error) {
		slip, err := parse(text)
		if other, casinoErr := layout.ParseSlip(text); err != nil && casinoErr == nil && len(other) > 0 {
			err = games.Refuse("bet", "%s does not have that bet. Choose Casino craps for it.", set.FullTitle)
		}
		return slip, err
	}
	return lineOnly
}

func casinoCraps() Rules {
	sixAndEight := games.Slip{{Bet: "place-6", Stake: 6}, {Bet: "place-8", Stake: 6}}
	return Rules{
		description: RuleSet{
			Name: "casino", Kind: CrapsLayout, Title: "Casino", FullTitle: "Casino craps",
			Blurb:  "The full craps table, with every bet. It explains what happens after each roll.",
			Casino: true, Overlapping: true,
			Usual: games.Slip{{Bet: "pass", Stake: 1}},
			ReadySlips: []ReadySlip{
				{"Pass with odds", games.Slip{{Bet: "pass", Stake: 5}, {Bet: "pass-odds", Stake: games.MaxOdds}}},
				{"Place 6 and 8", sixAndEight},
				{
					"Iron cross",
					append(games.Slip{{Bet: "field", Stake: 5}, {Bet: "place-5", Stake: 5}}, sixAndEight...),
				},
			},
			betName: layout.BetName,
		},
		bets:       sync.OnceValue(layout.Bets),
		parse:      layout.ParseSlip,
		odds:       layout.Odds,
		edge:       layout.Edge,
		netPerRoll: layout.NetPerRoll,
	}
}
