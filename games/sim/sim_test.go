package sim_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/roulette"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/games/slots"
	"github.com/longrun-casino/casino/games/wheels"
)

func ExampleSolve() {
	exact, _ := sim.Solve(context.Background(), sim.Plan{
		Odds: craps.Standard.Odds(), Strategy: sim.Flat, Bankroll: 50, Goal: 100, Stake: 1,
	})
	fmt.Printf("%.6f in %.2f bets\n", exact.ReachedGoal, exact.MeanBets)
	// Output: 0.195567 in 2152.78 bets
}

// parse reads settings such as "game=coin win=1/2".
func parse(settings string) (sim.Job, error) {
	typed := map[string]string{"seed": "1"}
	for pair := range strings.FieldsSeq(settings) {
		name, value, _ := strings.Cut(pair, "=")
		typed[name] = value
	}
	return sim.ParseJob(typed)
}

func mustParse(tb testing.TB, settings string) sim.Job {
	tb.Helper()
	job, err := parse(settings)
	if err != nil {
		tb.Fatalf("%s: %v", settings, err)
	}
	return job
}

func mustRun(tb testing.TB, job sim.Job) sim.Result {
	tb.Helper()
	result, err := sim.Run(tb.Context(), job)
	if err != nil {
		tb.Fatal(err)
	}
	return result
}

func mustSolve(t *testing.T, job sim.Job) *sim.Exact {
	t.Helper()
	exact, err := sim.Solve(t.Context(), job.Plan)
	if exact == nil {
		t.Fatalf("%+v has no exact answer: %v", job.Plan, err)
	}
	return exact
}

func TestPublishedFigures(t *testing.T) {
	for settings, want := range map[string]float64{
		"game=craps rules=standard":                                   0.195567,
		"game=coin win=18/38 bankroll=20":                             0.108398,
		"game=coin win=18/38 bankroll=20 strategy=bold":               9.0 / 19,
		"game=coin win=18/38 bankroll=63 goal=64 strategy=martingale": 1 - 0.021256,
		"game=roulette rules=american bankroll=20 strategy=dalembert": 0.360283,
		"game=roulette rules=american bankroll=20 strategy=fibonacci": 0.335489,
		"game=roulette rules=american bankroll=20 strategy=paroli":    0.276044,
		"game=roulette rules=american bankroll=100 bet=red:5":         0.108398,
		"game=coin win=1": 1,
		"game=coin win=0": 0,
	} {
		job := mustParse(t, settings+" runs=100000")
		if got := mustSolve(t, job).ReachedGoal; math.Abs(got-want) > 5e-7 {
			t.Errorf("%s: exactly %v, want %v", settings, got, want)
		}
		got := float64(mustRun(t, job).ReachedGoal) / 1e5
		if math.Abs(got-want) > 4*math.Sqrt(want*(1-want)/1e5) {
			t.Errorf("%s: simulated %v, want %v", settings, got, want)
		}
	}
}

// In a fair game no system changes the chance: it is bankroll over goal.
func TestLargeChainsOfAFairCoin(t *testing.T) {
	for _, settings := range []string{"strategy=flat", "strategy=bold", "strategy=bold limit=37"} {
		job := mustParse(t, "game=coin win=50% bankroll=3001 goal=10000 "+settings)
		exact := mustSolve(t, job)
		if math.Abs(exact.ReachedGoal-0.3001) > 1e-9 {
			t.Errorf("%s: %+v", settings, exact)
		}
		if job.Strategy == sim.Flat && math.Abs(exact.MeanBets-3001*6999) > 1e-2 {
			t.Errorf("flat play takes %v bets, want 3001 × 6999", exact.MeanBets)
		}
	}
}

func TestTinyChancesKeepTheirPrecision(t *testing.T) {
	want := 1 / (math.Pow(20.0/18, 5000) + 1)
	got := mustSolve(t, mustParse(t, "game=coin win=18/38 bankroll=5000")).ReachedGoal
	if math.Abs(got/want-1) > 1e-9 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNoExactAnswerBeyondTheStatedSize(t *testing.T) {
	if exact, err := sim.Solve(t.Context(), mustParse(t, "game=coin bankroll=20000").Plan); exact != nil || err != nil {
		t.Errorf("got %+v, %v", exact, err)
	}
}

func TestFastPathsAndChainsAgreeWithRollByRollPlay(t *testing.T) {
	source := rand.New(rand.NewPCG(1, 2))
	bell, _ := slots.Find("bell")
	tables := map[string]func() int{
		"game=roulette": func() int { return roulette.Spin{Number: 33, Ball: source.IntN(65)}.Net() },
		"game=slots rules=bell": func() int {
			_, spin, _ := bell.Sit(1).Play(1, source)
			return spin.Net()
		},
		"game=roulette rules=american bet=red:2,straight-7": func() int {
			turn, _ := wheels.American().
				Play(3, games.Slip{{Bet: "red", Stake: 2}, {Bet: "straight-7", Stake: 1}}, source)
			return turn.Net()
		},
		"game=craps": func() int {
			game, verdict := craps.Game{Rules: craps.Setpoint}, craps.RollAgain
			for !verdict.Decided() {
				game, verdict = game.Judge(craps.Throw(source).Sum())
			}
			return verdict.Net()
		},
	}
	for _, c := range []struct{ game, plan string }{
		{"game=craps", "bankroll=10 goal=17"},
		{"game=craps", "bankroll=23 goal=40 stake=3 max-bets=25"},
		{"game=craps", "bankroll=20 strategy=martingale limit=6"},
		{"game=craps", "bankroll=21 goal=50 stake=2 strategy=bold limit=9"},
		{"game=roulette", "bankroll=15 goal=50"},
		{"game=roulette", "bankroll=15 goal=30 max-bets=20"},
		{"game=roulette", "bankroll=30 stake=2 strategy=martingale"},
		{"game=slots rules=bell", "bankroll=6 goal=20"},
		{"game=craps", "bankroll=30 stake=2 strategy=dalembert limit=9"},
		{"game=craps", "bankroll=30 strategy=fibonacci limit=4"},
		{"game=roulette", "bankroll=30 strategy=paroli goal=none max-bets=20"},
		{"game=craps", "bankroll=60 strategy=labouchere"},
		{"game=craps", "bankroll=200 goal=220 strategy=labouchere limit=5 max-bets=150"},
		{"game=roulette", "bankroll=90 strategy=labouchere list=2,1,1 limit=6 max-bets=70"},
		{"game=roulette rules=american bet=red:2,straight-7", "bankroll=20 goal=90"},
		{"game=roulette rules=american bet=red:2,straight-7", "bankroll=50 strategy=martingale limit=20"},
	} {
		const runs = 4_000
		job := mustParse(t, c.game+" "+c.plan+" runs=80000")
		var reached, bets, net sample
		for range runs {
			bankroll, count := referencePlay(job.Plan, tables[c.game])
			reached.add(min(bankroll/cmp.Or(job.Goal, math.MaxInt), 1))
			bets.add(count)
			net.add(bankroll - job.Bankroll)
		}
		result := mustRun(t, job)
		reached.expect(t, c.plan+": simulated share", result.Share(result.ReachedGoal).Value)
		bets.expect(t, c.plan+": simulated bets", float64(result.Bets)/float64(result.Runs))
		net.expect(t, c.plan+": simulated net", result.MeanNet.Value)
		if job.Strategy == sim.Labouchere {
			continue
		}
		exact := mustSolve(t, job)
		reached.expect(t, c.plan+": exact share", exact.ReachedGoal)
		bets.expect(t, c.plan+": exact bets", exact.MeanBets)
		net.expect(t, c.plan+": exact net", exact.MeanNet)
	}
}

// A sample accumulates values from the reference implementation.
type sample struct{ count, sum, squares float64 }

func (s *sample) add(value int) {
	s.count++
	s.sum += float64(value)
	s.squares += float64(value * value)
}

// expect fails the test unless got is within four standard errors of the sample's mean.
func (s *sample) expect(t *testing.T, what string, got float64) {
	t.Helper()
	mean := s.sum / s.count
	if margin := 4 * math.Sqrt((s.squares/s.count-mean*mean)/s.count); math.Abs(got-mean) > margin {
		t.Errorf("%s is %v; the reference gave %v ± %v", what, got, mean, margin)
	}
}

func TestEverySystemLosesTheHouseEdge(t *testing.T) {
	for _, strategy := range sim.Strategies() {
		result := mustRun(
			t,
			mustParse(t, "game=coin win=0.4 bankroll=13 goal=30 runs=100000 strategy="+string(strategy)),
		)
		if math.Abs(result.LossPerToken-0.2) > 0.01 {
			t.Errorf("%s loses %v a token, want 0.2", strategy, result.LossPerToken)
		}
	}
}

func TestOneSeedGivesOneResult(t *testing.T) {
	const settings = "game=roulette runs=3000 max-bets=150 "
	want := mustRun(t, mustParse(t, settings+"workers=1"))
	if got := mustRun(t, mustParse(t, settings+"workers=7")); !reflect.DeepEqual(got, want) {
		t.Error("seven workers gave another result than one")
	}
	if got := mustRun(t, mustParse(t, settings+"seed=2")); got.Bets == want.Bets {
		t.Error("another seed gave the same result")
	}
	binned := 0
	for _, bin := range want.Histogram {
		binned += bin.Runs
	}
	if binned != 3000 || want.Unfinished == 0 || len(want.Paths) != 20 {
		t.Errorf("%d runs in bins, %d unfinished, %d paths", binned, want.Unfinished, len(want.Paths))
	}
}

func TestShareMatchesClopperPearsonTables(t *testing.T) {
	got := sim.Result{Runs: 10}.Share(3)
	if math.Abs(got.Low-0.0667) > 1e-4 || math.Abs(got.High-0.6525) > 1e-4 {
		t.Errorf("3 of 10: %+v", got)
	}
	// The rule of 3.69: none in n trials bounds the chance by -ln(0.025)/n.
	if got := (sim.Result{Runs: 1e9}).Share(0); got.Low != 0 || math.Abs(got.High*1e9-3.689) > 1e-2 {
		t.Errorf("0 of a billion: %+v", got)
	}
}

func TestAStoppedJobReturnsWhatItHas(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	job := mustParse(t, "game=craps runs=1000000000000")
	job.Progress = func(int) { stop() }
	result, err := sim.Run(ctx, job)
	if !errors.Is(err, context.Canceled) || result.Runs == 0 || result.Runs != result.ReachedGoal+result.Ruined {
		t.Errorf("%d runs, %v", result.Runs, err)
	}
}

func TestImpossibleJobsNameTheirCause(t *testing.T) {
	for settings, field := range map[string]string{
		"game=craps goal=none":                                         "max-bets",
		"game=craps goal=0":                                            "goal",
		"game=craps goal=none max-bets=5 strategy=bold":                "goal",
		"game=craps list=1,2":                                          "list",
		"game=craps strategy=labouchere list=1,000":                    "list",
		"game=craps bet=line:20 stake=3":                               "stake",
		"game=craps rules=casino strategy=bold":                        "strategy",
		"game=craps rules=casino bet=pass:6000 stake=2 bankroll=99999": "stake",
		"game=spinner rules=1:1x1":                                     "game",
		"game=poker":                                                   "game",
		"game=craps goal=50":                                           "goal",
		"game=craps stake=0":                                           "stake",
		"game=craps stake=51":                                          "stake",
		"game=craps stake=5 limit=4":                                   "limit",
		"game=craps bankroll=":                                         "bankroll",
		"game=craps bankroll=99999999999999999":                        "bankroll",
		"game=craps runs=0":                                            "runs",
		"game=craps win=0.5":                                           "win",
		"game=roulette number=65":                                      "number",
		"game=roulette strategy=bold":                                  "strategy",
		"game=coin win=1.5":                                            "win",
		"game=coin win=-0.1":                                           "win",
		"game=coin win=1/0":                                            "win",
		"game=coin win=1e999999999":                                    "win",
		"game=coin win=1/2 bankroll=1000000":                           "max-bets",
	} {
		_, err := parse(settings)
		if refusal, ok := errors.AsType[*games.Refusal](err); !ok || refusal.Field != field {
			t.Errorf("%s: got %v, want a refusal about %s", settings, err, field)
		}
	}
}

func TestTheCoinsChanceIsReadInEveryNotation(t *testing.T) {
	for _, win := range []string{"010/040", ".25", "25%", "+0.250", "0,25", "25,0%"} {
		if got := mustParse(t, "game=coin win="+win).Odds.HitRate().String(); got != "1/4" {
			t.Errorf("%s reads as %s", win, got)
		}
	}
}

func BenchmarkRun(b *testing.B) {
	for _, strategy := range []string{"flat", "martingale"} {
		b.Run(strategy, func(b *testing.B) {
			job := mustParse(b, "game=craps rules=standard workers=1 runs=100000 strategy="+strategy)
			bets := 0
			for b.Loop() {
				bets += mustRun(b, job).Bets
			}
			b.ReportMetric(float64(bets)/b.Elapsed().Seconds(), "bets/s")
		})
	}
}
