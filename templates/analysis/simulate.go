package analysis

import (
	"maps"
	"net/url"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/templates/ui"
)

// An exampleQuestion is a card that links to a ready-made simulation.
type exampleQuestion struct{ title, answer, plan, query string }

var exampleQuestions = []exampleQuestion{
	{
		title:  "Does doubling up beat the house?",
		answer: "No. It wins a little very often, and loses everything now and then.",
		plan:   "Double your stake after each loss. Start with 63 tokens, and stop at 64.",
		query:  "game=roulette&rules=american&strategy=martingale&bankroll=63&goal=64",
	},
	{
		title:  "What if I keep doubling up?",
		answer: "The rare big loss is then no longer rare, and most players go broke.",
		plan:   "Double after each loss, and try to turn 100 tokens into 200.",
		query:  "game=roulette&rules=american&strategy=martingale&bankroll=100&goal=200",
	},
	{
		title:  "Does a gentler system do better?",
		answer: "No system changes the house edge. It changes only how much you bet in all.",
		plan:   "Add 1 to your stake after a loss, or never change it. Try to turn 20 into 40.",
		query:  "game=roulette&rules=american&bankroll=20&strategy=dalembert&versus-strategy=flat",
	},
	{
		title:  "Red, or a number?",
		answer: "They cost the same on average. A number has far bigger ups and downs.",
		plan:   "Start with 100 tokens, and play 100 spins on each bet.",
		query:  "game=roulette&rules=american&bankroll=100&goal=none&max-bets=100&versus=straight-17",
	},
	{
		title:  "Does the iron cross win?",
		answer: "No. One 7 takes back more than the other rolls have paid.",
		plan:   "These four craps bets pay on every roll except 7. Play them for 200 rolls.",
		query: "game=craps&rules=casino&bet=field:5+place-5:5+place-6:6+place-8:6" +
			"&bankroll=500&goal=none&max-bets=200",
	},
	{
		title:  "Can a 1.4% edge really matter?",
		answer: "Yes, because you pay it on every one of many bets.",
		plan:   "Bet 1 token a game at craps, and try to turn 50 into 100.",
		query:  "game=craps&rules=standard&bankroll=50&goal=100",
	},
	{
		title:  "Is one big bet better than many small ones?",
		answer: "Yes, if you must reach a goal, because you pay the edge only once.",
		plan:   "Bet all 50 tokens on one game of craps, to reach 100.",
		query:  "game=craps&rules=standard&strategy=bold&bankroll=50&goal=100",
	},
	{
		title:  "What does an evening at the slots cost?",
		answer: "About 1 token for every 18 spins.",
		plan:   "Start with 100 tokens, and spin the Bell machine 500 times.",
		query:  "game=slots&rules=bell&bankroll=100&goal=none&max-bets=500",
	},
	{
		title:  "What would a fair game look like?",
		answer: "One player in five gets there, and on average nobody gains or loses.",
		plan:   "Bet on a fair coin, and try to turn 20 tokens into 100.",
		query:  "game=coin&win=1/2&bankroll=20&goal=100",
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
		sim.Flat:       {"Flat", "always the same stake"},
		sim.Martingale: {"Martingale", "double after a loss"},
		sim.Bold:       {"Bold", "bet enough to reach the goal"},
		sim.DAlembert:  {"D’Alembert", "add one stake after a loss"},
		sim.Fibonacci:  {"Fibonacci", "1, 1, 2, 3, 5 as you lose"},
		sim.Paroli:     {"Paroli", "double after a win"},
		sim.Labouchere: {"Labouchère", "stakes come from a list"},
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

// question returns the example that the form asks, or the zero one if the visitor has changed it.
func (s Simulator) question() exampleQuestion {
	for _, q := range exampleQuestions {
		asked, _ := url.ParseQuery(q.query)
		sent := maps.Clone(s.Form.Typed)
		maps.DeleteFunc(sent, func(name string, _ []string) bool { return name == "seed" || name == "fresh" })
		if asked.Encode() == sent.Encode() {
			return q
		}
	}
	return exampleQuestion{}
}

// plainAnswer says in words whether a plan beats the house. It comes from the bet's exact odds, so luck cannot change it.
func (s simulation) plainAnswer() string {
	if s.ExactLoss == nil {
		return ""
	}
	text := [...]string{
		"This bet favours the player, so this plan gains on average.",
		"This bet is fair, so no plan gains or loses on average.",
		"This plan loses on average, as every plan does on this bet.",
	}[s.ExactLoss.Sign()+1]
	if s.Exact == nil || s.Job.Goal == 0 || s.Exact.ReachedGoal < 0.5 || s.ExactLoss.Sign() <= 0 ||
		s.Exact.Ruined < 1e-6 {
		return text
	}
	gain, runs := format.Whole(s.Job.Goal-s.Job.Bankroll), format.Decimal(1/s.Exact.Ruined, 0)
	return text + " It usually gains " + gain + ", but about 1 run in " + runs +
		" loses nearly everything, and that costs more than all the wins."
}
