package lessons

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/table"
)

// MaxSharedDraws is the most spins or rolls in one room.
const MaxSharedDraws = 10_000

// NextRound is the number of the round that a shared table draws next, counted from 1.
func (p Progress) NextRound() int { return p.Draws + 1 }

// WhyNotDraw says why a shared table takes no chips and makes no draw now, or returns "".
func (r Room) WhyNotDraw() string {
	if most := min(cmp.Or(r.Cap, MaxSharedDraws), MaxSharedDraws); r.Stage.TakesBets && r.Draws >= most {
		return "All " + format.Counted(most, "round") + " have been played."
	}
	return r.WhyNotPlay(Seat{}, table.State{Phase: table.Seated, Balance: 1})
}

// At a shared table, a seat's step is twice the number of the round that it last played. That leaves a step between two
// rounds for chips that are returned when the room closes.

// StepOfRound returns the step at which a seat records a shared round.
func StepOfRound(round int) int { return 2 * round }

// RoundOfStep is the reverse of [StepOfRound].
func RoundOfStep(step int) int { return step / 2 }

// Chips are what a student has put down for one round of a shared table.
type Chips struct {
	Round int
	table.Wager
}

// String is the stored form of the chips: the round, the slip and the bets to take down, with a | between them.
func (c Chips) String() string {
	return strconv.Itoa(c.Round) + "|" + c.Slip.String() + "|" + strings.Join(c.Down, " ")
}

// IsEmpty is true if there is nothing to put down or to take down.
func (c Chips) IsEmpty() bool { return len(c.Slip)+len(c.Down) == 0 }

// UnmarshalText is the reverse of [Chips.String].
func (c *Chips) UnmarshalText(text []byte) error {
	round, rest, _ := strings.Cut(string(text), "|")
	slip, down, _ := strings.Cut(rest, "|")
	number, err := strconv.Atoi(round)
	c.Round, c.Down = number, strings.Fields(down)
	return cmp.Or(err, c.Slip.UnmarshalText([]byte(slip)))
}

// MarshalText implements [encoding.TextMarshaler].
func (c Chips) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// A SharedState is what a shared table keeps for a seat. Its JSON names are a stored format.
type SharedState struct {
	Chips Chips `json:"chips,omitzero"`
	Ready int   `json:"ready,omitempty"` // the round for which the player has finished with their chips
	// When the room last closed, these tokens were given back, and these had to stay until they won or lost.
	Returned  int `json:"returned,omitempty"`
	RolledOut int `json:"rolled_out,omitempty"`
}

// ChipsFor returns the student's chips for a round. Chips that were put down for an earlier round never count.
func (s Seat) ChipsFor(round int) Chips {
	if s.Shared.Chips.Round != round {
		return Chips{Round: round}
	}
	return s.Shared.Chips
}

// Stakes are the tokens on each bet, added up over many students.
type Stakes map[string]int

// Add adds a slip some number of times, which may be negative.
func (s Stakes) Add(slip games.Slip, times int) {
	for _, chip := range slip {
		s[chip.Bet] += times * chip.Stake
		if s[chip.Bet] == 0 {
			delete(s, chip.Bet)
		}
	}
}

// AddWager adds what one student has on the table for a draw: their new chips, and those that stay from earlier rolls.
func (s Stakes) AddWager(riding games.Slip, wager table.Wager) {
	s.Add(wager.Slip, 1)
	for i, chip := range riding {
		if !slices.Contains(wager.Down, chip.Bet) {
			s.Add(riding[i:i+1], 1)
		}
	}
}

// Total is the sum of the stakes.
func (s Stakes) Total() (total int) {
	for _, stake := range s {
		total += stake
	}
	return total
}

// A SharedRound is one draw, with the bets that it settled for the students who have not been removed.
type SharedRound struct {
	table.SharedDraw
	Settled  Stakes
	Net      int // for the class, so the house's takings are its negative
	Expected float64
	// SeparateVariance is the variance that Net would have if each student had a wheel of their own.
	SeparateVariance float64
}

// SharedDraws are a shared table's rounds at one instant.
type SharedDraws struct {
	Rounds []SharedRound // oldest first
	// LastLayout is all that was on the table for the latest draw. It is nil after a restart.
	LastLayout Stakes
}

// Point is the room's point at craps, or 0.
func (t SharedDraws) Point() int {
	if len(t.Rounds) == 0 {
		return 0
	}
	return t.Rounds[len(t.Rounds)-1].Point
}

// ShootersDice has the dice of the latest shooter's rolls. There must have been a roll.
func (t SharedDraws) ShootersDice() (dice []int) {
	first := len(t.Rounds) - 1
	for first > 0 && !t.Rounds[first-1].Turn.IsSevenOut() {
		first--
	}
	for _, round := range t.Rounds[first:] {
		dice = append(dice, round.Turn.Draw...)
	}
	return dice
}
