package catalog

import "github.com/longrun-casino/casino/games/slots"

func slotsGame() Game {
	descriptions := map[string]RuleSet{
		"classic": {
			Title: "Classic", FullTitle: "Classic slots",
			Blurb: "Three reels of 22 numbers. It comes from a programming assignment, and hardly ever pays.",
		},
		"bell": {
			Title: "Bell", FullTitle: "Bell slots", Casino: true,
			Blurb: "A copy of a real slot machine, with fruit, bells and sevens on its reels.",
		},
	}
	game := Game{name: "slots", title: "Slots"}
	for _, machine := range slots.Machines() {
		set := descriptions[machine.Name()]
		set.Name = machine.Name()
		set.Kind = Slots
		game.rules = append(game.rules, lineBetOnly(set, machine.Odds))
	}
	return game
}
