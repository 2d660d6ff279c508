package catalog

import (
	"math/big"
	"slices"

	"github.com/longrun-casino/casino/games"
)

// Rules is one rule set of a game: the bets that it takes, and their odds.
// Get one from [Game.Rules].
type Rules struct {
	name  string
	usual games.Slip
	bets  func() []games.Bet
	parse func(string) (games.Slip, error)
	// These two are set where bets stay up over many rolls.
	edge    func(games.Slip) *big.Rat
	perRoll func(games.Slip) (*big.Rat, error)
	odds    func(games.Slip) (games.Odds, error)
	// onNumber, in a numbered game, turns a typed number into one token on it.
	onNumber func(typed string) (_ games.Slip, number int, _ error)
}

// Name is the rule set's name in flags and forms.
func (r Rules) Name() string { return r.name }

// Usual is the slip to use when none is given.
func (r Rules) Usual() games.Slip { return slices.Clone(r.usual) }

// Bets lists every bet.
func (r Rules) Bets() []games.Bet {
	bets := slices.Clone(r.bets())
	for i := range bets {
		bets[i].Odds = slices.Clone(bets[i].Odds)
	}
	return bets
}

// ParseSlip reads a slip such as "red:5 straight-17:2". Its errors are [*games.Refusal] values.
func (r Rules) ParseSlip(text string) (games.Slip, error) { return r.parse(text) }

// Odds returns the odds of a whole slip. They are nil for several bets on a craps
// layout, which are settled at different times. Its errors are [*games.Refusal] values.
func (r Rules) Odds(slip games.Slip) (games.Odds, error) { return r.odds(slip) }
