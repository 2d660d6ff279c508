package ruin

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/sim"
)

// ByStake plots each student's average stake. Group 0 reached the goal, and group 1 did not.
func (p *Plan) ByStake() lessons.Measure {
	group := func(s lessons.Student) int { return games.OneIf(!p.Reached(s)) }
	return lessons.Measure{Figure: averageStake, TrulyYes: p.Reached, Group: group}
}

// averageStake is rounded to the nearest token.
func averageStake(s lessons.Student) int { return (2*s.Staked + s.Rounds) / (2 * s.Rounds) }

// A Gambler is one way to play for the goal.
type Gambler struct {
	sim.Plan
	Exact  sim.Exact
	Solved bool       // Exact is known
	Result sim.Result // of a simulation; see [SimulateGamblers]
}

// MeanStaked is the mean of all that the gambler stakes. Every token staked has the same expected value, so it is the
// mean net divided by that. In a fair game it cannot be found in this way.
func (g Gambler) MeanStaked() (_ float64, known bool) {
	perToken, _ := g.Odds.ExpectedNet().Float64()
	return g.Exact.MeanNet / perToken, g.Solved && perToken != 0
}

// The gamblers are always listed in this order.
const (
	Timid = iota
	Doubling
	Bold
)

func (p *Plan) solveGamblers() (gamblers []Gambler) {
	for _, strategy := range []sim.Strategy{Timid: sim.Flat, Doubling: sim.Martingale, Bold: sim.Bold} {
		g := Gambler{Plan: sim.Plan{
			Odds: p.OddsOf(p.UsualSlip()), Strategy: strategy,
			Bankroll: p.Amount, Goal: p.Goal, Stake: 1, Limit: p.MaxStake, MaxBets: p.Cap,
		}}
		if exact, _ := sim.Solve(context.Background(), g.Plan); exact != nil {
			g.Exact, g.Solved = *exact, true
		}
		gamblers = append(gamblers, g)
	}
	return gamblers
}

// A Comparison sets the class beside the exact chances of the three gamblers.
type Comparison struct {
	lessons.Results
	Goal       int
	Gamblers   []Gambler
	Finished   int     // students who are not still playing
	Share      float64 // the share of those who reached the goal
	FairChance float64 // any gambler's chance in a fair game

	LargeStake   int                // the least average stake that counts as large
	Small, Large lessons.YesNoCount // who reached the goal, among those with small stakes and with large ones
	// AsMany is the chance that at least as many of those who finished would reach the goal, if all used the best plan.
	AsMany float64
	// SmallAsGood is the chance that timid players would do at least as well as bold ones, in groups of those sizes.
	SmallAsGood float64
}

// Chance is the exact chance that the [Timid], [Doubling] or [Bold] gambler reaches the goal.
func (c Comparison) Chance(gambler int) float64 { return c.Gamblers[gambler].Exact.ReachedGoal }

// BestChance is the highest of those chances.
func (c Comparison) BestChance() float64 {
	return max(c.Chance(Timid), c.Chance(Doubling), c.Chance(Bold))
}

// Compare works out the Reveal stage.
func Compare(class lessons.Class) Comparison {
	plan := PlanOf(class.Room)
	c := Comparison{
		Results: plan.ByStake().Results(class), Goal: plan.Goal, Gamblers: slices.Clone(plan.gamblers()),
		FairChance: float64(plan.Amount) / float64(plan.Goal), LargeStake: max(plan.Amount/8+1, 2),
	}
	c.Finished = c.Played - c.Groups[1].Playing
	c.Share = float64(c.TrulyYes) / float64(max(c.Finished, 1))
	for _, student := range class.Students {
		switch {
		case !student.Finished:
		case averageStake(student) < c.LargeStake:
			c.Small.Add(plan.Reached(student))
		default:
			c.Large.Add(plan.Reached(student))
		}
	}
	c.AsMany = games.Uncertain(atLeast(c.TrulyYes, c.Finished, c.BestChance()))
	c.SmallAsGood = shareAtLeast(c.Small.All(), c.Chance(Timid), c.Large.All(), c.Chance(Bold))
	return c
}

// SimulateGamblers works out the Forward stage. It adds a thousand runs of each gambler to [Compare]. The seed is the
// class's own total, so that redrawing the board changes nothing.
func SimulateGamblers(class lessons.Class) Comparison {
	c := Compare(class)
	for i, gambler := range c.Gamblers {
		job := sim.Job{Plan: gambler.Plan, Runs: 1_000, Seed: class.Staked, Workers: 1}
		c.Gamblers[i].Result, _ = sim.Run(context.Background(), job) // the settings have been checked
	}
	return c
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

// Best lists the gamblers who have the highest chance of reaching the goal. It is empty if any chance is not known.
func (c Comparison) Best() (best []Gambler) {
	const roundingError = 1e-9
	for _, g := range c.Gamblers {
		if !g.Solved {
			return nil
		}
		if g.Exact.ReachedGoal >= c.BestChance()*(1-roundingError) {
			best = append(best, g)
		}
	}
	return best
}
