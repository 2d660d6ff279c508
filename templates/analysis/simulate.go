package analysis

import (
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/templates/ui"
)

// An exampleQuestion is a card that links to a ready-made simulation.
type exampleQuestion struct{ title, plan, query string }

var exampleQuestions = []exampleQuestion{
	{
		title: "Does doubling up beat the house?",
		plan:  "Double after each loss, from 63 tokens until 64.",
		query: "game=coin&win=18/38&strategy=martingale&bankroll=63&goal=64",
	},
	{
		title: "What if I keep doubling up?",
		plan:  "The same system, until 100 tokens become 200.",
		query: "game=coin&win=18/38&strategy=martingale&bankroll=100&goal=200",
	},
	{
		title: "Does a gentler system do better?",
		plan:  "D’Alembert beside flat play on red, from 20 to 40.",
		query: "game=roulette&rules=american&bankroll=20&strategy=dalembert&versus-strategy=flat",
	},
	{
		title: "Red, or a number?",
		plan:  "100 spins of each, from 100 tokens.",
		query: "game=roulette&rules=american&bankroll=100&goal=none&max-bets=100&versus=straight-17",
	},
	{
		title: "Does the iron cross win?",
		plan:  "It is paid on every roll but 7. Keep it working for 200 rolls.",
		query: "game=craps&rules=casino&bet=field:5+place-5:5+place-6:6+place-8:6" +
			"&bankroll=500&goal=none&max-bets=200",
	},
	{
		title: "Can a 1.4% edge really matter?",
		plan:  "One token a game at casino craps, from 50 to 100.",
		query: "game=craps&rules=standard&bankroll=50&goal=100",
	},
	{
		title: "Is one big bet better than many small ones?",
		plan:  "The same craps, staking all that the goal needs.",
		query: "game=craps&rules=standard&strategy=bold&bankroll=50&goal=100",
	},
	{
		title: "Where does an evening at the slots end?",
		plan:  "500 spins of the Bell machine, from 100 tokens.",
		query: "game=slots&rules=bell&bankroll=100&goal=none&max-bets=500",
	},
	{
		title: "What would a fair game look like?",
		plan:  "A true coin, from 20 tokens to 100.",
		query: "game=coin&win=1/2&bankroll=20&goal=100",
	},
}

func gameOptions(s Simulator) (options []ui.Option) {
	for _, game := range s.Games {
		options = append(options, ui.Option{Value: game.Name, Label: game.Title})
	}
	return append(options, ui.Option{Value: sim.Coin, Label: "Coin"})
}

// ruleOptions returns the rule sets of the chosen game. The coin has none.
func ruleOptions(s Simulator) []ui.Option {
	for _, game := range s.Games {
		if game.Name == s.RuleSet.Game {
			return ui.RuleOptions(game.RuleSets, s.RuleSet)
		}
	}
	return nil
}

// describeStrategy returns a betting system's name, and its rule in a few words.
func describeStrategy(strategy sim.Strategy) (name, rule string) {
	descriptions := map[sim.Strategy]struct{ name, rule string }{
		sim.Flat:       {"Flat", "always the base stake"},
		sim.Martingale: {"Martingale", "double after a loss"},
		sim.Bold:       {"Bold", "all that the goal needs"},
		sim.DAlembert:  {"D’Alembert", "one more after a loss"},
		sim.Fibonacci:  {"Fibonacci", "1, 1, 2, 3, 5 as you lose"},
		sim.Paroli:     {"Paroli", "double after a win"},
		sim.Labouchere: {"Labouchère", "cross off a list"},
	}
	d := descriptions[strategy]
	return d.name, d.rule
}

func strategyOptions() (options []ui.Option) {
	for _, strategy := range sim.Strategies() {
		name, rule := describeStrategy(strategy)
		options = append(options, ui.Option{Value: string(strategy), Label: name + ": " + rule})
	}
	return options
}

// anyChanged reports whether any of the fields has a value that is neither blank nor its default.
func anyChanged(form ui.Form, fields ...string) bool {
	return slices.ContainsFunc(fields, func(field string) bool {
		typed := games.Normalize(form.Typed.Get(field))
		return typed != "" && typed != sim.Defaults()[field]
	})
}

// betFieldName returns the name of the field in which the game's bet is chosen.
func betFieldName(s Simulator, game string) string {
	switch {
	case game == sim.Coin:
		return "win"
	case s.Form.Typed.Get("number") != "" && s.RuleSet.Pockets != nil:
		return "number"
	}
	return "bet"
}

// exampleBet returns the notation of one of the rule set's bets, to use as an example in a label.
func exampleBet(rules catalog.RuleSet) string {
	if len(rules.Bets) == 0 {
		return "red"
	}
	return rules.Bets[len(rules.Bets)/5].Name
}
