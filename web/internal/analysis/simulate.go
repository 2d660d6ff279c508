package analysis

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/random"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/games/stats"
	pages "github.com/longrun-casino/casino/templates/analysis"
	"github.com/longrun-casino/casino/web/internal/respond"
)

const (
	maxPageRuns = 1_000_000
	// maxChainBytes keeps one request within 100 MB, with room for the garbage that solving leaves.
	maxChainBytes = 24 << 20
)

// finishedFields say how many runs each plan had finished when time ran out, so that a link can repeat them.
func finishedFields() [2]string { return [...]string{"finished", "versus-finished"} }

func (h *Handlers) Simulate(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	asked := len(query) > 0 && !query.Has("choose")
	if chosen := query.Get("choose"); chosen != "" && chosen != query.Get("game") { // the plan stays, and nothing is run
		query.Set("game", chosen)
		for _, field := range []string{"rules", "number", "bet", "win", "versus"} {
			query.Del(field)
		}
	}
	query.Set("game", cmp.Or(query.Get("game"), "craps"))
	page := pages.Simulator{Games: h.Floor.Descriptions(), MaxRuns: maxPageRuns, MaxTime: longestTurn}
	for _, typed := range []string{"", query.Get("rules")} {
		if rules, err := h.Floor.Rules(query.Get("game"), typed); err == nil {
			page.RuleSet = rules.RuleSet
		}
	}
	var err error
	if asked {
		var jobs []sim.Job
		if jobs, err = readJobs(query); err == nil {
			// A browser's address must give the same result after a reload or Back.
			pin := strings.Contains(r.Header.Get("Accept"), "text/html")
			if pin && games.Normalize(query.Get("seed")) != strconv.Itoa(jobs[0].Seed) {
				if _, typed, _ := random.ParseSeed(query.Get("seed"), games.Range{Min: math.MinInt, Max: math.MaxInt}); !typed {
					query.Set("fresh", "yes") // so the form does not offer this seed again
				}
				return respond.Redirect(w, r, simulatorPath(query, jobs[0].Seed))
			}
			cutBefore := query.Has(finishedFields()[0])
			if err = h.answer(r.Context(), &page, jobs, query); err == nil && pin && !cutBefore && query.Has(finishedFields()[0]) {
				return respond.Redirect(w, r, page.Link)
			}
		}
	}
	if query.Has("fresh") {
		query.Del("seed")
	}
	status, form := h.Errors.JudgeForm(w, r, query, err)
	page.Form, page.Form.Typed = form, query
	return respond.Render(w, r, status, pages.SimulatePage(page))
}

// readJobs returns a query's plan, and the same with another slip or system if it asks to compare them.
func readJobs(query url.Values) ([]sim.Job, error) {
	typed := respond.FirstValues(query)
	if games.Normalize(typed["bet"]) == "" {
		delete(typed, "bet")
	}
	if runs, given := typed["runs"]; given {
		if _, err := (games.Range{Field: "runs", Name: "number of runs on this page", Min: 1, Max: maxPageRuns}).Parse(runs); err != nil {
			return nil, err
		}
	}
	parse := func(typed map[string]string) (sim.Job, error) {
		list := typed["list"]
		delete(typed, "list") // the form keeps it while another system is chosen
		job, err := sim.ParseJob(typed)
		if typed["list"] = list; err == nil && job.Strategy == sim.Labouchere {
			return sim.ParseJob(typed)
		}
		return job, err
	}
	first, err := parse(maps.Clone(typed))
	if err != nil || games.Normalize(typed["versus"]+typed["versus-strategy"]) == "" {
		return []sim.Job{first}, err
	}
	if games.Normalize(typed["versus"]) != "" {
		typed["bet"], typed["number"] = typed["versus"], ""
	}
	typed["strategy"], typed["seed"] = cmp.Or(typed["versus-strategy"], string(first.Strategy)), strconv.Itoa(first.Seed)
	second, err := parse(typed)
	if err != nil {
		return nil, games.Refuse("versus", "In the second plan: %v", err)
	}
	return []sim.Job{first, second}, nil
}

func simulatorPath(query url.Values, seed int) string {
	query = maps.Clone(query)
	maps.DeleteFunc(query, func(_ string, values []string) bool { return games.Normalize(values[0]) == "" })
	query.Set("seed", strconv.Itoa(seed))
	return "/simulate?" + query.Encode()
}

// answer puts each job's result on the page, and notes in the query how far it got if time ran out.
func (h *Handlers) answer(ctx context.Context, page *pages.Simulator, jobs []sim.Job, query url.Values) error {
	var plans []stats.Simulation
	err := h.Queue.takeTurn(ctx, func(turn time.Duration) error {
		for i, job := range jobs {
			plan, err := simulateOne(ctx, job, query.Get(finishedFields()[i]), turn, time.Duration(len(jobs)))
			if err != nil {
				return err
			}
			plans = append(plans, plan)
		}
		return nil
	})
	if err != nil {
		return err
	}
	again, cut := maps.Clone(query), false
	for _, plan := range plans {
		cut = cut || plan.Result.Runs < plan.Job.Runs
	}
	for i, plan := range plans {
		if again.Del(finishedFields()[i]); cut {
			query.Set(finishedFields()[i], strconv.Itoa(plan.Result.Runs))
		}
	}
	again.Del("seed")
	page.Plans, page.Link, page.Again = plans, simulatorPath(query, jobs[0].Seed), "/simulate?"+again.Encode()
	return nil
}

// simulateOne simulates and then solves, each in its share of a turn. One worker
// takes the runs in order, so those that finish are the first, and can be repeated.
func simulateOne(ctx context.Context, job sim.Job, finished string, turn, shares time.Duration) (_ stats.Simulation, err error) {
	played, allowed := job, turn/shares
	if played.Workers = 1; finished != "" {
		allowed = min(2*longestTurn, 4*turn) / shares // they fitted into a turn once
		if played.Runs, err = (games.Range{Name: "number of finished runs", Min: 1, Max: job.Runs}).Parse(finished); err != nil {
			return stats.Simulation{}, err
		}
	}
	running, stop := context.WithTimeout(ctx, allowed)
	defer stop()
	result, err := sim.Run(running, played)
	switch {
	case err != nil && !errors.Is(err, context.DeadlineExceeded):
		return stats.Simulation{}, err
	case turn < longestTurn && (result.Runs == 0 || finished != "" && err != nil):
		return stats.Simulation{}, respond.ErrTurnTooShort
	case result.Runs == 0:
		return stats.Simulation{}, games.Refuse("max-bets", "Not one run ended in this page’s time. Set a cap on bets, raise the stake or lower the goal.")
	}
	plan := stats.Summarize(job, result)

	solving, stop := context.WithTimeout(ctx, turn/shares)
	defer stop()
	plan.Exact, err = sim.SolveWithin(solving, job.Plan, maxChainBytes)
	plan.Unsolved = errors.Is(err, context.DeadlineExceeded) || errors.Is(err, sim.ErrTooLarge)
	if plan.Unsolved {
		err = nil
	}
	return plan, err
}
