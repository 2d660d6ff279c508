package scenes_test

import (
	"reflect"
	"testing"

	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/scenes"
	"github.com/longrun-casino/casino/web/model"
)

func student(prediction string, rounds, net int) model.Student {
	return model.Student{Seat: model.Seat{Prediction: prediction}, Totals: model.Totals{Rounds: rounds, Net: net}}
}

func TestResultsMeetPredictions(t *testing.T) {
	class := model.Class{Started: 6, Students: []model.Student{
		student("yes", 3, 1), student("yes", 3, 0), student("yes", 3, -40), student("no", 3, 15), student("", 1, -1),
		student("yes", 0, 0), student("no", 0, 0), // one has a first game open, and one did not play
	}}
	got := scenes.Nets().Results(classroom.Snapshot{Class: class})
	want := model.Results{
		Played: 5, Met: 2, Idle: 1, SaidYes: 4,
		ByAnswer: map[string]model.Split{"yes": {Yes: 1, No: 2}, "no": {Yes: 1}, "": {No: 1}},
		Groups: []model.Group{{Students: 5, Met: 2, Playing: 5, Low: -40, High: 15, Piles: []model.Pile{
			{From: -41, To: -39, Students: 1}, {From: -2, To: 0, Students: 2}, {From: 1, To: 3, Students: 1}, {From: 13, To: 15, Students: 1},
		}}, {}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}
