package lessons_test

import (
	"testing"

	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/table/tabletest"
)

func TestALessonKeepsTheDefaultsOfTheSettingsThatItLacks(t *testing.T) {
	lesson := &lessons.Lesson{
		Has:      lessons.CommonSettings{Amount: true},
		Defaults: lessons.Defaults{Game: "roulette", Rules: "european", Amount: "10", Rounds: "50"},
		NewPlan:  func(base lessons.Base) lessons.Plan { return &base },
	}
	tables, empty, other := tabletest.Games(t), "", "7"
	plan, err := lesson.ReadPlan(tables, lessons.Input{Amount: &other, Rounds: &empty}, lesson.Defaults)
	if err != nil || plan.Describe() != "European roulette, 7 tokens each, 50 rounds" {
		t.Fatalf("got %v, %v", plan, err)
	}
	for _, in := range []lessons.Input{{Rules: "american"}, {Rounds: &other}, {Bet: "red"}, {MaxStake: "5"}} {
		if _, err := lesson.ReadPlan(tables, in, lesson.Defaults); err == nil {
			t.Errorf("%+v was accepted", in)
		}
	}
}
