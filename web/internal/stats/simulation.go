package stats

import (
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/web/model"
)

// Summarize puts a result of at least one run on the simulator's page.
func Summarize(page *model.Simulation, result sim.Result) {
	runs := float64(result.Runs)
	page.Result, page.MeanBets = &result, float64(result.Bets)/runs
	page.ReachedGoal, page.Ruined, page.Unfinished = result.Share(result.ReachedGoal), result.Share(result.Ruined), result.Share(result.Unfinished)
	page.Edge, _ = page.Job.Odds.HouseEdge().Float64()
	for _, bin := range result.Endings {
		page.EndingShares = append(page.EndingShares, float64(bin.Runs)/runs)
	}
}
