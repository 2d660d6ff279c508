package sim_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/layout"
	"github.com/longrun-casino/casino/games/sim"
)

// referenceStakes is a simple, independent implementation of the strategies. It returns the first stake, and a function
// that gives the next stake from the last stake and its net.
func referenceStakes(plan sim.Plan) (first int, next func(stake, net int) int) {
	base, term, wins := plan.Stake, 0, 0
	var list []int
	labouchereStake := func() int {
		if len(list) == 0 {
			opening := []int{1, 2, 3, 4}
			if plan.List != nil {
				opening = plan.List
			}
			for _, number := range opening {
				list = append(list, number*base)
			}
		}
		if len(list) == 1 {
			return list[0]
		}
		return list[0] + list[len(list)-1]
	}
	fibonacci := []int{1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987}
	first = base
	if plan.Strategy == sim.Labouchere {
		first = labouchereStake()
	}
	return first, func(stake, net int) int {
		won := net > 0
		switch strategy := plan.Strategy; {
		case net == 0:
			return stake
		case strategy == sim.Martingale && !won:
			return 2 * stake
		case strategy == sim.DAlembert && won:
			return max(stake-base, base)
		case strategy == sim.DAlembert:
			return stake + base
		case strategy == sim.Fibonacci:
			if won {
				term = max(term-2, 0)
			} else if plan.Limit == 0 || fibonacci[term]*base*max(plan.Cost, 1) < plan.Limit {
				term = min(term+1, len(fibonacci)-1)
			}
			return fibonacci[term] * base
		case strategy == sim.Paroli && won && wins < 2:
			wins++
			return 2 * stake
		case strategy == sim.Labouchere:
			if won {
				list = list[1:max(len(list)-1, 1)]
			} else {
				list = append(list, stake)
			}
			return labouchereStake()
		}
		wins = 0
		return base
	}
}

// referencePlay plays one run of a plan with none of the simulator's code. The function bet gives the net of one slip.
func referencePlay(plan sim.Plan, bet func() int) (bankroll, bets int) {
	stake, next := referenceStakes(plan)
	bankroll = plan.Bankroll
	cost := max(plan.Cost, 1)
	goal := cmp.Or(plan.Goal, math.MaxInt)
	for bankroll >= plan.Stake*cost && bankroll < goal && (plan.MaxBets == 0 || bets < plan.MaxBets) {
		if plan.Strategy == sim.Bold {
			stake = (goal - bankroll + cost - 1) / cost
		}
		stake = min(stake, bankroll/cost, cmp.Or(plan.Limit, math.MaxInt)/cost)
		net := bet()
		bankroll += stake * net
		bets++
		stake = next(stake, net)
	}
	return bankroll, bets
}

// When every bet loses, the bankroll shows each stake.
func TestTheStakesOfALosingRun(t *testing.T) {
	for settings, want := range map[string][]int{
		"strategy=dalembert stake=2":           {2, 4, 6, 8, 10},
		"strategy=fibonacci limit=4":           {1, 1, 2, 3, 4},
		"strategy=paroli":                      {1, 1, 1, 1, 1},
		"strategy=Labouchère":                  {5, 6, 7, 8, 9},
		"strategy=labouchere list=3 limit=10":  {3, 6, 9, 10, 10},
		"strategy=labouchere list=2,1 stake=2": {6, 10, 14, 18, 22},
	} {
		path := mustRun(t, mustParse(t, "game=coin win=0 bankroll=100 goal=none max-bets=5 runs=1 "+settings)).Paths[0]
		var got []int
		for i := range path[1:] {
			got = append(got, path[i].Bankroll-path[i+1].Bankroll)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s stakes %v, want %v", settings, got, want)
		}
	}
}

func TestAWorkingSlipLosesItsExactMeanPerRoll(t *testing.T) {
	for slip, want := range map[string]float64{"pass:10": 70.0 / 1671, "field:5,place-5:5,place-6:6,place-8:6": 3569.0 / 10026} {
		job := mustParse(t, "game=craps rules=casino bankroll=1000000 goal=none max-bets=20000 runs=100 bet="+slip)
		exact, _ := job.MeanLoss().Float64()
		result := mustRun(t, job)
		if margin := result.MeanNet.Value + 20_000*want; exact != want || result.Bets != 2_000_000 ||
			math.Abs(margin) > 400 {
			t.Errorf(
				"%s: exactly %v a roll, and %+v in %d rolls; want %v",
				slip,
				exact,
				result.MeanNet,
				result.Bets,
				want,
			)
		}
	}
}

func TestAWorkingSlipAgreesWithRollByRollPlay(t *testing.T) {
	source := rand.New(rand.NewPCG(3, 4))
	for _, slip := range []string{"field:5,place-5:5,place-6:6,place-8:6", "pass:5,pass-odds:max,come:5,come-odds-6:10,hard-8", "dont-pass:6,dont-pass-odds:max"} {
		job := mustParse(t, "game=craps rules=casino bankroll=40 goal=90 max-bets=60 runs=20000 bet="+slip)
		var rolls, net sample
		for range 1_500 {
			s, count := layout.Sitting{Balance: 40}, 0
			for ; count < 60 && s.Balance+s.Chips.Total() < 90; count++ {
				after, _, err := s.KeepWorking(job.Working).Roll(source)
				if err != nil {
					break
				}
				s = after
			}
			rolls.add(count)
			net.add(s.Balance + s.Chips.Total() - 40)
		}
		result := mustRun(t, job)
		rolls.expect(t, slip+": rolls", float64(result.Bets)/float64(result.Runs))
		net.expect(t, slip+": net", result.MeanNet.Value)
		job.Workers = 3
		if !reflect.DeepEqual(mustRun(t, job), result) {
			t.Errorf("%s: the workers changed the result", slip)
		}
	}
}

// The field is settled by every roll, so a system on it can be solved from its odds.
func TestASystemOnTheLayout(t *testing.T) {
	job := mustParse(t, "game=craps rules=casino bet=field:2 strategy=martingale bankroll=60 runs=50000")
	field := games.Odds{{Net: 4, Count: 2}, {Net: 2, Count: 14}, {Net: -2, Count: 20}}
	want := mustSolve(
		t,
		sim.Job{Plan: sim.Plan{Odds: field, Cost: 2, Strategy: sim.Martingale, Bankroll: 60, Goal: 120, Stake: 1}},
	).ReachedGoal
	if got := float64(mustRun(t, job).ReachedGoal) / 50_000; math.Abs(got-want) > 0.009 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestHistogramBinsFitTheFinalBankrolls(t *testing.T) {
	for settings, wantBars := range map[string]int{
		"game=coin bankroll=5000 max-bets=100":                                  20,
		"game=coin bankroll=1000000 goal=none max-bets=100000":                  20,
		"game=roulette strategy=martingale bankroll=9000 goal=none max-bets=99": 10,
	} {
		result, runs := mustRun(t, mustParse(t, settings)), 0
		for _, bin := range result.Histogram {
			runs += bin.Runs
		}
		if len(result.Histogram) < wantBars || len(result.Histogram) > 40 || runs != 10_000 {
			t.Errorf("%s: %v", settings, result.Histogram)
		}
	}
	ruined := mustRun(t, mustParse(t, "game=coin win=0 bankroll=70 stake=25 runs=3")).Histogram
	if !slices.Equal(ruined, []sim.Bin{{From: 20, To: 20, Runs: 3}}) {
		t.Errorf("runs ruined with 20 left are at %v", ruined)
	}
}
