package luck_test

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/web/internal/luck"
)

// The expected bands are R's qbinom(c(0.025, 0.975), trials, chance).
func TestBinomialBands(t *testing.T) {
	for _, c := range []struct {
		trials    int
		chance    float64
		low, high int
	}{
		{100, 0.5, 40, 60}, {20, 0.5, 6, 14}, {600, 43.0 / 10648, 0, 6}, {20, 1.0 / 10648, 0, 0}, {0, 0.5, 0, 0}, {7, 1, 7, 7},
	} {
		if low, high := luck.Binomial(c.trials, c.chance); low != c.low || high != c.high {
			t.Errorf("%+v: got %d to %d", c, low, high)
		}
	}
}

// convolve works out the chance of each total the slow way, one bet at a time.
// It leaves out totals above worst+size, which the bands never come near.
func convolve(odds games.Odds, stakes []int, size int) (chances []float64, worst int) {
	chances = make([]float64, size)
	chances[0] = 1
	for _, stake := range stakes {
		next := make([]float64, size)
		for _, outcome := range odds {
			chance, gain := float64(outcome.Count)/float64(odds.Cases()), stake*(outcome.Net+1)
			for i := gain; i < size; i++ {
				next[i] += chance * chances[i-gain]
			}
		}
		chances, worst = next, worst-stake
	}
	return chances, worst
}

func TestEachTailOfATotalsBandHoldsAtMostTwoAndAHalfPercent(t *testing.T) {
	mixed := func(ones, tens int) []int {
		return append(slices.Repeat([]int{1}, ones), slices.Repeat([]int{10}, tens)...)
	}
	var everyStake []int
	for stake := range 60 {
		everyStake = append(everyStake, stake+1)
	}
	for _, c := range []struct {
		game, rules string
		stakes      []int
		slack       float64 // allowed where the band comes from a curve
	}{
		{"roulette", "", mixed(1, 0), 0},
		{"roulette", "", mixed(600, 0), 0},
		{"slots", "classic", mixed(580, 20), 0},
		{"slots", "classic", mixed(180, 20), 0},
		{"slots", "bell", mixed(20, 0), 0},
		{"slots", "bell", mixed(580, 20), 0},
		{"craps", "standard", mixed(0, 4), 0},
		{"craps", "simple", mixed(300, 7), 0},
		{"craps", "setpoint", everyStake, 0.002},
	} {
		bet, err := catalog.ParseBet(map[string]string{"game": c.game, "rules": c.rules})
		if err != nil {
			t.Fatal(err)
		}
		var total luck.Total
		for _, stake := range c.stakes {
			total.Add(bet.Odds, stake)
		}
		low, high := total.Band()
		chances, worst := convolve(bet.Odds, c.stakes, 4000)
		under := func(net int) float64 { return floats.Sum(chances[:net-worst]) }
		holds := under(low) <= 0.025+c.slack && under(high+1) >= 0.975-c.slack
		tight := under(low+1) > 0.025-c.slack && under(high) < 0.975+c.slack
		if !holds || !tight {
			t.Errorf("%v, %d bets: %d to %d leaves %.4f below and %.4f above", bet, len(c.stakes), low, high, under(low), 1-under(high+1))
		}
	}
}

// BenchmarkBand is about the slowest exact band: a board draws up to 64.
func BenchmarkBand(b *testing.B) {
	bet, _ := catalog.ParseBet(map[string]string{"game": "slots", "rules": "bell"})
	var total luck.Total
	for i := range 3000 {
		total.Add(bet.Odds, 1+i%10)
	}
	for b.Loop() {
		total.Band()
	}
}
