package stats

import (
	"math/big"

	"github.com/longrun-casino/casino/games/sim"
)

// A Simulation is what the simulator's page shows about one plan.
type Simulation struct {
	Job    sim.Job
	Result sim.Result
	Exact  *sim.Exact // nil if there is no exact answer
	// Unsolved is true if Exact is nil only because the page ran out of time or memory. The casino simulate command
	// can still solve such a plan.
	Unsolved bool

	ReachedGoal, Ruined, Unfinished sim.Estimate
	MeanBets                        float64
	// Loss is the observed loss per token staked, or per roll at a craps layout. ExactLoss is its expected value.
	Loss      float64
	ExactLoss *big.Rat
	Bars      []Bar   // the histogram of final bankrolls
	AtLeast   []Point // the share of runs (Y) that ended with a bankroll of X or more
}

// NewSimulation summarizes a result, which must have at least one run. It leaves Exact and Unsolved to the caller.
func NewSimulation(job sim.Job, result sim.Result) Simulation {
	runs := float64(result.Runs)
	s := Simulation{
		Job:         job,
		Result:      result,
		ReachedGoal: result.Share(result.ReachedGoal),
		Ruined:      result.Share(result.Ruined),
		Unfinished:  result.Share(result.Unfinished),
		MeanBets:    float64(result.Bets) / runs,
		Loss:        result.LossPerToken,
		ExactLoss:   job.MeanLoss(),
	}
	if job.Working != nil {
		s.Loss = (0 - result.MeanNet.Value) / s.MeanBets // subtracting from 0 avoids a negative zero
	}
	bins := result.Histogram
	halfWidth := 0.45 * barSpacing(bins)
	runsLeft := result.Runs
	for _, bin := range bins {
		middle := float64(bin.From)
		if len(bins) > 1 {
			middle += float64(bins[0].To-bins[0].From) / 2
		}
		s.Bars = append(s.Bars, Bar{
			From: bin.From, To: bin.To,
			Left: middle - halfWidth, Right: middle + halfWidth,
			Chance: float64(bin.Runs) / runs,
		})
		s.AtLeast = append(s.AtLeast, Point{X: float64(bin.From), Y: float64(runsLeft) / runs})
		runsLeft -= bin.Runs
	}
	return s
}

// barSpacing returns the smallest distance between neighbouring bins. It is capped at a twentieth of their range, so
// that a few bins that lie far apart are not drawn as very wide bars.
func barSpacing(bins []sim.Bin) float64 {
	spacing := max(float64(bins[len(bins)-1].From-bins[0].From)/20, 1)
	for i := 1; i < len(bins); i++ {
		spacing = min(spacing, float64(bins[i].From-bins[i-1].From))
	}
	return spacing
}
