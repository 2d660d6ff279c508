// Package games holds the types that every game shares: a source of random draws, an error that may be shown to a
// player, parsers for the numbers and names that people type, a player's bets (a "slip"), and the exact odds of a bet.
//
// Money is always whole tokens. A "net" is the tokens won less the tokens staked. Nothing in this package or its
// subpackages touches a file, the network or the clock.
package games

import "fmt"

// A Source supplies the random draws of a game. A *rand.Rand from math/rand/v2 is a Source, and package random provides
// two more.
type Source interface {
	// IntN returns a number from 0 to n-1.
	IntN(n int) int
}

// A Refusal is an error whose message is written for the player. An action that returns one has changed nothing and has
// drawn nothing from its [Source].
type Refusal struct {
	Field  string // the input at fault, such as "stake"; empty when there is none
	Reason string // one or more whole sentences
}

func (r *Refusal) Error() string { return r.Reason }

// Refuse returns a [*Refusal] about field, with a formatted reason.
func Refuse(field, format string, args ...any) error {
	return &Refusal{Field: field, Reason: fmt.Sprintf(format, args...)}
}

// Amounts is the range of tokens that a player may bring to a table.
func Amounts() Range {
	return Range{Field: "amount", Name: "amount", Min: 1, Max: 1_000_000}
}
