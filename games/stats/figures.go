package stats

import (
	"math/big"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/sim"
)

// A ExpectedValueTable derives a slip's figures from its outcomes, row by row.
type ExpectedValueTable struct {
	Slip     games.Slip
	Alike    int // other bets with the same odds, where it stands for them
	Cases    int
	Rows     []ExpectedValueRow
	NetCases int // the sum of the rows' products, in cases
	HitCases int
	// Of the tokens staked on every case once, how many come back.
	Staked, Returned int

	ExpectedNet, HitRate, Return, ExactEdge *big.Rat
	Variance                                *big.Rat
	Edge, StandardDeviation                 float64
}

// A ExpectedValueRow is one outcome's part in the expected net.
type ExpectedValueRow struct {
	games.Outcome
	Chance, Product *big.Rat
	NetCases        int // its net times its count
	// The net's distance from the expected net, its square, and that times the chance.
	Deviation, Square, WeightedSquare float64
}

// A Frequency is how often an outcome came, beside the band of ordinary luck.
type Frequency struct {
	games.Outcome
	Count, Share Observation
}

// An TotalDistribution is where a slip's total stands after some rounds.
type TotalDistribution struct {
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

// A OtherRows sums up the rows of a working from the first that a board has no room for. It has none if all fit.
type OtherRows struct {
	From, Outcomes, Count, NetCases int
	WeightedSquare                  float64
}

// A Observation is an observed figure beside what the odds say of it.
type Observation struct{ Observed, Expected, Low, High float64 }

// InBand reports whether the observed figure lies in its band.
func (b Observation) InBand() bool { return b.Low <= b.Observed && b.Observed <= b.High }

// A Point is a figure after some rounds.
type Point struct{ X, Y float64 }
