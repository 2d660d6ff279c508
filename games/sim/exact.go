package sim

import (
	"context"

	"gonum.org/v1/gonum/floats"
)

// MaxStates is the size of the largest Markov chain that [Solve] takes on. A
// state is a bankroll together with the next stake and the place in its system.
const MaxStates = 12_000

// maxSteps bounds the work of following a capped plan, in states times bets.
const maxSteps = 200_000_000

// Exact is a plan's answer, free of sampling error.
type Exact struct {
	ReachedGoal, Ruined float64 // chances
	MeanBets            float64
	Unfinished          float64 // the chance of meeting the cap on bets
	MeanNet             float64 // the final bankroll less the first
}

// Solve returns the exact answer for a plan, with its cap on bets if it has one.
// It is nil when the plan has more than [MaxStates] states, or a cap too distant to follow,
// and for Labouchère and the craps layout.
func Solve(ctx context.Context, plan Plan) (*Exact, error) {
	if err := plan.check(); err != nil {
		return nil, err
	}
	if plan.Strategy == Labouchere || plan.Working != nil {
		return nil, nil
	}
	c := explore(plan)
	if c == nil {
		return nil, nil
	}
	if plan.MaxBets > 0 {
		return c.follow(ctx, plan.MaxBets)
	}
	if err := c.reduce(ctx); err != nil {
		return nil, err
	}
	start := c[0]
	total := start.exits()
	return &Exact{ReachedGoal: flush(start.goal / total), Ruined: flush(start.ruin / total), MeanBets: start.bets / total, MeanNet: start.net / total}, nil
}

// follow carries the chance of each state forward, bet by bet, to the cap or until next to no run is left.
func (c chain) follow(ctx context.Context, bets int) (*Exact, error) {
	var exact Exact
	now, next := make([]float64, len(c)), make([]float64, len(c))
	now[0], exact.Unfinished = 1, 1
	for bet := 0; bet < bets && exact.Unfinished > 1e-18; bet++ {
		if err := ctx.Err(); err != nil || bet*len(c) > maxSteps {
			return nil, err
		}
		exact.MeanBets += exact.Unfinished
		clear(next)
		for state, chance := range now {
			if chance < 1e-300 { // and too slow to multiply
				continue
			}
			n := &c[state]
			exact.ReachedGoal, exact.Ruined, exact.MeanNet = exact.ReachedGoal+chance*n.goal, exact.Ruined+chance*n.ruin, exact.MeanNet+chance*n.net
			next[state] += chance * n.stay
			for _, e := range n.out {
				next[e.to] += chance * e.chance
			}
		}
		now, next, exact.Unfinished = next, now, floats.Sum(next)
		if bet+1 < bets && exact.Unfinished <= 1e-18 {
			exact.Unfinished = 0
		}
	}
	for state, chance := range now {
		exact.MeanNet += chance * float64(c[state].bankroll-c[0].bankroll)
	}
	return &exact, nil
}

// flush rounds to 0 a chance too small for a float64 to hold its digits.
func flush(chance float64) float64 {
	if chance < 1e-300 {
		return 0
	}
	return chance
}

// explore builds the chain of every state that a run can reach, with the
// start first. It returns nil when there are too many.
func explore(plan Plan) chain {
	type state struct {
		bankroll int
		position
	}
	system := plan.system()
	states := []state{{bankroll: plan.Bankroll, position: system.first(plan.Bankroll)}}
	indexOf := map[state]int{states[0]: 0}
	c, firstMet := chain{{}}, []int{0} // after how many bets
	cases := float64(plan.Odds.Cases())
	for from := 0; from < len(states); from++ {
		if len(states) > MaxStates {
			return nil
		}
		c[from].bets, c[from].bankroll = 1, states[from].bankroll
		if plan.MaxBets > 0 && firstMet[from] == plan.MaxBets {
			continue // no run goes on from here
		}
		for _, outcome := range plan.Odds {
			chance := float64(outcome.Count) / cases
			bankroll := states[from].bankroll + states[from].stake*outcome.Net
			switch {
			case bankroll >= system.goal:
				c[from].goal += chance
				c[from].net += chance * float64(bankroll-plan.Bankroll)
			case bankroll < system.least:
				c[from].ruin += chance
				c[from].net += chance * float64(bankroll-plan.Bankroll)
			default:
				next := state{bankroll, system.next(states[from].position, outcome.Net, bankroll)}
				if _, known := indexOf[next]; !known {
					indexOf[next] = len(states)
					states, c, firstMet = append(states, next), append(c, node{}), append(firstMet, firstMet[from]+1)
				}
				if next == states[from] {
					c[from].stay += chance
				}
				c[from].out = c.merge(nil, from, []edge{{indexOf[next], chance}}, 1)
			}
		}
	}
	return c
}
