package scenes

import (
	"context"

	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/model"
)

func gamblersPlan(class classroom.Snapshot, strategy sim.Strategy) sim.Plan {
	return sim.Plan{Odds: class.Odds[0], Strategy: strategy, Bankroll: class.Amount, Goal: class.Goal, Stake: 1, Limit: class.MaxStake, MaxBets: class.Cap}
}

// Ruin solves timid, doubling and bold play on the room's own terms, and splits the class by the size of its stakes.
func Ruin(class classroom.Snapshot) model.Ruin {
	ruin := model.Ruin{Results: Stakes().Results(class), Fair: float64(class.Amount) / float64(class.Goal), Dividing: max(class.Amount/8+1, 2)}
	ruin.Share = float64(ruin.Met) / float64(max(ruin.Played, 1))
	for _, strategy := range []sim.Strategy{sim.Flat, sim.Martingale, sim.Bold} {
		gambler := model.Gambler{Strategy: strategy}
		if exact, _ := sim.Solve(context.Background(), gamblersPlan(class, strategy)); exact != nil { // the terms were checked
			gambler.Exact, gambler.Solved = *exact, true
		}
		ruin.Gamblers = append(ruin.Gamblers, gambler)
	}
	for _, student := range class.Students {
		switch {
		case student.Rounds == 0:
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
		job := sim.Job{Plan: gamblersPlan(class, gambler.Strategy), Runs: 1_000, Seed: class.Staked, Workers: 1}
		ruin.Gamblers[i].Result, _ = sim.Run(context.Background(), job)
	}
	return ruin
}
