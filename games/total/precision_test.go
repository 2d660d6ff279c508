package total_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/total"
)

func evenMoney(wins, losses int) games.Odds {
	return games.NewOdds(games.Outcome{Net: 1, Count: wins}, games.Outcome{Net: -1, Count: losses})
}

// The expected values are Edgeworth's expansion of the binomial distribution, whose error here is under 1e-10.
func TestABillionRoundsAreExactToTenPlaces(t *testing.T) {
	const rounds = 1_000_000_000
	for _, wins := range []int{18, 19, 30} {
		d, p := total.After(evenMoney(wins, 38-wins), rounds), float64(wins)/38
		mean, deviation := rounds*p, math.Sqrt(rounds*p*(1-p))
		for _, away := range []float64{-9, -3, -1, 0, 0.5, 2, 9} {
			won := math.Floor(mean + away*deviation)
			z := (won + 0.5 - mean) / deviation
			want := distuv.UnitNormal.CDF(z) - (1-2*p)/deviation/6*(z*z-1)*distuv.UnitNormal.Prob(z)
			if got := d.AtMost(2*int(won) - rounds); !d.Exact() || math.Abs(got-want) > 1e-10 {
				t.Errorf("%d in 38, %v deviations from the mean: %.12f, want %.12f", wins, away, got, want)
			}
		}
	}
	if ahead, _, behind := total.After(evenMoney(18, 20), rounds).Standing(); ahead != 0 || behind != 1 {
		t.Errorf("on red, ahead is %v and behind is %v", ahead, behind)
	}
}

func TestTopQuantileOfABetWithARarePrize(t *testing.T) {
	lottery := games.NewOdds(
		games.Outcome{
			Net:   99_999,
			Count: 1,
		},
		games.Outcome{Net: 6, Count: 1_000_000},
		games.Outcome{Net: -1, Count: 19_000_000},
	)
	d := total.After(lottery, 1_000_000_000)
	if beyond := (float64(d.Quantile(1-1e-9)) - d.Mean()) / d.StandardDeviation(); beyond < 5 || beyond > 9 {
		t.Errorf("the top quantile is %v standard deviations above the mean", beyond)
	}
}

func TestOnlyWhatIsImpossibleHasAChanceOfZero(t *testing.T) {
	gaps := games.NewOdds(
		games.Outcome{Net: 5, Count: 1},
		games.Outcome{Net: 1, Count: 1},
		games.Outcome{Net: -2, Count: 1},
	)
	for name, c := range map[string]struct {
		chance   float64
		possible bool
	}{
		"ahead after a million on red":          {total.After(evenMoney(18, 20), 1_000_000).Ahead(), true},
		"level after a million on red":          {total.After(evenMoney(18, 20), 1_000_000).Even(), true},
		"not behind after a million on red":     {1 - total.After(evenMoney(18, 20), 1_000_000).Behind(), true},
		"level after an odd number of rounds":   {total.After(evenMoney(18, 20), 1_000_001).Even(), false},
		"level in a gap between the totals":     {total.After(gaps, 2).Even(), false},
		"ahead on a bet that never wins":        {total.After(evenMoney(0, 1), 9).Ahead(), false},
		"not behind on a bet that always loses": {1 - total.After(evenMoney(0, 1), 9).Behind(), false},
	} {
		if (c.chance > 0) != c.possible || c.chance > 1e-9 {
			t.Errorf("%s has the chance %v", name, c.chance)
		}
	}
}
