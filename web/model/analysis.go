package model

import (
	"math/big"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/games/spinner"
)

// A Working derives a slip's figures from its outcomes, row by row.
type Working struct {
	Slip     games.Slip
	Alike    int // other bets with the same odds, where it stands for them
	Cases    int
	Rows     []WorkedRow
	NetCases int // the sum of the rows' products, in cases
	HitCases int
	// Of the tokens staked on every case once, how many come back.
	Staked, Returned int

	ExpectedNet, HitRate, Return, ExactEdge *big.Rat
	Variance                                *big.Rat
	Edge, StandardDeviation                 float64
}

// A WorkedRow is one outcome's part in the expected net.
type WorkedRow struct {
	games.Outcome
	Chance, Product *big.Rat
	NetCases        int // its net times its count
	// The net's distance from the expected net, its square, and that times the chance.
	Gap, Square, Weighed float64
}

// A Frequency is how often an outcome came, beside the band of ordinary luck.
type Frequency struct {
	games.Outcome
	Count, Share Banded
}

// Odds is the page about one slip.
type Odds struct {
	Working
	Games                  []Game
	Game                   Game
	RuleSet                RuleSet
	Title                  string // the bet in words
	PlayPath, SimulatePath string
	// NetPerRoll is set at a craps layout, where a slip of several bets has no other figures.
	NetPerRoll *big.Rat
	Number     int // in a numbered game
	Form       Form

	Rounds     int
	After      []After // of this slip, and of any to compare it with
	TotalsPath string  // of their CSV file

	Every       []Working // one unit of each of the rule set's bets
	Kinds       []Working // the first of those with each set of odds
	Compared    []Compared
	Tree        []Limb   // of a craps game
	Best, Worst []int    // of the numbers in a numbered game
	FairPrice   *big.Rat // of a spinner
	Own         Own
}

// Own is a player's rounds at some odds.
type Own struct {
	Rounds      int
	Slips       []string // that they were on, in their lowest terms
	Frequencies []Frequency
}

// A Designer is the page where a spinner is made up.
type Designer struct {
	Working   // empty while the form is refused
	Form      Form
	Query     string // that brings the form back
	Design    spinner.Design
	FairPrice *big.Rat
}

// An After is where a slip's total stands after some rounds.
type After struct {
	Slip                    games.Slip
	Exact                   bool
	Mean, StandardDeviation float64
	Ahead, Even, Behind     float64
	Bars                    []Bar
	Normal                  []Point // the normal curve, on the bars' scale
	AheadByRounds           AheadCurve
}

// An AheadCurve is the chance of being ahead (Y) against the number of rounds (X).
type AheadCurve struct {
	Line []Point // for every number of rounds, as far as each can be drawn
	// Beyond the line, the chance zigzags between these two edges. They are nil if the line covers all the rounds.
	Tops, Bottoms []Point
	Samples       []Point // the exact chance at some round counts, for a table
}

// A Bar is the chance of a total from From to To, which is drawn from Left to Right.
type Bar struct {
	From, To            int
	Left, Right, Chance float64
}

// A Compared is the usual bet of one of a game's rule sets.
type Compared struct {
	Working
	RuleSet   RuleSet
	Costlier  *big.Rat // how much more of each token it costs than the cheapest that has an edge
	MeanRolls float64  // in a craps game
}

// A Limb is the first rolls that a craps game's probability tree draws as one.
type Limb struct {
	Sums      []int
	Ways      int
	Decided   bool
	Win, Lose *big.Rat // the chances from there
	Product   *big.Rat // the chance of getting there and winning
}

// A Simulator is the simulator's form and, once asked, its answers.
type Simulator struct {
	Form    Form
	Games   []Game
	RuleSet RuleSet // the one that is chosen; empty for the coin
	MaxRuns int
	MaxTime time.Duration

	Plans       []Simulation // one, or two to compare
	Link, Again string       // the addresses of this very result, and of the same plans with fresh luck
}

// A Simulation is one plan's answer.
type Simulation struct {
	Job    sim.Job
	Result sim.Result
	Exact  *sim.Exact
	// Unsolved means that Exact is nil for want of the page's time or memory. The command can still solve it.
	Unsolved bool

	ReachedGoal, Ruined, Unfinished sim.Estimate
	MeanBets                        float64
	// Loss is for each token staked, or for each roll where a slip is kept working.
	Loss      float64
	ExactLoss *big.Rat
	Bars      []Bar   // of the final bankrolls
	AtLeast   []Point // the share of runs that ended with so much or more
}
