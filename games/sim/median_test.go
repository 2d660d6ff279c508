package sim

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats/scalar"
	"gonum.org/v1/gonum/stat"
)

func middleOf(values []float64) float64 {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

func TestTheMedianOfMoreValuesThanAreKept(t *testing.T) {
	source := rand.New(rand.NewPCG(1, 2))
	finders := []*medianFinder{newMedianFinder(), newMedianFinder(), newMedianFinder()}
	var values []float64
	for i := range 6 * maxMedianValues {
		value := source.IntN(1 << 30)
		finders[min(i%5, 2)].add(value)
		values = append(values, float64(value))
	}
	merged := newMedianFinder()
	for _, finder := range finders {
		if len(finder.counts) > maxMedianValues {
			t.Errorf("%d values are kept", len(finder.counts))
		}
		merged.merge(finder)
	}
	if got, want := merged.median(0), middleOf(values); got == nil || *got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAMedianThatLeftTheWindowIsNotGuessed(t *testing.T) {
	finder := newMedianFinder()
	for value := range 4 * maxMedianValues {
		finder.add(value)
	}
	if got := finder.median(0); got != nil {
		t.Errorf("got %v", *got)
	}
}

func runRecorded(t *testing.T, settings string) (result Result, nets, bets []float64) {
	t.Helper()
	typed := map[string]string{"seed": "1", "workers": "1", "runs": "2000"}
	for pair := range strings.FieldsSeq(settings) {
		name, value, _ := strings.Cut(pair, "=")
		typed[name] = value
	}
	job, err := ParseJob(typed)
	if err != nil {
		t.Fatal(err)
	}
	job.Record = func(r FinishedRun) {
		nets, bets = append(nets, float64(r.Bankroll-job.Bankroll)), append(bets, float64(r.Bets))
	}
	if result, err = Run(t.Context(), job); err != nil {
		t.Fatal(err)
	}
	return result, nets, bets
}

func TestSummaryFiguresAndTheLargestStake(t *testing.T) {
	for settings, largest := range map[string]int{
		"game=coin strategy=martingale bankroll=63 goal=64":                           32,
		"game=coin strategy=paroli stake=3":                                           12,
		"game=coin win=0 strategy=labouchere bankroll=18":                             7, // 5, 6 and 7
		"game=coin win=0 strategy=fibonacci bankroll=13":                              5, // 1, 1, 2, 3, 5 and 1
		"game=coin win=0.4929292929292929292929 goal=double limit=none max-bets=none": 1,
		"game=roulette rules=american bet=red:2,straight-7 stake=2":                   6,
		"game=roulette rules=american bet=red:5 strategy=labouchere limit=30":         30,
		"game=craps rules=casino bet=pass:5,pass-odds:max bankroll=200 max-bets=40":   30, // five times odds
	} {
		r, nets, bets := runRecorded(t, settings)
		if r.LargestStake != largest || *r.MedianNet != middleOf(nets) || *r.MedianBets != middleOf(bets) ||
			!scalar.EqualWithinAbs(r.StandardDeviation, stat.StdDev(nets, nil), 1e-9) {
			t.Errorf("%s: largest stake %d, medians %v and %v, standard deviation %v",
				settings, r.LargestStake, *r.MedianNet, *r.MedianBets, r.StandardDeviation)
		}
	}
}
