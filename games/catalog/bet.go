package catalog

import (
	"fmt"

	"github.com/longrun-casino/casino/games"
)

// A Bet is a slip under one of a game's rule sets, with the odds that it has.
type Bet struct {
	Game   Game
	Rules  string
	Number int // meaningful only in a numbered game
	Odds   games.Odds
	Slip   games.Slip
}

// ParseBet reads a bet from what a person typed under the keys game, rules and
// number. The last two have defaults. Its errors are [*games.Refusal] values.
func ParseBet(typed map[string]string) (Bet, error) {
	game, err := Find(typed["game"])
	if err != nil {
		return Bet{}, err
	}
	rules, err := game.Rules(typed["rules"])
	if err != nil {
		return Bet{}, err
	}
	bet := Bet{Game: game, Rules: rules.name, Number: DefaultNumber, Slip: rules.Usual()}
	if text, given := typed["number"]; given && game.numbered {
		if bet.Slip, bet.Number, err = rules.onNumber(text); err != nil {
			return Bet{}, err
		}
	} else if text != "" {
		return Bet{}, games.Refuse("number", "There is no number to choose at %s.", game.name)
	}
	bet.Odds, err = rules.Odds(bet.Slip)
	return bet, err
}

// String names the bet, as in "craps, standard rules".
func (b Bet) String() string {
	if b.Game.numbered {
		return fmt.Sprintf("%s, number %d", b.Game.name, b.Number)
	}
	return fmt.Sprintf("%s, %s rules", b.Game.name, b.Rules)
}
