package sim

import "context"

// MaxStates is the size of the largest Markov chain that [Solve] takes on. A
// state is a bankroll together with the next stake.
const MaxStates = 12_000

// Exact is the answer for uncapped play, free of sampling error.
type Exact struct {
	ReachedGoal, Ruined float64 // chances
	MeanBets            float64
}

// Solve returns the exact answer for a plan played without its cap on bets,
// or nil when the plan has more than [MaxStates] states.
func Solve(ctx context.Context, plan Plan) (*Exact, error) {
	if err := plan.check(); err != nil {
		return nil, err
	}
	c := explore(plan)
	if c == nil {
		return nil, nil
	}
	if err := c.reduce(ctx); err != nil {
		return nil, err
	}
	start := c[0]
	total := start.exits()
	return &Exact{ReachedGoal: flush(start.goal / total), Ruined: flush(start.ruin / total), MeanBets: start.bets / total}, nil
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
	type state struct{ bankroll, stake int }
	states := []state{{plan.Bankroll, plan.firstStake(plan.Bankroll)}}
	indexOf := map[state]int{states[0]: 0}
	c := chain{{}}
	cases := float64(plan.Odds.Cases())
	for from := 0; from < len(states); from++ {
		if len(states) > MaxStates {
			return nil
		}
		c[from].bets = 1
		for _, outcome := range plan.Odds {
			chance := float64(outcome.Count) / cases
			bankroll := states[from].bankroll + states[from].stake*outcome.Net
			switch {
			case bankroll >= plan.Goal:
				c[from].goal += chance
			case bankroll < plan.Stake:
				c[from].ruin += chance
			default:
				next := state{bankroll, plan.nextStake(bankroll, states[from].stake, outcome.Net)}
				if _, known := indexOf[next]; !known {
					indexOf[next] = len(states)
					states, c = append(states, next), append(c, node{})
				}
				c[from].out = c.merge(nil, from, []edge{{indexOf[next], chance}}, 1)
			}
		}
	}
	return c
}
