package stats_test

import (
	"math"
	"testing"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/stats"
)

// A wheel of 365 pockets is the birthday problem. Its answers for two and for three alike are well known.
func TestTheChanceThatSomePocketReachesACount(t *testing.T) {
	for _, c := range []struct {
		pockets, spins, count int
		want                  float64
	}{{365, 23, 2, 0.507297}, {365, 88, 3, 0.511065}, {38, 2, 2, 1.0 / 38}, {38, 5, 6, 0}, {38, 39, 2, 1}} {
		if got := stats.ChanceOfCount(c.pockets, c.spins, c.count); math.Abs(got-c.want) > 1e-6 {
			t.Errorf("%+v: got %v", c, got)
		}
	}
	for spins, want := range map[int]int{1: 1, 5: 2, 88: 2, 132: 3, 187: 3} {
		if got := stats.StandoutCount(365, spins); got != want {
			t.Errorf("among %d people the count is %d, want %d", spins, got, want)
		}
	}
}

// On one number, a player is ahead with one win in up to 35 rounds, and needs two from 36 to 71.
func TestTheCurveOfBeingAheadHasEveryZigzag(t *testing.T) {
	number := games.NewOdds(games.Outcome{Net: 35, Count: 1}, games.Outcome{Net: -1, Count: 37})
	curve := stats.NewAheadCurve(number, []int{36, 3600})
	for rounds := 1; rounds <= 71; rounds++ {
		want := 1 - math.Pow(37.0/38, float64(rounds))
		if rounds >= 36 {
			want -= float64(rounds) / 38 * math.Pow(37.0/38, float64(rounds-1))
		}
		if got := curve.Line[rounds-1]; got.X != float64(rounds) || math.Abs(got.Y-want) > 1e-9 {
			t.Errorf("after %d rounds: %v, want %v", rounds, got, want)
		}
	}
	top, bottom := curve.Tops[1].Y, curve.Bottoms[1].Y
	if top != stats.ChanceAhead(number, 3599) || bottom != stats.ChanceAhead(number, 3600) {
		t.Errorf("at 3,600 rounds the band runs from %v to %v", bottom, top)
	}
}
