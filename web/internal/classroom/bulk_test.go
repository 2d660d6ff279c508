package classroom_test

import (
	"fmt"
	"net/url"
	"testing"

	"github.com/longrun-casino/casino/games/table/tabletest"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/scenes"
	"github.com/longrun-casino/casino/web/model"
)

// rehearse counts the seeded classes of thirty for which something holds.
func rehearse(t *testing.T, lesson model.Lesson, terms string, classes int, holds func(classroom.Snapshot) bool) (count int) {
	t.Helper()
	floor := tabletest.Games(t)
	for seed := range classes {
		form, _ := url.ParseQuery(fmt.Sprint(terms, "&seed=", seed))
		plan, err := classroom.ReadPlan(floor, &lesson, classroom.WithDefaults(&lesson, form))
		if err != nil {
			t.Fatal(err)
		}
		class, err := classroom.Rehearsed(plan)
		if err != nil {
			t.Fatal(err)
		}
		if holds(class) {
			count++
		}
	}
	return count
}

// Each range below holds its binomial count about 99 times in 100.

func TestOneFairWheelInTwentyIsRejected(t *testing.T) {
	t.Parallel()
	if got := rehearse(t, rooms.Fair(), "bias=none&rounds=10", 400, func(class classroom.Snapshot) bool { return scenes.Test(class).Rejects }); got < 10 || got > 32 {
		t.Errorf("%d of 400 were rejected", got)
	}
}

func TestAClassOfThirtyFindsABiasedWheel(t *testing.T) {
	t.Parallel()
	if got := rehearse(t, rooms.Fair(), "bias=00", 30, func(class classroom.Snapshot) bool {
		test := scenes.Test(class)
		return test.Rejects && test.Counts[test.Top].Pocket == "00" && test.Spins == 3000
	}); got < 29 {
		t.Errorf("%d of 30 found it", got)
	}
}

func TestASecretIsABiasHalfTheTime(t *testing.T) {
	t.Parallel()
	pockets := map[string]bool{}
	if got := rehearse(t, rooms.Fair(), "rounds=1", 200, func(class classroom.Snapshot) bool {
		pockets[class.Bias] = true
		return class.Bias == model.Unbiased
	}); got < 82 || got > 118 || len(pockets) < 30 {
		t.Errorf("%d of 200 were fair, and the rest had %d pockets", got, len(pockets)-1)
	}
}

func TestBandsHoldNineteenClassesInTwenty(t *testing.T) {
	t.Parallel()
	// Taken as independent, the first slip's chips would get too narrow a band, and the second's too wide.
	for _, terms := range []string{"bet=", "bet=straight-1+split-1-2+street-1+corner-1+dozen-1+red", "bet=red:5+black:5+odd"} {
		if got := rehearse(t, rooms.LongRun(), "rounds=4&"+terms, 300, func(class classroom.Snapshot) bool {
			checkpoints := scenes.Checkpoints(class)
			return checkpoints[len(checkpoints)-1].Net.InBand()
		}); got < 275 || got > 295 {
			t.Errorf("%s: %d of 300 were inside", terms, got)
		}
	}
}

// From 20 to 40 on red, one token at a time succeeds with the chance 0.108398, and one bold bet with 9/19.
func TestSomeRehearseTimidlyAndSomeBoldly(t *testing.T) {
	t.Parallel()
	var timid, bold int
	rehearse(t, rooms.Ruin(), "", 20, func(class classroom.Snapshot) bool {
		for _, s := range class.Students {
			switch {
			case s.Balance != 0 && s.Balance != 40:
				t.Fatalf("%+v stopped short, or went past the goal", s)
			case s.Reached && s.Staked == s.Rounds:
				timid++
			case s.Reached && s.Rounds == 1:
				bold++
			}
		}
		return true
	})
	if timid < 11 || timid > 34 || bold < 76 || bold > 113 {
		t.Errorf("of 200 each, %d timid and %d bold students reached the goal", timid, bold)
	}
}
