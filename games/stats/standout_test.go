package stats_test

import (
	"math"
	"testing"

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
