package catalog

import (
	"fmt"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/roulette"
)

// A Bet is a game, its rules and a number, with the odds that they make.
type Bet struct {
	Game   Game
	Rules  string
	Number int // meaningful only in a numbered game
	Odds   games.Odds
}

// ParseBet reads a bet from what a person typed under the keys game, rules and
// number. The last two have defaults. Its errors are [*games.Refusal] values.
func ParseBet(typed map[string]string) (Bet, error) {
	game, err := Find(typed["game"])
	if err != nil {
		return Bet{}, err
	}
	bet := Bet{Game: game, Number: DefaultNumber}
	if bet.Rules, err = game.FindRules(typed["rules"]); err != nil {
		return Bet{}, err
	}
	if text, given := typed["number"]; given && game.numbered {
		if bet.Number, err = roulette.Numbers().Parse(text); err != nil {
			return Bet{}, err
		}
	} else if text != "" {
		return Bet{}, games.Refuse("number", "There is no number to choose at %s.", game.name)
	}
	bet.Odds, err = game.Odds(bet.Rules, bet.Number)
	return bet, err
}

// String names the bet, as in "craps, standard rules".
func (b Bet) String() string {
	if b.Game.numbered {
		return fmt.Sprintf("%s, number %d", b.Game.name, b.Number)
	}
	return fmt.Sprintf("%s, %s rules", b.Game.name, b.Rules)
}
