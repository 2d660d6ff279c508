package streaks_test

import (
	"math"
	"testing"

	"github.com/longrun-casino/casino/games/lessons/streaks"
)

func TestTheChanceOfALongRun(t *testing.T) {
	// Only the two sequences that alternate have no run of 2, and only the two of one face have a run of 50.
	for length, want := range map[int]float64{1: 1, 2: 1 - 0x1p-49, 5: 0.820928, 6: 0.544113, 50: 0x1p-49, 51: 0} {
		if got := streaks.ChanceOfRun(length); math.Abs(got-want) > 1e-6*want {
			t.Errorf("a run of %d: got %v, want %v", length, got, want)
		}
	}
}

func TestStreaksOverlapButDoNotCrossBetweenStudents(t *testing.T) {
	var after streaks.AfterStreak
	for _, flips := range []string{"HHHHT", "THHH", "HT", "HHHTHHHH"} {
		after.Add(flips, 3)
	}
	if want := (streaks.AfterStreak{Flips: 4, Heads: 2}); after != want {
		t.Errorf("got %+v, want %+v", after, want)
	}
	if got := streaks.LongestRun("HHTTTTH"); got != 4 {
		t.Errorf("the longest run is %d", got)
	}
}
