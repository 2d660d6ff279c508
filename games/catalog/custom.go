package catalog

import (
	"cmp"
	"fmt"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/games/internal/slips"
)

func customGame() Game {
	game := Game{name: "custom", title: "Custom"}
	for i, name := range custom.Examples() {
		design, unreadable := custom.ReadDesign(name)
		example, invalid := custom.New(design)
		if err := cmp.Or(unreadable, invalid); err != nil {
			panic(fmt.Errorf("the example game %q, in games/custom/examples: %w", name, err))
		}
		set := RuleSet{Name: name, Title: example.Title(), FullTitle: example.Title()}
		if i == 0 {
			set.Blurb = "Games made from dice, coins, cards, bags and reels. Play a ready one, or design your own."
		}
		game.rules = append(game.rules, designedRules(example, set))
	}
	examples := game.rules
	game.readDesign = custom.ReadDesign
	game.checkDesign = func(design custom.Design) (Rules, error) {
		checked, err := custom.New(design)
		if err != nil {
			return Rules{}, err
		}
		set := designedSet(checked.Experiment)
		set.Title, set.FullTitle = checked.Title(), checked.Title()
		return exampleOr(examples, designedRules(checked, set)), nil
	}
	return game
}

// designedSet begins the description of rules that a person wrote.
func designedSet(e *custom.Experiment) RuleSet {
	return RuleSet{Name: e.Digest(), Link: e.Design().JSON(), Designed: true}
}

// exampleOr returns the example that is the same as some designed rules, or else those rules.
func exampleOr(examples []Rules, rules Rules) Rules {
	for _, example := range examples {
		if example.description.Experiment.Digest() == rules.Name() {
			return example
		}
	}
	return rules
}

// designedRules completes the rules of a spinner or a custom game, whose only bet is to pay the price.
func designedRules(design *custom.Game, set RuleSet) Rules {
	price := games.Chip{Bet: custom.Bet, Stake: design.Price()}
	check := func(slip games.Slip) error {
		if len(slip) != 1 || slip[0] != price {
			return games.Refuse("bet", "This game has no bets to choose. Each round costs %d.", price.Stake)
		}
		return nil
	}
	set.Kind, set.Design, set.Experiment = Custom, design, design.Experiment
	set.Designer = "/design"
	set.StakeOnly = true
	set.Usual = games.Slip{price}
	return Rules{
		description: set,
		bets:        func() []games.Bet { return []games.Bet{{Name: price.Bet, Unit: price.Stake, Odds: design.Odds()}} },
		parse: func(text string) (games.Slip, error) {
			slip, err := slips.Parse(text, func(name string) (string, error) { return name, nil })
			if err != nil {
				return nil, err
			}
			if len(slip) == 1 && slip[0].Stake == games.OneUnit {
				slip[0].Stake = price.Stake
			}
			return slip, check(slip)
		},
		odds: func(slip games.Slip) (games.Odds, error) { return design.Odds(), check(slip) },
	}
}
