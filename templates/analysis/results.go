package analysis

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/templates/format"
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
			// A title ends with its slip, as in "roulette, american rules, red:1".
			slip := plan.Job.Title[strings.LastIndex(plan.Job.Title, ", ")+2:]
			if other.Strategy == plan.Job.Strategy {
				name = slip
			} else {
				name += ", " + slip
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

// planText describes the plan in one sentence.
func (s simulation) planText() string {
	job := s.Job
	goal := "with no goal"
	if job.Goal > 0 {
		goal = "to " + format.Whole(job.Goal)
	}
	name, _ := describeStrategy(job.Strategy)
	baseStake := job.Stake * max(job.Cost, job.Working.Total(), 1)
	text := fmt.Sprintf("%s play from %s %s, with a base stake of %s",
		name, format.Whole(job.Bankroll), goal, format.Whole(baseStake))
	if job.Limit > 0 {
		text += ", a table limit of " + format.Whole(job.Limit)
	}
	if job.MaxBets > 0 {
		text += ", for at most " + format.Counted(job.MaxBets, s.stepNoun())
	}
	return text + "."
}

// reachedText describes the runs that stopped because their bankroll was high enough.
func (s simulation) reachedText() string {
	if s.Job.Goal == 0 {
		return "reached the simulator’s ceiling"
	}
	return "reached the goal"
}

// summaryText says how the runs ended, and what the bet costs in the long run.
func (s simulation) summaryText() string {
	var endings []string
	addEnding := func(share float64, words string) {
		if share > 0 {
			endings = append(endings, format.Percent(share, 1)+" "+words)
		}
	}
	addEnding(s.ReachedGoal.Value, s.reachedText())
	addEnding(s.Ruined.Value, "were ruined")
	addEnding(s.Unfinished.Value, "were still playing at the cap")
	text := fmt.Sprintf("Of the runs, %s. The mean result was %s tokens.",
		english.WordSeries(endings, "and"), format.SignedDecimal(s.Result.MeanNet.Value, 2))

	loss := format.Float(s.ExactLoss)
	switch {
	case s.Job.Working != nil:
		text += " At the base stake, this slip costs " + format.Decimal(loss, 4) + " tokens a roll in the long run."
	case loss > 0:
		text += " A system changes how the losses fall, but every token staked still costs " +
			format.Percent(loss, 2) + " on average."
	}
	return text
}

// exactCells is the text of the results table's "Exact" column.
type exactCells struct{ reachedGoal, ruined, unfinished, meanNet, meanBets string }

// exactColumn formats the exact answer. Every cell is "none" if there is no exact answer.
func (s simulation) exactColumn() exactCells {
	if s.Exact == nil {
		return exactCells{"none", "none", "none", "none", "none"}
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
