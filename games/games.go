// Package games holds the words that every game shares: a source of draws, a
// refusal that a player may read, the numbers and names that people type, slips
// of chips, and the exact odds of a bet.
//
// Money is always whole tokens. Nothing here or in the packages below touches
// a file, the network or the clock.
package games

import "fmt"

// A Source supplies the draws of a game. A *rand.Rand from math/rand/v2 is
// one, and package random has two more.
type Source interface {
	// IntN returns a number from 0 to n-1.
	IntN(n int) int
}

// A Refusal is an error written for the player. A refused action has changed
// nothing and has used no draw.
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
