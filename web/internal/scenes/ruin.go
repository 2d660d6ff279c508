package scenes

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/model"
)

// Ruin sets the class beside timid, doubling and bold play, and splits it by the size of its stakes.
func Ruin(class classroom.Snapshot) model.Ruin {
	ruin := model.Ruin{Results: Stakes().Results(class), Fair: float64(class.Amount) / float64(class.Goal), Dividing: max(class.Amount/8+1, 2)}
	ruin.Finished = ruin.Played - ruin.Groups[1].Playing // whoever is still playing has not failed
	ruin.Share = float64(ruin.Met) / float64(max(ruin.Finished, 1))
	ruin.Gamblers = slices.Clone(class.Gamblers())
	for _, student := range class.Students {
		switch {
		case !student.Finished:
		case averageStake(student) < ruin.Dividing:
			count(&ruin.Small, student.Reached)
		default:
			count(&ruin.Large, student.Reached)
		}
	}
	best := 0.0
	for _, gambler := range ruin.Gamblers {
		best = max(best, gambler.Exact.ReachedGoal)
	}
	timid, bold := ruin.Gamblers[0].Exact.ReachedGoal, ruin.Gamblers[2].Exact.ReachedGoal
	ruin.AsMany = games.Uncertain(atLeast(ruin.Met, ruin.Finished, best))
	ruin.SmallAsGood = shareAtLeast(ruin.Small.Yes+ruin.Small.No, timid, ruin.Large.Yes+ruin.Large.No, bold)
	return ruin
}

// atLeast is the chance of so many successes or more in some independent trials.
func atLeast(successes, trials int, chance float64) float64 {
	return distuv.Binomial{N: float64(trials), P: chance}.Survival(float64(successes - 1))
}

// shareAtLeast is the chance that the share of successes in one group is at least that in another.
func shareAtLeast(size int, chance float64, otherSize int, otherChance float64) (sum float64) {
	if otherSize == 0 {
		return 1
	}
	for other := range otherSize + 1 {
		needed := (other*size + otherSize - 1) / otherSize
		exactly := atLeast(other, otherSize, otherChance) - atLeast(other+1, otherSize, otherChance)
		sum += exactly * atLeast(needed, size, chance)
	}
	return games.Uncertain(sum)
}

// Gamblers also simulates a thousand of each. The class's own figures are the seed, so that a redrawing changes nothing.
func Gamblers(class classroom.Snapshot) model.Ruin {
	ruin := Ruin(class)
	for i, gambler := range ruin.Gamblers {
		job := sim.Job{Plan: gambler.Plan, Runs: 1_000, Seed: class.Staked, Workers: 1}
		ruin.Gamblers[i].Result, _ = sim.Run(context.Background(), job)
	}
	return ruin
}
