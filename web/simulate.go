package web

import (
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/templates/analysis"
	"github.com/longrun-casino/casino/web/internal/stats"
	"github.com/longrun-casino/casino/web/model"
)

// The page's simulations take turns on one core, which leaves the others to
// the tables. A turn shortens as the queue grows, so that the queue keeps moving.
const (
	maxPageRuns  = 1_000_000
	longestTurn  = 2 * time.Second
	shortestTurn = 100 * time.Millisecond
	longestQueue = 100
)

type simulatorQueue struct {
	core    chan struct{}
	present atomic.Int64
}

func newSimulatorQueue() *simulatorQueue { return &simulatorQueue{core: make(chan struct{}, 1)} }

// takeTurn waits for the core, and tells work how long it may keep it.
func (q *simulatorQueue) takeTurn(ctx context.Context, work func(turn time.Duration) error) error {
	defer q.present.Add(-1)
	if q.present.Add(1) > longestQueue {
		return errSimulatorBusy
	}
	select {
	case q.core <- struct{}{}:
		defer func() { <-q.core }()
		return work(max(longestTurn/time.Duration(q.present.Load()), shortestTurn))
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *Site) simulate(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	page := model.Simulation{Games: s.floor.Games(), MaxRuns: maxPageRuns, MaxTime: longestTurn}
	var err error
	if len(query) > 0 {
		if !query.Has("game") {
			query.Set("game", "craps")
		}
		if page.Job, err = sim.ParseJob(firstValues(query)); err == nil {
			err = games.Range{Field: "runs", Name: "number of runs on this page", Min: 1, Max: maxPageRuns}.Check(page.Job.Runs)
		}
		if err == nil {
			err = s.simulator.takeTurn(r.Context(), func(turn time.Duration) error { return answer(r.Context(), &page, turn) })
		}
	}
	status, form := s.judgeForm(w, r, query, err)
	page.Form, page.Form.Typed = form, query
	return render(w, r, status, analysis.SimulatePage(page))
}

// answer simulates and then solves, each for at most one turn.
func answer(ctx context.Context, page *model.Simulation, turn time.Duration) error {
	page.Job.Workers = 1
	running, stop := context.WithTimeout(ctx, turn)
	defer stop()
	result, err := sim.Run(running, page.Job)
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	if result.Runs == 0 {
		return games.Refuse("max-bets", "Not one run ended in this page’s time. Set a cap on bets, raise the stake or lower the goal.")
	}
	stats.Summarize(page, result)

	solving, stop := context.WithTimeout(ctx, turn)
	defer stop()
	page.Exact, err = sim.Solve(solving, page.Job.Plan)
	if page.Unsolved = errors.Is(err, context.DeadlineExceeded); page.Unsolved {
		return nil
	}
	return err
}
