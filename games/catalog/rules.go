package catalog

import (
	"slices"

	"github.com/longrun-casino/casino/games"
)

// Rules is one rule set of a game: the bets that it takes, and their odds.
// Get one from [Game.Rules].
type Rules struct {
	name  string
	usual games.Slip
	bets  func() []games.Bet
	odds  func(games.Slip) (games.Odds, error)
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

// Odds returns the odds of a whole slip. Its errors are [*games.Refusal] values.
func (r Rules) Odds(slip games.Slip) (games.Odds, error) { return r.odds(slip) }
