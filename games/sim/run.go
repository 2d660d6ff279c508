package sim

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/longrun-casino/casino/games"
)

const (
	tracedRuns = 20      // the first runs of a job leave paths
	pathPoints = 128     // at most, in one path
	batchRuns  = 256     // at most, claimed by a worker at a time
	sliceBets  = 1 << 20 // between two looks at the context
	sliceRolls = 1 << 12 // the same on the layout, where a roll that is new takes far longer
)

// A Job is many runs of one plan.
type Job struct {
	Plan
	Title   string // the bet in words, such as "craps, standard rules"; for display only
	Runs    int
	Seed    int // one seed gives one result, with any number of workers
	Workers int // 0 for one on each core

	// Progress, when set, hears of runs as they finish, from any worker.
	Progress func(runs int)
}

func (j *Job) settings() []setting {
	return append(j.Plan.settings(),
		setting{games.Range{Field: "runs", Name: "number of runs", Min: 1, Max: maxCount}, &j.Runs, false},
		setting{games.Range{Field: "workers", Name: "number of workers", Max: 1024}, &j.Workers, true},
	)
}

func (j Job) check() error {
	if err := checkAll(j.settings()); err != nil {
		return err
	}
	if err := j.Plan.check(); err != nil {
		return err
	}
	if bets := j.roughBets(); bets > endlessBets {
		return games.Refuse("max-bets",
			"One run would take more than %s bets, which is as good as endless. Set a cap on bets, raise the stake or lower the goal.",
			comma(endlessBets))
	}
	return nil
}

// Run plays the job, in memory that does not depend on the number of runs. An
// impossible or endless job gets a [*games.Refusal]. If ctx ends first, Run
// returns the runs that had finished, together with the context's error.
func Run(ctx context.Context, job Job) (Result, error) {
	if err := job.check(); err != nil {
		return Result{}, err
	}
	workers := job.Workers
	if workers == 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	p := &pool{
		job:     job,
		gambler: newGambler(job.Plan),
		batch:   min(max(int(sliceBets/job.roughBets()), 1), batchRuns),
		paths:   make([][]Point, min(tracedRuns, job.Runs)),
	}
	tallies := make([]tally, workers)
	var group sync.WaitGroup
	for i := range tallies {
		group.Go(func() { tallies[i] = p.work(ctx) })
	}
	group.Wait()

	var total tally
	for i := range tallies {
		total.merge(&tallies[i])
	}
	result := total.result(job.Plan, p.paths)
	if result.Runs < job.Runs {
		return result, ctx.Err()
	}
	return result, nil
}

// A pool hands a job's runs out to its workers.
type pool struct {
	job     Job
	gambler gambler // that each worker copies
	batch   int
	claimed atomic.Int64
	paths   [][]Point
}

func (p *pool) work(ctx context.Context) (t tally) {
	g := p.gambler
	if p.job.Working != nil {
		g.table = newCrapsTable(p.job.Working)
	}
	for ctx.Err() == nil {
		first := int(p.claimed.Add(int64(p.batch))) - p.batch
		end := min(first+p.batch, p.job.Runs)
		if first >= end {
			break
		}
		for index := first; index < end; index++ {
			if !p.playRun(ctx, &g, index, &t) {
				return t
			}
		}
		if p.job.Progress != nil {
			p.job.Progress(end - first)
		}
	}
	return t
}

// playRun adds one run to t, unless ctx ends first.
func (p *pool) playRun(ctx context.Context, g *gambler, index int, t *tally) bool {
	r := g.start(p.job.Seed, index)
	var staked wide
	var path []Point
	traced, spacing, stride := index < len(p.paths), 1, sliceBets
	if g.table != nil {
		stride = sliceRolls
	}
	for longest := stride; !g.ended(&r); {
		if (r.bets > 0 || g.table != nil) && ctx.Err() != nil {
			return false
		}
		if traced && r.bets%spacing == 0 {
			if path = append(path, Point{Bets: r.bets, Bankroll: r.bankroll}); len(path) > pathPoints {
				spacing *= 2
				path = slices.DeleteFunc(path, func(p Point) bool { return p.Bets%spacing != 0 })
			}
			stride = min(spacing, longest)
		}
		staked.add(wide{low: uint64(g.play(&r, stride))})
	}
	if traced {
		p.paths[index] = append(path, Point{Bets: r.bets, Bankroll: r.bankroll})
	}
	t.add(&g.system, &r, staked)
	return true
}
