package catalog

import "github.com/longrun-casino/casino/games/slots"

func slotsGame() Game {
	descriptions := map[string]RuleSet{
		"classic": {
			Title: "Classic", FullTitle: "Classic slots",
			Blurb: "Three reels of 22 numbers. It hardly ever pays, just as the assignment says.",
		},
		"bell": {
			Title: "Bell", FullTitle: "Bell slots", Casino: true,
			Blurb: "A real mechanical machine, with its own strips of fruit, bells and sevens.",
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
