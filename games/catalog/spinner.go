package catalog

import (
	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/internal/slips"
	"github.com/longrun-casino/casino/games/spinner"
)

func spinners() Game {
	game := Game{name: "spinner", design: designed}
	for _, name := range spinner.Names() {
		rules, _ := designed(name)
		game.rules = append(game.rules, rules)
	}
	return game
}

func designed(typed string) (Rules, error) {
	design, err := spinner.Parse(typed)
	if err != nil {
		return Rules{}, err
	}
	spin := games.Chip{Bet: spinner.Bet, Stake: design.Price()}
	check := func(slip games.Slip) error {
		if len(slip) != 1 || slip[0] != spin {
			return games.Refuse("bet", "A spinner has one bet, at its price: %s.", games.Slip{spin})
		}
		return nil
	}
	return Rules{
		name: design.Name(), usual: games.Slip{spin},
		bets: func() []games.Bet { return []games.Bet{{Name: spin.Bet, Unit: spin.Stake, Odds: design.Odds()}} },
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
