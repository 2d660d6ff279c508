package analysis

import (
	"context"
	"errors"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/random"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/games/stats"
	pages "github.com/longrun-casino/casino/templates/analysis"
	"github.com/longrun-casino/casino/web/internal/support/forms"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

const (
	defaultGame = "craps"
	maxPageRuns = 1_000_000
	// maxChainBytes limits the Markov chain of an exact answer. It keeps one request within 100 MB, including the
	// garbage that solving the chain leaves.
	maxChainBytes = 24 << 20
)

// Simulate serves the simulator: its form and, if the query describes a plan, the results.
//
// A browser must get the same results after a reload or Back. So it is redirected to an address that includes the
// seed, and redirected again to one that includes the number of finished runs if time runs out.
func (h *Handlers) Simulate(w http.ResponseWriter, r *http.Request) error {
	query := forms.PreferTyped(r.URL.Query())
	form := forms.Decode[simulatorForm](query)
	tableChanged := form.applyChoice()
	links := newSimulatorLinks(query, form.Game)

	page := h.newSimulatorPage(form)
	render := func(refusal error) error {
		var status int
		status, page.Form = h.Errors.FormResult(w, r, nil, refusal)
		page.Form.Typed = refillFields(query, form, tableChanged)
		return respond.Render(w, r, status, pages.SimulatePage(page))
	}
	if len(query) == 0 || page.GameChosen {
		return render(nil)
	}

	jobs, err := form.parseJobs(h.parseBet)
	if err != nil {
		return render(err)
	}
	seed := jobs[0].Seed
	fromBrowser := strings.Contains(r.Header.Get("Accept"), "text/html")
	if fromBrowser && games.Normalize(form.Seed) != strconv.Itoa(seed) {
		_, seedTyped, _ := random.ParseSeed(form.Seed, games.Range{Min: math.MinInt, Max: math.MaxInt})
		return respond.Redirect(w, r, links.seededPath(seed, !seedTyped))
	}

	page.Plans, err = h.runJobs(r.Context(), jobs, []string{games.TextOr(form.Finished, ""), form.VersusFinished})
	if err != nil {
		return render(err)
	}
	finished := finishedRuns(page.Plans)
	page.ResultPath = links.resultPath(seed, finished)
	page.CSVPath = links.csvPath(seed, finished)
	page.RerunPath = links.rerunPath(len(jobs))
	if fromBrowser && finished != nil && form.Finished == nil {
		return respond.Redirect(w, r, page.ResultPath)
	}
	return render(nil)
}

// newSimulatorPage returns the page without results. If the form's rules are unknown, it has the game's default rules.
func (h *Handlers) newSimulatorPage(form simulatorForm) pages.Simulator {
	page := pages.Simulator{
		Games:      h.Tables.Descriptions(),
		GameChosen: form.Choose != nil || form.ChooseRules != nil,
		MaxRuns:    maxPageRuns,
		MaxTime:    longestTurn,
	}
	rules, err := h.Tables.Rules(form.Game, form.Rules)
	if err != nil {
		rules, err = h.Tables.Rules(form.Game, "")
	}
	if err == nil {
		page.RuleSet = rules.RuleSet
		page.Bet = slipOrNil(rules, oddsForm{Bet: &form.Bet, Number: form.Number})
		page.Versus = slipOrNil(rules, oddsForm{Bet: &form.Versus})
	}
	return page
}

// finishedRuns returns how many runs each plan finished, or nil if every plan finished all of its runs.
func finishedRuns(plans []stats.Simulation) []int {
	var finished []int
	cutShort := false
	for _, plan := range plans {
		finished = append(finished, plan.Result.Runs)
		cutShort = cutShort || plan.Result.Runs < plan.Job.Runs
	}
	if !cutShort {
		return nil
	}
	return finished
}

// runJobs waits for a turn in the queue, and shares it among the jobs. If finished[i] is not empty, it is the number
// of runs of job i to repeat from an earlier result.
func (h *Handlers) runJobs(ctx context.Context, jobs []sim.Job, finished []string) ([]stats.Simulation, error) {
	var plans []stats.Simulation
	err := h.Queue.takeTurn(ctx, func(turn time.Duration) error {
		for i, job := range jobs {
			plan, err := runJob(ctx, job, finished[i], turn, len(jobs))
			if err != nil {
				return err
			}
			plans = append(plans, plan)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return plans, nil
}

// runJob simulates a job and then solves it exactly. Each of the two steps may take the job's share of the turn.
func runJob(
	ctx context.Context,
	job sim.Job,
	finished string,
	turn time.Duration,
	jobCount int,
) (stats.Simulation, error) {
	result, err := playJob(ctx, job, finished, turn, jobCount)
	if err != nil {
		return stats.Simulation{}, err
	}
	plan := stats.NewSimulation(job, result)

	solveCtx, cancelSolve := context.WithTimeout(ctx, turn/time.Duration(jobCount))
	defer cancelSolve()
	plan.Exact, err = sim.SolveWithin(solveCtx, job.Plan, maxChainBytes)
	if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, sim.ErrTooLarge) {
		plan.Unsolved = true
		return plan, nil
	}
	return plan, err
}

// playJob plays as many of a job's runs as its share of the turn allows, or the first finished runs if that is given.
func playJob(ctx context.Context, job sim.Job, finished string, turn time.Duration, jobCount int) (sim.Result, error) {
	// A single worker plays the runs in order. If time runs out, the finished runs are then the first ones, and a link
	// can repeat them.
	job.Workers = 1
	timeLimit := turn
	repeating := finished != ""
	if repeating {
		runs, err := games.Range{Name: "number of finished runs", Min: 1, Max: job.Runs}.Parse(finished)
		if err != nil {
			return sim.Result{}, err
		}
		job.Runs = runs
		// These runs once took a whole turn, so allow extra time to be sure of finishing them again.
		timeLimit = min(2*longestTurn, 4*turn)
	}
	ctx, cancel := context.WithTimeout(ctx, timeLimit/time.Duration(jobCount))
	defer cancel()
	result, err := sim.Run(ctx, job)
	timedOut := errors.Is(err, context.DeadlineExceeded)
	switch {
	case err != nil && !timedOut:
		return sim.Result{}, err
	case turn < longestTurn && (result.Runs == 0 || repeating && timedOut):
		return sim.Result{}, respond.ErrTurnTooShort
	case result.Runs == 0:
		return sim.Result{}, games.Refuse("max-bets",
			"Time ran out before the first run ended. Set a maximum number of bets, raise the stake or lower the goal.")
	}
	return result, nil
}
