package lessons_test

import (
	"reflect"
	"testing"

	"github.com/longrun-casino/casino/games/lessons"
)

func student(prediction string, rounds, net int) lessons.Student {
	return lessons.Student{
		Seat:   lessons.Seat{Answers: lessons.Answers{lessons.Prediction: {Text: prediction}}},
		Totals: lessons.Totals{Rounds: rounds, Net: net}, Started: rounds > 0,
	}
}

func TestResultsAreSortedByPrediction(t *testing.T) {
	midGame := student("yes", 0, 0)
	midGame.Started = true
	class := lessons.NewClass(lessons.Room{}, 0, []lessons.Student{
		student("yes", 3, 1), student("yes", 3, 0), student("yes", 3, -40), student("no", 3, 15), student("", 1, -1),
		midGame, student("no", 0, 0),
	})
	want := lessons.Results{
		Played: 5, TrulyYes: 2, Idle: 1,
		ByPrediction: map[string]lessons.YesNoCount{"yes": {Yes: 1, No: 2}, "no": {Yes: 1}, "": {No: 1}},
		Groups: []lessons.Group{{Students: 5, TrulyYes: 2, Playing: 5, Low: -40, High: 15, Piles: []lessons.Pile{
			{From: -41, To: -39, Students: 1},
			{From: -2, To: 0, Students: 2},
			{From: 1, To: 3, Students: 1},
			{From: 13, To: 15, Students: 1},
		}}, {}},
	}
	if got := lessons.ByNet().Results(class); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	if want := (lessons.YesNoCount{Yes: 4, No: 2}); class.Predictions != want {
		t.Errorf("the predictions are %+v, want %+v", class.Predictions, want)
	}
}
