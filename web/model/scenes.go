package model

import (
	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/games/stats"
)

// Paths are the balances of a sample of the class, round by round.
type Paths struct {
	Lines [2][][]sim.Point // by group
}

// Results are how the students who played have ended.
type Results struct {
	Played, Met int // the last are those for whom the answer to the lesson's question was yes
	Idle        int // have neither a round nor an open game
	SaidYes     int
	ByAnswer    map[string]Split // "" for no answer
	Groups      []Group
}

// A Group is some students, piled up by one figure. The groups of a plot have the same width of pile.
type Group struct {
	Students, Met int
	Playing       int    // have rounds left to play
	Piles         []Pile // from the lowest figures to the highest
	Low, High     int
}

// A Place is where one student's figure stands among the others'.
type Place struct {
	Own                int
	Above, Same, Below int
	Group              Group
}

// A Summary is how a class did in the end.
type Summary struct {
	Results
	Checkpoints []Checkpoint
	NotLosing   float64 // the chance that the bets placed would add up to a net of 0 or more
	Ranges      Ranges  // in a room that compares two bets
}

// Ranges compares how widely the results of two bets spread, from the lowest result to the highest.
type Ranges struct {
	RunOut       float64 // the share of students who run out of tokens
	Wider        int     // the index of the bet with the larger variance
	SameVariance bool    // neither bet has a larger variance
	Exception    float64 // the chance that the wider bet's results do not have the larger range
}

// A ClassForecast is the chance that a class ends without a loss, when everybody plays as many rounds as they can.
type ClassForecast struct {
	Students, Rounds int
	Slip             games.Slip // the room's fixed bet, or else the table's usual one
	OnSlip           float64    // when everybody plays that slip
	Riskiest         float64    // with the riskiest of the bets and stakes that the room allows
	RunOut           float64    // the share of students who run out of tokens, or 0 if it is tiny
}

// A PowerForecast is the chance that a class's spins show a biased wheel to be biased.
type PowerForecast struct {
	Students, Spins int // spins for each student, on average
	Power           float64
	RunOut          float64 // as in [ClassForecast]
}

// A Split counts students by how the lesson's question came out for them.
type Split struct{ Yes, No int }

// A Pile is the students whose figures lie in a range. None holds both a figure above 0 and one that is not.
type Pile struct{ From, To, Students int }

// Theory sets the class's rounds beside their exact odds.
type Theory struct {
	// Working is that of the most played bet, with any others that have the same odds.
	Working     stats.ExpectedValueTable
	Pooled      bool    // there are such others
	Multiples   int     // how many times over its stake was played
	OnIt        float64 // the expected net of those rounds
	OtherStaked int
	OnOthers    float64
	Rest        stats.OtherRows // of the working's rows
	Frequencies []stats.Frequency
	NotLosing   float64 // the chance that the bets placed would add up to a net of 0 or more
	Checkpoints []Checkpoint
}

// A Checkpoint is the class's net after some rounds, beside its exact expectation and 95% band.
type Checkpoint struct {
	Rounds   int
	Net      stats.Observation
	PerToken stats.Observation
}

// A Future is one student's last bet, repeated in a simulation, on credit.
type Future struct {
	Stake    int
	Expected float64
	Path     []sim.Point // their running net
}

// An Outlook is the futures of a whole class.
type Outlook struct {
	Rounds           int // more for each student
	Students         int
	AheadNow         int
	AheadThen        int
	Totals, Averages Fan
}

// A Fan is a sample of simulated lines around their exact expectation.
type Fan struct {
	Lines    [][]stats.Point
	Expected float64 // at the end
	Spreads  []Spread
}

// A Spread is the lowest and the highest of some lines after some rounds.
type Spread struct {
	Rounds    int
	Low, High float64
}
