package sim

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats/scalar"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/layout"
)

// A plainRun is how a run turned out when it was played with no fast path.
type plainRun struct {
	FinishedRun
	staked    int
	bankrolls []int // after each number of bets
}

// playPlainly plays a run with the simulator's draws, but one bet at a time, with nothing cached, and with Labouchère's
// list in an ordinary slice. The function bet stakes a number of slips, and returns the net, the tokens on the table
// and the tokens that were settled.
func playPlainly(plan Plan, bet func(slips, bankroll int) (net, onTable, settled int)) plainRun {
	s := plan.system()
	r := plainRun{FinishedRun: FinishedRun{Bankroll: plan.Bankroll}, bankrolls: []int{plan.Bankroll}}
	at := s.first(r.Bankroll)
	var list []int
	for {
		switch {
		case r.Bankroll >= s.goal:
			r.Ending = ReachedGoal
			return r
		case r.Bankroll < s.minBankroll:
			r.Ending = Ruined
			return r
		case r.Bets == plan.MaxBets && plan.MaxBets > 0:
			r.Ending = Unfinished
			return r
		}
		if s.kind == labouchere {
			if len(list) == 0 {
				list = slices.Clone(s.terms)
			}
			at.stake = list[0]
			if len(list) > 1 {
				at.stake += list[len(list)-1]
			}
			at.stake = s.capStake(at.stake, r.Bankroll)
		}
		if plan.Working != nil {
			at.stake = max(at.stake, s.base)
		}
		net, onTable, settled := bet(at.stake, r.Bankroll)
		r.Bankroll += net
		r.Bets++
		r.LargestStake = max(r.LargestStake, onTable)
		r.staked += settled
		r.bankrolls = append(r.bankrolls, r.Bankroll)
		if s.kind == labouchere && net > 0 {
			list = list[1:max(len(list)-1, 1)]
		} else if s.kind == labouchere && net < 0 {
			list = append(list, at.stake)
		}
		at = s.next(at, net, r.Bankroll)
	}
}

// plainBets returns a bet function for playPlainly that draws from a sampler.
func plainBets(plan Plan, oneBet sampler, source stream) func(slips, bankroll int) (net, onTable, settled int) {
	return func(slips, _ int) (net, onTable, settled int) {
		var word uint64
		source, word = source.next()
		return slips * oneBet.net(word), slips * plan.cost(), slips * plan.cost()
	}
}

// plainRolls returns a bet function for playPlainly that asks package layout about every roll.
func plainRolls(plan Plan, source stream) func(slips, bankroll int) (net, onTable, settled int) {
	var s layout.Sitting
	return func(slips, bankroll int) (net, onTable, settled int) {
		s.Balance = bankroll - s.Chips.Total()
		wanted := slices.Clone(plan.Working)
		for i, chip := range wanted {
			if chip.Stake > 0 {
				wanted[i].Stake *= slips
				if s.Chips.On(chip.Bet) > wanted[i].Stake {
					s, _ = s.TakeDown(chip.Bet)
				}
			}
		}
		s = s.KeepWorking(wanted)
		onTable = s.Chips.Total()
		var dice fixedDice
		source, dice = throw(source)
		var turn games.Turn
		s, turn, _ = s.Roll(&dice) // every slip in these tests has a bet that can always be made
		for _, chip := range turn.Settled {
			settled += chip.Stake
		}
		return turn.Net(), onTable, settled
	}
}

// expectPlainPlay fails the test unless every run of a job, and its paths and totals, are those of plain play.
func expectPlainPlay(t *testing.T, job Job) {
	t.Helper()
	var got []FinishedRun
	job.Workers = 1
	job.Record = func(r FinishedRun) { got = append(got, r) }
	result, err := Run(t.Context(), job)
	if err != nil {
		t.Fatalf("%+v: %v", job.Plan, err)
	}
	samplers := newPlayer(job.Plan).samplers
	var lost, staked, largest int
	for index := range job.Runs {
		bet := plainRolls(job.Plan, newStream(job.Seed, index))
		if job.Working == nil {
			bet = plainBets(job.Plan, samplers[1], newStream(job.Seed, index))
		}
		want := playPlainly(job.Plan, bet)
		if got[index] != want.FinishedRun {
			t.Fatalf("%+v: run %d is %+v, want %+v", job.Plan, index, got[index], want.FinishedRun)
		}
		strays := func(p Point) bool { return p.Bets > want.Bets || p.Bankroll != want.bankrolls[p.Bets] }
		if index < tracedRuns && slices.ContainsFunc(result.Paths[index], strays) {
			t.Fatalf("%+v: path %d strays from plain play: %v", job.Plan, index, result.Paths[index])
		}
		lost += job.Bankroll - want.Bankroll
		staked += want.staked
		largest = max(largest, want.LargestStake)
	}
	if want := float64(lost) / float64(max(staked, 1)); !scalar.EqualWithinRel(result.LossPerToken, want, 1e-12) {
		t.Errorf("%+v: loses %v a token, want %v", job.Plan, result.LossPerToken, want)
	}

	job.Workers, job.Record = 3, nil
	if shared, _ := Run(t.Context(), job); !reflect.DeepEqual(shared, result) || shared.LargestStake != largest {
		t.Errorf("%+v: three workers give %+v, want %+v with a largest stake of %d", job.Plan, shared, result, largest)
	}
}

func TestEverySystemPlaysEachRunAsPlainPlayDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for seed := range 360 {
		plan := Plan{Strategy: Strategies()[1+seed%6], Cost: 1 + random.IntN(2)*random.IntN(4)}
		plan.Odds = games.Odds{
			{Net: plan.Cost, Count: 1 + random.IntN(4)},
			{Net: -plan.Cost, Count: 1 + random.IntN(4)},
		}
		if plan.Strategy != Bold && random.IntN(2) == 0 {
			plan.Odds[0].Net = random.IntN(9)
			plan.Odds[1].Net = -1 - random.IntN(plan.Cost)
			if random.IntN(2) == 0 {
				plan.Odds = append(plan.Odds, games.Outcome{Net: random.IntN(2), Count: 1})
			}
		}
		plan.Stake = []int{1, 1, 2, 7, 9_000}[random.IntN(5)] // the last is too much for some strides to hold
		plan.Bankroll = plan.BaseStake() + random.IntN(60*plan.BaseStake())
		plan.Goal = plan.Bankroll + 1 + random.IntN(40*plan.BaseStake())
		plan.Limit = random.IntN(2) * (plan.BaseStake() + random.IntN(12*plan.BaseStake()))
		plan.MaxBets = []int{1 + random.IntN(40), 500}[random.IntN(2)]
		if plan.Strategy != Bold && random.IntN(5) == 0 {
			plan.Goal = 0
		}
		for range random.IntN(4) {
			plan.List = append(plan.List, 1+random.IntN(5))
		}
		expectPlainPlay(t, Job{Plan: plan, Runs: 300, Seed: seed})
	}
}

func TestRunsThatOutgrowTheFastPathsPlayAsPlainPlayDoes(t *testing.T) {
	coin := games.Odds{{Net: 1, Count: 49}, {Net: -1, Count: 51}}
	partLoss := games.Odds{{Net: 60, Count: 1}, {Net: -1, Count: 60}}
	for name, job := range map[string]Job{
		"a full table of strides": {
			Plan: Plan{Odds: coin, Strategy: DAlembert, Bankroll: 20_000, MaxBets: 1_001}, Runs: 1_000,
		},
		"a full table of lists": {
			Plan: Plan{Odds: coin, Strategy: Labouchere, Bankroll: 900, Goal: 1_500}, Runs: 3_000,
		},
		"more bets than one turn of play": {
			Plan: Plan{Odds: coin, Strategy: Paroli, Bankroll: 1_000_000, MaxBets: betsPerCheck + 7}, Runs: 2,
		},
		"long lists at the table limit": {
			Plan: Plan{
				Odds: games.Odds{{Net: 2, Count: 1}, {Net: -1, Count: 2}}, Strategy: Labouchere,
				Bankroll: 5_000, Limit: 6, MaxBets: 20_000,
			},
			Runs: 60,
		},
		"long lists with stakes that the bankroll lowers": {
			Plan: Plan{Odds: partLoss, Cost: 10, Strategy: Labouchere, Bankroll: 9_000, Limit: 300, MaxBets: 5_000},
			Runs: 400,
		},
	} {
		job.Stake = 1
		t.Run(name, func(t *testing.T) { expectPlainPlay(t, job) })
	}
}

func TestTheCrapsTablePlaysEachRunAsTheLayoutDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, text := range []string{
		"field:5 place-5:5 place-6:6 place-8:6",
		"pass:5 pass-odds:max come:5 come-odds-6:10 hard-8 field:1",
		"dont-pass:6 dont-pass-odds:max dont-come:2 field:1",
	} {
		slip, err := layout.ParseSlip(text)
		if err != nil {
			t.Fatal(err)
		}
		for seed, strategy := range []Strategy{Flat, Flat, Flat, Martingale, Labouchere} {
			plan := Plan{Working: slip, Strategy: strategy, Stake: 1 + seed%2, MaxBets: 50 + random.IntN(100)}
			plan.Bankroll = plan.BaseStake() * (1 + random.IntN(12))
			plan.Goal = 2 * plan.Bankroll
			expectPlainPlay(t, Job{Plan: plan, Runs: 60, Seed: seed})
		}
	}
}

func TestAFullCacheOfLayoutsChangesNoRun(t *testing.T) {
	slip, err := layout.ParseSlip("pass:5 pass-odds:max come:5 dont-come:5 come-odds-6:10 hard-4 hard-8 field:1")
	if err != nil {
		t.Fatal(err)
	}
	plan := Plan{Working: slip, Strategy: Flat, Stake: 1, Bankroll: 300, MaxBets: 500}
	expectPlainPlay(t, Job{Plan: plan, Runs: 200})
}

// Random words would never land on the edges of a split, so this tries the words on both sides of each edge.
func TestASplitAgreesWithItsSamplerAtEveryEdge(t *testing.T) {
	for _, chance := range []float64{1e-19, 3e-19, 1e-9, 1.0 / 3, 244.0 / 495, 0.5, 0.5000001, 0.9, 1 - 1e-15} {
		for _, chances := range [][]float64{{chance, 1 - chance}, {1 - chance, chance}} {
			s := newSampler(chances, func(i int) int { return i })
			split := s.split()
			for _, edge := range []uint64{0, 1 << 63, split.first + split.count} {
				for _, word := range []uint64{edge - 1, edge, edge + 1} {
					inside := word-split.first < split.count
					if inside != (s.net(word) == s.net(split.first)) {
						t.Errorf("%v: the split %+v misplaces the word %d", chances, split, word)
					}
				}
			}
		}
	}
}
