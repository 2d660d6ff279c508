package luck_test

import (
	"testing"

	"github.com/longrun-casino/casino/games"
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

// The band is held to the total's true distribution, built up one bet at a time.
func TestTheBandOfATotalHoldsAbout95Percent(t *testing.T) {
	for name, odds := range map[string]games.Odds{
		"craps":         {{Net: 1, Count: 244}, {Net: -1, Count: 251}},
		"roulette":      {{Net: 15, Count: 1}, {Net: 7, Count: 1}, {Net: 3, Count: 1}, {Net: 1, Count: 2}, {Net: 0, Count: 15}, {Net: -1, Count: 45}},
		"classic slots": {{Net: 19, Count: 1}, {Net: 4, Count: 21}, {Net: 3, Count: 2}, {Net: 2, Count: 1}, {Net: 1, Count: 18}, {Net: -1, Count: 10605}},
	} {
		const bets = 300
		chances := map[int]float64{0: 1}
		for range bets {
			next := map[int]float64{}
			for net, chance := range chances {
				for _, outcome := range odds {
					if chance > 1e-12 {
						next[net+outcome.Net] += chance * float64(outcome.Count) / float64(odds.Cases())
					}
				}
			}
			chances = next
		}
		var total luck.Total
		total.Add(luck.OneToken(odds), 1, bets)
		low, high := total.Band()
		inside := 0.0
		for net, chance := range chances {
			if low <= float64(net) && float64(net) <= high {
				inside += chance
			}
		}
		if inside < 0.945 || inside > 0.99 || low < -bets {
			t.Errorf("%s: %v to %v holds %.3f", name, low, high, inside)
		}
	}
}
