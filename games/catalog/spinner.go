package catalog

import (
	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/internal/slips"
	"github.com/longrun-casino/casino/games/spinner"
)

func spinnerGame() Game {
	game := Game{name: "spinner", title: "Spinner", design: spinnerRules}
	for _, name := range spinner.Names() {
		rules, _ := spinnerRules(name)
		game.rules = append(game.rules, rules)
	}
	return game
}

// spinnerRules reads a design, or the name of a listed spinner.
func spinnerRules(typed string) (Rules, error) {
	design, err := spinner.Parse(typed)
	if err != nil {
		return Rules{}, err
	}
	spin := games.Chip{Bet: spinner.Bet, Stake: design.Price()}
	check := func(slip games.Slip) error {
		if len(slip) != 1 || slip[0] != spin {
			return games.Refuse("bet", "A spinner has no bets to choose. Each spin costs %d.", spin.Stake)
		}
		return nil
	}
	set := spinnerTitles(design.Name())
	set.Name = design.Name()
	set.Kind = Spinner
	set.Designer = "/design"
	set.StakeOnly = true
	set.Usual = games.Slip{spin}
	return Rules{
		description: set,
		bets:        func() []games.Bet { return []games.Bet{{Name: spin.Bet, Unit: spin.Stake, Odds: design.Odds()}} },
		parse: func(text string) (games.Slip, error) {
			slip, err := slips.Parse(text, func(name string) (string, error) { return name, nil })
			if err != nil {
				return nil, err
			}
			if len(slip) == 1 && slip[0].Stake == games.OneUnit {
				slip[0].Stake = spin.Stake
			}
			return slip, check(slip)
		},
		odds: func(slip games.Slip) (games.Odds, error) { return design.Odds(), check(slip) },
	}, nil
}

// spinnerTitles starts the description of a spinner.
func spinnerTitles(name string) RuleSet {
	switch name {
	case "fairground":
		return RuleSet{
			Title: "Fairground", FullTitle: "Fairground spinner",
			Blurb: "A wheel of prizes. Spin a ready one, or design your own and see if it is fair.",
		}
	case "chuck-a-luck":
		return RuleSet{Title: "Chuck-a-luck", FullTitle: "Chuck-a-luck spinner"}
	case "raffle":
		return RuleSet{Title: "Raffle", FullTitle: "Raffle spinner"}
	}
	return RuleSet{Title: "Your own", FullTitle: "Your own spinner", Designed: true}
}
