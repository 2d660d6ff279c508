package model

import (
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/templates/tables"
)

// A Side is one of two bets that a class compares, with the students who played it.
type Side struct {
	Working stats.ExpectedValueTable
	Rest    stats.OtherRows
	After   stats.TotalDistribution // the room's rounds
	// Those who played all their rounds, piled on the exact distribution's bars.
	Finished Group
	Expected []float64 // students, for each bar
	RanOut   int       // before the last round
}

// An Ahead is a bet's chance of being ahead as the rounds grow.
type Ahead struct {
	stats.AheadCurve
	AtCap, Last float64 // after the room's rounds, and after LastRounds
	LastRounds  int
	Loses       bool // in the long run
}

// A Gambler is one way to play for a room's goal.
type Gambler struct {
	sim.Plan
	Exact  sim.Exact
	Solved bool
	Result sim.Result // of a simulation, at Forward
}

// Ruin sets a class beside the gamblers.
type Ruin struct {
	Results
	Gamblers     []Gambler
	Finished     int
	Share, Fair  float64 // of those at the goal, and any plan's chance in a fair game
	Dividing     int     // the least average stake that counts as large
	Small, Large Split
	// AsMany is the chance that at least as many of those who finished would reach the goal, if all used the best plan.
	AsMany float64
	// SmallAsGood is the chance that timid players would do at least as well as bold ones, in groups of those sizes.
	SmallAsGood float64
}

// Pockets are a class's count of each.
type Pockets struct {
	Results
	Counts   []tables.PocketCount
	Spins    int
	Expected float64 // of each, on a fair wheel
	Top      int     // the index of the most frequent
}

// Unbiased is the bias of a wheel that was in doubt, and is fair.
const Unbiased = "none"

// A Test is the χ² test of those counts against a fair wheel.
type Test struct {
	Pockets
	Terms        []float64 // each pocket's part in χ²
	Shown        []int     // the pockets that are worked one by one
	Others       float64
	ChiSquare, P float64
	Freedom      int
	Critical     float64 // χ² at a p of 0.05
	Rejects      bool    // p is under 0.05
	Simulated    int     // the fair wheels that gave p, where the counts are too small for the curve
	Curve, Tail  []stats.Point
	Bias         string
	Missing      float64 // the chance that the test misses a biased wheel, with this many spins
}

// Power is how often the test finds a wheel that is biased.
type Power struct {
	Test
	Line            []stats.Point
	Standout        float64     // the chance that a fair wheel gives a student the count that the room asks about
	StandoutSpins   int         // in this many spins
	Alone, Together stats.Point // one student's spins, and the class's
}
