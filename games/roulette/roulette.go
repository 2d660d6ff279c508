// Package roulette implements the roulette of a programming assignment: the wheel has 65 pockets, and the player stakes
// one token on one number and pays a fee on leaving. Casino roulette is in package wheels.
package roulette

import "github.com/longrun-casino/casino/games"

const (
	// Pockets is the number of pockets, which are numbered from 0.
	Pockets = 65
	// HighHalf is the first number of the upper half.
	HighHalf = 33
	// Fee is charged once, when a sitting ends.
	Fee = 1
)

// A Row is one row of the pay table. The first row that fits a spin applies.
type Row int

// The rows of the pay table. Most are named for how far the player's number lies above the ball.
const (
	Exact     Row = iota // the bet is the ball
	Zero                 // the ball is on 0
	OneAbove             // the bet is the ball plus 1
	TwoAbove             // the bet is the ball plus 2
	NearAbove            // the bet is the ball plus 3 or 4
	Kept                 // the bet and the ball have the same parity and are in the same half
	Miss                 // anything else
)

var payTable = [...]struct {
	net   int
	label string
}{
	Exact:     {15, "Ball on your number"},
	Zero:      {-1, "Ball on 0"},
	OneAbove:  {7, "Ball 1 below yours"},
	TwoAbove:  {3, "Ball 2 below yours"},
	NearAbove: {1, "Ball 3 or 4 below yours"},
	Kept:      {0, "Same parity and half"},
	Miss:      {-1, "Anything else"},
}

// Net is what the row adds to the balance.
func (r Row) Net() int { return payTable[r].net }

func (r Row) String() string { return payTable[r].label }

// Numbers is the range that a player may bet on.
func Numbers() games.Range {
	return games.Range{Field: "number", Name: "number", Min: 0, Max: Pockets - 1}
}

// A Spin is a bet and the ball that settled it.
type Spin struct {
	Number, Ball int
}

// Row returns the row of the pay table that settles the spin.
func (s Spin) Row() Row {
	switch above := s.Number - s.Ball; {
	case above == 0:
		return Exact
	case s.Ball == 0:
		return Zero
	case above == 1:
		return OneAbove
	case above == 2:
		return TwoAbove
	case above == 3 || above == 4:
		return NearAbove
	case above%2 == 0 && (s.Number < HighHalf) == (s.Ball < HighHalf):
		return Kept
	default:
		return Miss
	}
}

// Net is what the spin adds to the balance.
func (s Spin) Net() int { return s.Row().Net() }

// Odds returns the exact odds of one token on number. They do not include the fee.
func Odds(number int) (games.Odds, error) {
	if err := Numbers().Check(number); err != nil {
		return nil, err
	}
	outcomes := make([]games.Outcome, len(payTable))
	for ball := range Pockets {
		row := Spin{Number: number, Ball: ball}.Row()
		outcomes[row] = games.Outcome{Label: row.String(), Net: row.Net(), Count: outcomes[row].Count + 1}
	}
	return games.NewOdds(outcomes...), nil
}
