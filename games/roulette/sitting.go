package roulette

import "github.com/longrun-casino/casino/games"

// A Sitting is one player's session at the table.
type Sitting struct {
	Balance int
}

// Over reports whether the player has run out of tokens.
func (s Sitting) Over() bool { return s.Balance <= 0 }

// Play stakes one token on number and returns the sitting after the spin.
func (s Sitting) Play(number int, source games.Source) (Sitting, Spin, error) {
	if s.Over() {
		return s, Spin{}, games.Refuse("", "You have no tokens left to bet.")
	}
	if err := Numbers().Check(number); err != nil {
		return s, Spin{}, err
	}
	spin := Spin{Number: number, Ball: source.IntN(Pockets)}
	s.Balance += spin.Net()
	return s, spin, nil
}

// Leave ends the sitting and charges the fee.
func (s Sitting) Leave() Ending { return Ending{Balance: s.Balance - Fee} }

// An Ending is what a player leaves with, after the fee.
type Ending struct {
	Balance int
}

// Parting returns the farewell message. It invites a player who has tokens to play again, asks a player with a negative
// balance to pay the fee, and is empty for a balance of 0.
func (e Ending) Parting() string {
	switch {
	case e.Balance > 0:
		return "Please play again."
	case e.Balance < 0:
		return "Pay the gambling fee."
	default:
		return ""
	}
}
