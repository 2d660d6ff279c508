package sim

import (
	"context"
	"errors"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/longrun-casino/casino/games"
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

// Solve returns the exact answer for a plan, with its cap on bets if it has one.
// It is nil when the plan has more than [MaxStates] states, or a cap too distant to follow,
// and for Labouchère and the craps layout.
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
	c := explore(plan)
	if c == nil {
		return nil, nil
	}
	if plan.MaxBets > 0 {
		return c.follow(ctx, plan.MaxBets)
	}
	possible := c.possibleExits()
	if err := c.reduce(ctx, maxBytes); err != nil {
		return nil, err
	}
	start := c[0]
	total := start.exits()
	return &Exact{
		ReachedGoal: flush(start.goal / total), Ruined: flush(start.ruin / total),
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

// follow carries the chance of each state forward, bet by bet, to the cap or until next to no run is left.
func (c chain) follow(ctx context.Context, bets int) (*Exact, error) {
	exact := Exact{possible: c.possibleExits()}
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
		exact.possible.unfinished = exact.Unfinished > 0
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
	var scratch []edge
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
				scratch = c.merge(scratch[:0], from, []edge{{indexOf[next], chance}}, 1)
				c[from].out = append(c[from].out[:0], scratch...)
			}
		}
	}
	return c
}
