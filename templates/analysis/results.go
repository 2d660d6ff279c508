package analysis

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/stats"
)

// A simulation is one plan's figures, with methods that put them into words.
type simulation struct {
	stats.Simulation
	Name string // distinguishes it from the other plan, by its system, its slip or both
}

func namedSimulations(plans []stats.Simulation) []simulation {
	var named []simulation
	for i, plan := range plans {
		other := plans[len(plans)-1-i].Job // the plan itself, if there is only one
		name, _ := describeStrategy(plan.Job.Strategy)
		if other.Title != plan.Job.Title {
			if other.Strategy == plan.Job.Strategy {
				name = format.Capitalize(plan.Job.Words)
			} else {
				name += ", " + plan.Job.Words
			}
		}
		named = append(named, simulation{plan, name})
	}
	return named
}

// testIDPrefix returns the prefix of the test ids of the first (0) or the second (1) plan.
func testIDPrefix(plan int) string {
	if plan == 0 {
		return ""
	}
	return "versus-"
}

// stepNoun returns the word for one step of a run: "roll" at a craps layout, and "bet" elsewhere.
func (s simulation) stepNoun() string {
	if s.Job.Working != nil {
		return "roll"
	}
	return "bet"
}

// planText describes the plan.
func (s simulation) planText() string {
	job := s.Job
	name, rule := describeStrategy(job.Strategy)
	text := fmt.Sprintf("The system is %s: %s. Each run starts with %s and a stake of %s.",
		name, rule, format.Counted(job.Bankroll, "token"), format.Whole(job.BaseStake()))
	if job.Goal > 0 {
		text += " The goal is " + format.Counted(job.Goal, "token") + "."
	}
	if job.Limit > 0 {
		text += " The table limit is " + format.Whole(job.Limit) + "."
	}
	if job.MaxBets > 0 {
		text += " A run stops after at most " + format.Counted(job.MaxBets, s.stepNoun()) + "."
	}
	return text
}

// reachedText describes the runs that stopped because their bankroll was high enough.
func (s simulation) reachedText() string {
	if s.Job.Goal == 0 {
		return "reached the simulator’s maximum"
	}
	return "reached the goal"
}

// summaryText says how the runs ended, and what they gained or lost on average.
func (s simulation) summaryText() string {
	var endings []string
	addEnding := func(share float64, words string) {
		if share > 0 {
			endings = append(endings, format.Percent(share, 1)+" "+words)
		}
	}
	addEnding(s.ReachedGoal.Value, s.reachedText())
	addEnding(s.Ruined.Value, "ran out of tokens")
	addEnding(s.Unfinished.Value, "were still playing after "+format.Counted(s.Job.MaxBets, s.stepNoun()))
	mean, verb := s.Result.MeanNet.Value, "gained"
	if mean < 0 {
		mean, verb = -mean, "lost"
	}
	return fmt.Sprintf("Of %s, %s. On average, a run %s %s tokens.",
		format.Counted(s.Result.Runs, "run"), english.WordSeries(endings, "and"), verb, format.Decimal(mean, 2))
}

// costText says what the bet costs in the long run. It is empty for a bet that does not favour the house.
func (s simulation) costText() string {
	switch loss := format.Float(s.ExactLoss); {
	case s.Job.Working != nil:
		return "At the starting stake, you lose " + format.Decimal(loss, 4) + " tokens a roll on average."
	case loss > 0:
		lost := format.Percent(loss, 2)
		return "No system changes the house edge: on average, you lose " + lost + " of all that you bet."
	}
	return ""
}

// medianText writes a median, which is a whole number or a half, with the given function.
func medianText(median *float64, write func(x float64, places int) string) string {
	if median == nil {
		return "Unknown"
	}
	return strings.TrimSuffix(write(*median, 1), ".0")
}

// exactCells is the text of the results table's "Exact" column.
type exactCells struct{ reachedGoal, ruined, unfinished, meanNet, meanBets string }

// exactColumn formats the exact answer. Every cell is empty if there is no exact answer.
func (s simulation) exactColumn() exactCells {
	if s.Exact == nil {
		return exactCells{}
	}
	reachedGoal, ruined, unfinished := s.Exact.Chances()
	return exactCells{
		reachedGoal: format.Percent(reachedGoal, 4),
		ruined:      format.Percent(ruined, 4),
		unfinished:  format.Percent(unfinished, 4),
		meanNet:     format.SignedDecimal(s.Exact.MeanNet, 2),
		meanBets:    format.Decimal(s.Exact.MeanBets, 2),
	}
}
