package catalog

import (
	"sync"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
)

// Experiments returns what lets a room run an experiment as it would a game. It is not among the games that [Names]
// lists, because nothing is bet.
func Experiments() Game { return experiments() }

var experiments = sync.OnceValue(func() Game {
	game := Game{name: "experiment", title: "Experiment"}
	for _, name := range custom.Experiments() {
		example, _ := custom.ParseExperiment(name) // the examples are valid
		game.rules = append(game.rules, experimentRules(example, RuleSet{Name: name}))
	}
	examples := game.rules
	game.readDesign = custom.ReadExperiment
	game.checkDesign = func(design custom.Design) (Rules, error) {
		e, err := custom.NewExperiment(design)
		if err != nil {
			return Rules{}, err
		}
		return exampleOr(examples, experimentRules(e, designedSet(e))), nil
	}
	return game
})

func experimentRules(e *custom.Experiment, set RuleSet) Rules {
	refusal := games.Refuse("bet", "An experiment has no bets.")
	set.Kind, set.Experiment, set.Designer = Experiment, e, "/experiment"
	set.Title, set.FullTitle = e.Title(), e.Title()
	return Rules{
		description: set,
		bets:        func() []games.Bet { return nil },
		parse:       func(string) (games.Slip, error) { return nil, refusal },
		odds:        func(games.Slip) (games.Odds, error) { return nil, refusal },
	}
}
