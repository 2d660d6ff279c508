package stats

import (
	"github.com/longrun-casino/casino/games/sim"
)

// NewSimulation works out what the simulator's page shows of a result of at least one run.
func NewSimulation(job sim.Job, result sim.Result) Simulation {
	runs := float64(result.Runs)
	s := Simulation{
		Job: job, Result: result, MeanBets: float64(result.Bets) / runs, Loss: result.LossPerToken, ExactLoss: job.MeanLoss(),
		ReachedGoal: result.Share(result.ReachedGoal), Ruined: result.Share(result.Ruined), Unfinished: result.Share(result.Unfinished),
	}
	if job.Working != nil {
		s.Loss = (0 - result.MeanNet.Value) / s.MeanBets
	}
	bins, left := result.Histogram, result.Runs
	width := barWidth(bins)
	for _, bin := range bins {
		middle := float64(bin.From) + float64(bins[0].To-bins[0].From)/2
		if len(bins) == 1 {
			middle = float64(bin.From)
		}
		s.Bars = append(s.Bars, Bar{From: bin.From, To: bin.To, Left: middle - 0.45*width, Right: middle + 0.45*width, Chance: float64(bin.Runs) / runs})
		s.AtLeast = append(s.AtLeast, Point{X: float64(bin.From), Y: float64(left) / runs})
		left -= bin.Runs
	}
	return s
}

// barWidth is the distance between neighbouring bins, though a few far apart are not drawn as slabs.
func barWidth(bins []sim.Bin) float64 {
	width := max(float64(bins[len(bins)-1].From-bins[0].From)/20, 1)
	for i := range bins[1:] {
		width = min(width, float64(bins[i+1].From-bins[i].From))
	}
	return width
}
