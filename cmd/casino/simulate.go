package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/sim"
)

func newSimulateCommand() *cobra.Command {
	names := append(catalog.Names(), sim.Coin)
	command := &cobra.Command{
		Use:   "simulate GAME",
		Short: "Test a betting system by playing it many times",
		Long: "Test a betting system by playing it many times. In each run, a player starts with\n" +
			"a bankroll of tokens, and bets until they reach the goal or cannot pay for a bet.\n" +
			"The report shows how the runs ended, beside the exact answer if there is one.\n" +
			"Press Ctrl-C to stop early and see the runs so far.\n\n" + gamesHelp() + "\n" +
			"  " + sim.Coin + "      has no rules: it pays 1 to 1, and --win sets its chance of winning",
		Example: "  casino simulate craps --rules standard\n" +
			"  casino simulate coin --win 18/38 --strategy martingale --bankroll 63 --goal 64\n" +
			"  casino simulate craps --rules casino --bet \"pass:5 pass-odds:max\" " +
			"--bankroll 500 --goal none --max-bets 100",
		Args:      requireOneGame(names),
		ValidArgs: names,
	}
	asJSON := addBetFlags(command)
	flags := command.Flags()
	flags.SortFlags = false
	var strategies []string
	for _, strategy := range sim.Strategies() {
		strategies = append(strategies, string(strategy))
	}
	for _, flag := range []struct{ name, usage string }{
		{"win", "the coin's `CHANCE` of winning, such as 18/38, 0.474 or 47.4%"},
		{"strategy", "the betting system's `NAME`: " + strings.Join(strategies, ", ")},
		{"list", "the `NUMBERS` that labouchere's list starts with (default 1,2,3,4)"},
		{"bankroll", "start with `N` tokens"},
		{"goal", "stop on reaching `N` tokens, \"double\" the bankroll, or \"none\" (default double)"},
		{"stake", "multiply the bet by `N` to give the starting stake"},
		{"limit", "never stake more than `N` tokens at once (default none)"},
		{"max-bets", "stop a run after `N` bets, or rolls at casino craps (default none)"},
		{"runs", "play `N` runs"},
		{"seed", "use the seed `N`; the same seed gives the same result (default random)"},
		{"workers", "play `N` runs at a time (default: one for each processor core)"},
	} {
		flags.String(flag.name, sim.Defaults()[flag.name], flag.usage)
	}
	completeFlagWith(command, "strategy", strategies...)
	completeFlagWith(command, "goal", "none", "double")

	command.RunE = markFailures(func(command *cobra.Command, args []string) error {
		typed, err := typedBetFlags(command, args[0])
		if err != nil {
			return err
		}
		job, err := sim.ParseJob(typed)
		if err != nil {
			return err
		}
		report, err := simulate(command.Context(), job, command.ErrOrStderr())
		switch {
		case err != nil:
			return err
		case *asJSON:
			return printJSON(command.OutOrStdout(), report)
		default:
			return report.print(command.OutOrStdout())
		}
	})
	return command
}

// simulate runs and solves a job. If it is interrupted, it reports the runs that had finished.
func simulate(ctx context.Context, job sim.Job, progress io.Writer) (simulationReport, error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	if isTerminal(progress) {
		finish := showProgress(&job, progress)
		defer finish()
	}
	// Solving a large chain takes seconds, so it is done alongside the simulation.
	var exact *sim.Exact
	var solveErr error
	var solving sync.WaitGroup
	solving.Go(func() { exact, solveErr = sim.Solve(ctx, job.Plan) })
	result, err := sim.Run(ctx, job)
	solving.Wait()
	err = cmp.Or(err, solveErr)
	if err != nil && !errors.Is(err, context.Canceled) {
		return simulationReport{}, err
	}
	report := newSimulationReport(job, result, exact)
	report.unsolved = solveErr != nil
	return report, nil
}

// showProgress draws a progress bar for the job, and returns a function that clears it. A job that ends within 300 ms
// shows no bar.
func showProgress(job *sim.Job, out io.Writer) (finish func()) {
	var finished atomic.Int64
	job.Progress = func(runs int) { finished.Add(int64(runs)) }
	bar := progressbar.NewOptions(job.Runs, progressbar.OptionSetWriter(out),
		progressbar.OptionSetDescription("Simulating (Ctrl-C to stop)"), progressbar.OptionSetWidth(24))
	stop, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		tick := time.Tick(300 * time.Millisecond)
		for {
			select {
			case <-tick:
				_ = bar.Set64(finished.Load())
			case <-stop:
				_ = bar.Clear()
				return
			}
		}
	}()
	return func() {
		close(stop)
		<-stopped
	}
}
