package sim

import (
	"context"
	"errors"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/longrun-casino/casino/games"
)

// MaxStates is the size of the largest Markov chain that [Solve] accepts. A state is a bankroll together with the next
// stake and the position in the strategy's sequence of stakes.
const MaxStates = 12_000

// maxSteps limits the work of solving a plan that has a cap on bets. It is counted as states times bets.
const maxSteps = 200_000_000

// Exact holds the true figures for a plan. They are computed and not simulated, so they have no sampling error.
type Exact struct {
	ReachedGoal, Ruined float64 // the chances of these endings
	MeanBets            float64
	Unfinished          float64 // the chance of reaching the cap on bets
	MeanNet             float64 // the mean of the final bankroll minus the starting one

	possible possibleEndings
}

// possibleEndings says which endings a run can have at all, however small their chances are.
type possibleEndings struct{ goal, ruin, unfinished bool }

// Chances returns the chances of the three endings, for showing to people. A chance is 0 only if its ending is
// impossible and 1 only if it is certain, whereas the fields may have been rounded to those values.
func (e Exact) Chances() (reachedGoal, ruined, unfinished float64) {
	shown := func(chance float64, possible, othersPossible bool) float64 {
		switch {
		case !possible:
			return 0
		case !othersPossible:
			return 1
		}
		return games.Uncertain(chance)
	}
	can := e.possible
	return shown(e.ReachedGoal, can.goal, can.ruin || can.unfinished),
		shown(e.Ruined, can.ruin, can.goal || can.unfinished),
		shown(e.Unfinished, can.unfinished, can.goal || can.ruin)
}

// ErrTooLarge means that solving a plan needs more memory than [SolveWithin] was given.
var ErrTooLarge = errors.New("the exact answer needs too much memory")

// Solve returns the exact answer for a plan, taking account of its cap on bets if it has one. It returns nil and no
// error if the plan has more than [MaxStates] states, has a cap too large to compute, uses Labouchère, or is played on
// the craps layout.
func Solve(ctx context.Context, plan Plan) (*Exact, error) {
	return SolveWithin(ctx, plan, math.MaxInt)
}

// SolveWithin is [Solve] with a limit on the memory that the chain's transitions may take. A bet with many different
// prizes can need hundreds of megabytes. Past the limit it returns [ErrTooLarge].
func SolveWithin(ctx context.Context, plan Plan, maxBytes int) (*Exact, error) {
	if err := plan.check(); err != nil {
		return nil, err
	}
	if plan.Strategy == Labouchere || plan.Working != nil {
		return nil, nil
	}
	c := buildChain(plan)
	if c == nil {
		return nil, nil
	}
	if plan.MaxBets > 0 {
		return c.solveCapped(ctx, plan.MaxBets)
	}
	possible := c.possibleExits()
	if err := c.reduce(ctx, maxBytes); err != nil {
		return nil, err
	}
	start := c[0]
	total := start.exits()
	return &Exact{
		ReachedGoal: flushToZero(start.goal / total), Ruined: flushToZero(start.ruin / total),
		MeanBets: start.bets / total, MeanNet: start.net / total, possible: possible,
	}, nil
}

// possibleExits reports whether any state leads straight to the goal, and whether any leads straight to ruin.
func (c chain) possibleExits() (possible possibleEndings) {
	for i := range c {
		possible.goal = possible.goal || c[i].goal > 0
		possible.ruin = possible.ruin || c[i].ruin > 0
	}
	return possible
}

// solveCapped carries the chance of being in each state forward one bet at a time, until the cap on bets is reached or
// almost every run has ended. It returns nil and no error if that would take more than maxSteps.
func (c chain) solveCapped(ctx context.Context, bets int) (*Exact, error) {
	const negligibleUnfinished = 1e-18
	exact := Exact{possible: c.possibleExits()}
	now, next := make([]float64, len(c)), make([]float64, len(c))
	now[0] = 1
	exact.Unfinished = 1
	for bet := 0; bet < bets && exact.Unfinished > negligibleUnfinished; bet++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if bet*len(c) > maxSteps {
			return nil, nil
		}
		exact.MeanBets += exact.Unfinished
		clear(next)
		for state, chance := range now {
			if chance < smallestChance { // it cannot matter, and arithmetic on subnormal numbers is slow
				continue
			}
			n := &c[state]
			exact.ReachedGoal += chance * n.goal
			exact.Ruined += chance * n.ruin
			exact.MeanNet += chance * n.net
			next[state] += chance * n.stay
			for _, e := range n.out {
				next[e.to] += chance * e.chance
			}
		}
		exact.Unfinished = floats.Sum(next)
		now, next = next, now
		exact.possible.unfinished = exact.Unfinished > 0
		if bet+1 < bets && exact.Unfinished <= negligibleUnfinished {
			exact.Unfinished = 0
		}
	}
	for state, chance := range now {
		exact.MeanNet += chance * float64(c[state].bankroll-c[0].bankroll)
	}
	return &exact, nil
}

// smallestChance is close to the smallest number that a float64 holds with full precision.
const smallestChance = 1e-300

// flushToZero rounds a chance below smallestChance to 0.
func flushToZero(chance float64) float64 {
	if chance < smallestChance {
		return 0
	}
	return chance
}

// buildChain builds the chain of every state that a run can reach, with the start first. It returns nil if there are
// more than [MaxStates].
func buildChain(plan Plan) chain {
	type state struct {
		bankroll int
		position
	}
	system := plan.system()
	states := []state{{bankroll: plan.Bankroll, position: system.first(plan.Bankroll)}}
	indexOf := map[state]int{states[0]: 0}
	c := chain{{}}
	depth := []int{0} // the fewest bets that reach each state
	cases := float64(plan.Odds.Cases())
	var scratch []edge
	for from := 0; from < len(states); from++ {
		if len(states) > MaxStates {
			return nil
		}
		c[from].bets = 1
		c[from].bankroll = states[from].bankroll
		if plan.MaxBets > 0 && depth[from] == plan.MaxBets {
			continue // a run that gets here has reached the cap on bets
		}
		for _, outcome := range plan.Odds {
			chance := float64(outcome.Count) / cases
			bankroll := states[from].bankroll + states[from].stake*outcome.Net
			switch {
			case bankroll >= system.goal:
				c[from].goal += chance
				c[from].net += chance * float64(bankroll-plan.Bankroll)
			case bankroll < system.minBankroll:
				c[from].ruin += chance
				c[from].net += chance * float64(bankroll-plan.Bankroll)
			default:
				next := state{bankroll, system.next(states[from].position, outcome.Net, bankroll)}
				if _, known := indexOf[next]; !known {
					indexOf[next] = len(states)
					states = append(states, next)
					c = append(c, node{})
					depth = append(depth, depth[from]+1)
				}
				if next == states[from] {
					c[from].stay += chance
				}
				scratch = c.merge(scratch[:0], from, []edge{{indexOf[next], chance}}, 1)
				c[from].out = append(c[from].out[:0], scratch...)
			}
		}
	}
	return c
}
