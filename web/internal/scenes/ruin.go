package scenes

import (
	"context"
	"slices"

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
	return ruin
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
