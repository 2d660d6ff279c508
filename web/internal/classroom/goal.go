package classroom

import (
	"context"

	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/web/model"
)

// solveGoal gives the exact answers of timid, doubling and bold play on a room's terms.
// That can take a second, so a room does it once.
func (r *Room) solveGoal() (gamblers []model.Gambler) {
	odds, _ := r.Rules.Odds(r.terms.Bet) // the terms were checked
	for _, strategy := range []sim.Strategy{sim.Flat, sim.Martingale, sim.Bold} {
		g := model.Gambler{Plan: sim.Plan{Odds: odds, Strategy: strategy, Bankroll: r.terms.Amount, Goal: r.terms.Goal, Stake: 1, Limit: r.terms.MaxStake, MaxBets: r.terms.Cap}}
		if exact, _ := sim.Solve(context.Background(), g.Plan); exact != nil {
			g.Exact, g.Solved = *exact, true
		}
		gamblers = append(gamblers, g)
	}
	return gamblers
}
