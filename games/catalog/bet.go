package catalog

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/total"
)

// A Bet is a slip under one of a game's rule sets, with the odds that it has.
type Bet struct {
	Game   Game
	Rules  string
	Number int        // meaningful only for a straight bet at roulette
	Odds   games.Odds // of the whole slip; see [Rules.Odds]
	Slip   games.Slip
	// Edge is the house's share of each token staked, and nil when Odds is.
	Edge *big.Rat
	// NetPerRoll is set only at a craps layout. It is the expected net of each roll, if the slip's bets are replaced
	// whenever they are settled.
	NetPerRoll *big.Rat

	set RuleSet
}

// ParseBet reads a bet from what a person typed under the keys game, rules, and
// either bet or number. All but the first have defaults. Its errors are [*games.Refusal] values.
func ParseBet(typed map[string]string) (Bet, error) {
	game, err := Find(typed["game"])
	if err != nil {
		return Bet{}, err
	}
	rules, err := game.Rules(typed["rules"])
	if err != nil {
		return Bet{}, err
	}
	return rules.ParseBet(typed)
}

// ParseBet is like the function [ParseBet], for a caller that has the rules already. It reads only the keys bet and
// number.
func (r Rules) ParseBet(typed map[string]string) (_ Bet, err error) {
	game := *r.game
	bet := Bet{Game: game, Rules: r.Name(), Number: DefaultNumber, Slip: r.Usual(), set: r.description}
	number, hasNumber := typed["number"]
	slip, hasSlip := typed["bet"]
	switch {
	case number != "" && !game.numbered:
		err = games.Refuse("number", "There is no number to choose at %s.", game.name)
	case number != "" && slip != "":
		err = games.Refuse("bet", "Give a number or a bet, not both. The bet on one number is written straight-17.")
	case hasSlip && number == "":
		bet.Slip, err = r.parse(slip)
	case hasNumber && game.numbered:
		bet.Slip, bet.Number, err = r.onNumber(number)
	}
	if err == nil {
		bet.Odds, err = r.odds(bet.Slip)
	}
	if err == nil && r.netPerRoll != nil {
		bet.NetPerRoll, err = r.netPerRoll(bet.Slip)
	}
	if err != nil {
		return Bet{}, err
	}
	if r.edge != nil {
		bet.Edge = r.edge(bet.Slip)
	} else {
		bet.Edge = bet.Odds.EdgeOn(bet.Slip.Total())
	}
	if label, straight := strings.CutPrefix(bet.Slip[0].Bet, "straight-"); straight {
		_, bet.Number, _ = r.onNumber(label)
	}
	return bet, nil
}

// String names the bet in the notation of flags, as in "craps, standard rules". For a reader, use [Bet.Title].
func (b Bet) String() string {
	classicRoulette := b.Game.numbered && b.Rules == b.Game.rules[0].Name()
	switch {
	case classicRoulette && b.Slip.Total() <= 1:
		return fmt.Sprintf("%s, number %d", b.Game.name, b.Number)
	case b.set.Kind == Custom:
		return fmt.Sprintf("%s, %s", b.Game.name, b.set.Title)
	case len(b.Slip) == 0 || b.Slip.String() == "line:1" || b.Game.design != nil:
		return fmt.Sprintf("%s, %s rules", b.Game.name, b.Rules)
	}
	return fmt.Sprintf("%s, %s rules, %s", b.Game.name, b.Rules, b.Slip)
}

// After reads a typed number of rounds, and returns the distribution of the bet's total over them.
func (b Bet) After(typedRounds string) (rounds int, _ total.Distribution, _ error) {
	rounds, err := total.Rounds().Parse(typedRounds)
	if err != nil {
		return 0, total.Distribution{}, err
	}
	if b.Odds == nil {
		return 0, total.Distribution{}, games.Refuse("rounds",
			"These bets are settled at different times, so they have no rounds to add up. "+
				"Choose one bet, or the pass line with its odds.")
	}
	return rounds, total.After(b.Odds, rounds), nil
}
