package sim_test

import (
	"errors"
	"math"
	"testing"

	"github.com/longrun-casino/casino/games/sim"
)

// The true means are computed independently here. A martingale that starts with 2^k-1 tokens and aims for one more is
// ruined by k losses in a row.
func TestTheIntervalOfTheMeanHoldsEvenWhenRuinIsRare(t *testing.T) {
	martingaleMean := func(losses float64) float64 { return 1 - math.Pow(2*20.0/38, losses) }
	for settings, want := range map[string]struct{ mean, worst, best float64 }{
		"game=coin strategy=martingale bankroll=1023 goal=1024 runs=1000":                           {martingaleMean(10), -1023, 1},
		"game=coin strategy=martingale bankroll=131071 goal=131072 runs=1000":                       {martingaleMean(17), -131071, 1},
		"game=coin strategy=martingale bankroll=63 goal=64 runs=30":                                 {martingaleMean(6), -63, 1},
		"game=roulette rules=american bankroll=20 goal=none max-bets=1 strategy=labouchere runs=50": {-5.0 / 19, -8, 8},
		"game=craps rules=casino bet=twelve bankroll=500 goal=none max-bets=5 runs=20":              {-5 * 5.0 / 36, -5, 150},
		"game=spinner rules=raffle bankroll=500 goal=none max-bets=10 runs=20":                      {-2.5, -10, 4990},
		"game=coin bankroll=20 runs=200":                                                            {40*0.108398 - 20, -20, 20},
		"game=coin bankroll=5000 max-bets=100 runs=100":                                             {-100.0 / 19, -100, 100},
		"game=slots bankroll=500 max-bets=10 runs=50":                                               {-10 * 10476.0 / 10648, -10, 190},
		"game=slots rules=bell bankroll=5000 max-bets=20 runs=100":                                  {-20 * 444.0 / 8000, -20, 3980},
	} {
		const seeds = 200
		job := mustParse(t, settings+" workers=1")
		covered := 0
		for seed := range seeds {
			job.Seed = seed
			got := mustRun(t, job).MeanNet
			if got.Low < want.worst || got.High > want.best || got.Value < got.Low || got.Value > got.High {
				t.Fatalf("%s, seed %d: %+v", settings, job.Seed, got)
			}
			if got.Low <= want.mean && want.mean <= got.High {
				covered++
			}
		}
		// A correct 95% interval would fall below this count for 1 set of seeds in 23.
		if covered < 185 {
			t.Errorf("%s: %d of %d intervals hold %v", settings, covered, seeds, want.mean)
		}
	}
}

func TestWithManyRunsTheIntervalIsAsNarrowAsTheNormalOne(t *testing.T) {
	got := mustRun(t, mustParse(t, "game=coin win=1/2 bankroll=10 runs=40000")).MeanNet
	if width := got.High - got.Low; math.Abs(width/(2*1.96*10/200)-1) > 0.02 {
		t.Errorf("%+v", got)
	}
}

func TestOnlyALuckyGainIsCalledTooFewRuns(t *testing.T) {
	for settings, want := range map[string]bool{
		"game=coin strategy=martingale bankroll=100000 goal=100001": true,
		"game=coin strategy=martingale bankroll=63 goal=64":         false,
		"game=coin win=0.9": false,
		"game=coin strategy=martingale bankroll=100000 goal=100001 max-bets=100": true,
	} {
		if got := mustRun(t, mustParse(t, settings)).TooFewRuns; got != want {
			t.Errorf("%s: got %v", settings, got)
		}
	}
}

// In 100 spins of this fair game, ruin from 300 tokens has a chance of under one in a million.
func TestOrdinaryLuckInAFairGameIsNotCalledTooFewRuns(t *testing.T) {
	gains := 0
	for seed := range 20 {
		for _, runs := range []int{1, 1000} {
			job := mustParse(t, "game=spinner rules=3:1x12,2x6,3x4,6x0 bankroll=300 goal=none max-bets=100")
			job.Seed, job.Runs = seed, runs
			result := mustRun(t, job)
			if result.MeanNet.Value > 0 {
				gains++
			}
			if result.TooFewRuns {
				t.Errorf("seed %d with %d runs warns of a missed disaster", seed, runs)
			}
		}
	}
	if gains < 10 {
		t.Errorf("only %d of the simulations ended in a gain", gains)
	}
}

func TestAnEndingThatIsPossibleIsNeverShownAsImpossible(t *testing.T) {
	goal, ruin, unfinished := mustSolve(t, mustParse(t, "game=coin win=0.1 bankroll=1000")).Chances()
	if goal == 0 || ruin == 1 || unfinished != 0 {
		t.Errorf("without a cap: %v, %v and %v", goal, ruin, unfinished)
	}
	goal, ruin, unfinished = mustSolve(t, mustParse(t, "game=coin bankroll=100 max-bets=99")).Chances()
	if goal != 0 || ruin != 0 || unfinished != 1 {
		t.Errorf("with too few bets to reach either end: %v, %v and %v", goal, ruin, unfinished)
	}
}

func TestSolvingStopsAtItsMemoryLimit(t *testing.T) {
	plan := mustParse(t, "game=slots rules=bell bankroll=500").Plan
	if _, err := sim.SolveWithin(t.Context(), plan, 10_000); !errors.Is(err, sim.ErrTooLarge) {
		t.Errorf("with 10 kB: %v", err)
	}
	if exact, err := sim.SolveWithin(t.Context(), plan, 10_000_000); exact == nil || err != nil {
		t.Errorf("with 10 MB: %v, %v", exact, err)
	}
}
