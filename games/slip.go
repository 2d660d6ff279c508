package games

import (
	"strconv"
	"strings"
)

// A Bet is one thing that chips can be put on.
type Bet struct {
	Name string // such as red or place-6
	Unit int    // the least stake that it pays in whole tokens; a stake is a multiple of it
	Odds Odds   // of one unit
}

// A Chip is a stake on a named bet.
type Chip struct {
	Bet   string
	Stake int
}

// Two stakes stand for amounts that depend on the point at craps.
const (
	OneUnit = 0  // the least that the bet takes
	MaxOdds = -1 // all the odds that the line bet allows
)

// A Slip is the chips of one round.
type Slip []Chip

// Total is the sum of the stakes that are amounts.
func (s Slip) Total() int {
	total := 0
	for _, chip := range s {
		total += max(chip.Stake, 0)
	}
	return total
}

// On is the stake on one bet, or 0.
func (s Slip) On(bet string) int {
	for _, chip := range s {
		if chip.Bet == bet {
			return chip.Stake
		}
	}
	return 0
}

// String writes the slip as forms, flags and links take it: "red:5 straight-17:2".
func (s Slip) String() string {
	var text strings.Builder
	for i, chip := range s {
		if i > 0 {
			text.WriteByte(' ')
		}
		text.WriteString(chip.Bet)
		switch chip.Stake {
		case OneUnit:
		case MaxOdds:
			text.WriteString(":max")
		default:
			text.WriteByte(':')
			text.WriteString(strconv.Itoa(chip.Stake))
		}
	}
	return text.String()
}

// A Reason names the rule that settled a chip. Each game lists its own.
type Reason string

// A Settled is a chip and what came of it.
type Settled struct {
	Chip
	Net    int
	Reason Reason
}

// A Turn is what one spin or roll did.
type Turn struct {
	Draw    []int // a ball, the reels' stops, or the faces of dice
	Settled []Settled
}

// Net is the sum of the settled chips' nets.
func (t Turn) Net() int {
	net := 0
	for _, settled := range t.Settled {
		net += settled.Net
	}
	return net
}
