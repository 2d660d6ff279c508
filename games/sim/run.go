package sim

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
)

const (
	tracedRuns    = 20      // how many runs, from the first, have their paths recorded
	maxPathPoints = 128     // the most points recorded while a run is in progress
	maxBatchRuns  = 256     // the most runs that a worker claims at a time
	betsPerCheck  = 1 << 20 // the bets between two checks of the context
	rollsPerCheck = 1 << 12 // the same on the craps layout, where a roll that is not cached takes far longer
)

// A Job is many runs of one plan.
type Job struct {
	Plan
	Title   string // the bet in the notation of flags, such as "roulette, american rules, red:1"; for display only
	Heading string // the table and the bet in words, such as "American roulette: 1 on red"; for display only
	Words   string // the bet alone in words, such as "1 on red"; for display only
	Runs    int
	Seed    int // one seed gives one result, with any number of workers
	Workers int // 0 for one on each core

	// Progress, if it is set, is called with the number of runs in each batch that finishes. Several workers may call
	// it at once.
	Progress func(runs int)
	// Record, if it is set, is called with each run that finishes. A single worker calls it in the order of the runs.
	// Several workers may call it at once.
	Record func(FinishedRun)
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
	if bets := j.estimatedBets(); bets > endlessBets {
		return games.Refuse("max-bets",
			"One run would take more than %s bets, which would take too long. "+
				"Set a maximum number of bets, raise the stake or lower the goal.",
			format.Whole(endlessBets))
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
		job:    job,
		player: newPlayer(job.Plan),
		batch:  min(max(int(betsPerCheck/job.estimatedBets()), 1), maxBatchRuns),
		paths:  make([][]Point, min(tracedRuns, job.Runs)),
	}
	tallies := make([]tally, workers)
	var group sync.WaitGroup
	for i := range tallies {
		// Workers beyond one for each core add no speed, so they are not given the memory for a table of strides.
		useStrides := i < runtime.GOMAXPROCS(0)
		group.Go(func() { tallies[i] = p.work(ctx, useStrides) })
	}
	group.Wait()

	total := newTally()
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
	player  player       // each worker plays with its own copy
	batch   int          // the runs that a worker claims at a time
	claimed atomic.Int64 // the runs that have been claimed so far
	paths   [][]Point
}

// work plays batches of runs until none are left or ctx ends, and returns the tally of those that it finished.
func (p *pool) work(ctx context.Context, useStrides bool) tally {
	t := newTally()
	pl := p.player
	if p.job.Working != nil {
		pl.table = newCrapsTable(p.job.Working)
	} else if useStrides {
		pl.strides = newStrideTable(&pl)
	}
	for ctx.Err() == nil {
		first := int(p.claimed.Add(int64(p.batch))) - p.batch
		end := min(first+p.batch, p.job.Runs)
		if first >= end {
			break
		}
		for index := first; index < end; index++ {
			if !p.playRun(ctx, &pl, index, &t) {
				return t
			}
		}
		if p.job.Progress != nil {
			p.job.Progress(end - first)
		}
	}
	return t
}

// playRun plays one run and adds it to t. It returns false, and adds nothing, if ctx ends first.
func (p *pool) playRun(ctx context.Context, pl *player, index int, t *tally) bool {
	var r run
	pl.start(&r, p.job.Seed, index)
	if p.job.Record == nil {
		// Only the job's largest stake is wanted. Starting from the worker's record makes a new one rare, which spares
		// the betting loops some mispredicted branches.
		r.largest = pl.largest
	}
	var staked uint128
	var path []Point
	checkEvery := betsPerCheck
	if pl.table != nil {
		checkEvery = rollsPerCheck
	}
	traced := index < len(p.paths)
	spacing := 1 // the bets between two points of the path
	step := checkEvery
	for !pl.ended(&r) {
		if (r.bets > 0 || pl.table != nil) && ctx.Err() != nil {
			return false
		}
		if traced && r.bets%spacing == 0 {
			path = append(path, Point{Bets: r.bets, Bankroll: r.bankroll})
			if len(path) > maxPathPoints { // keep every other point
				spacing *= 2
				path = slices.DeleteFunc(path, func(p Point) bool { return p.Bets%spacing != 0 })
			}
			step = min(spacing, checkEvery)
		}
		staked.add(uint128{low: uint64(pl.play(&r, step))})
	}
	if traced {
		p.paths[index] = append(path, Point{Bets: r.bets, Bankroll: r.bankroll})
	}
	finished := pl.finish(&r)
	t.add(finished, staked)
	if p.job.Record != nil {
		p.job.Record(finished)
	}
	return true
}
