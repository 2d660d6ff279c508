// Package longrunview draws the lesson "Why the house wins".
package longrunview

import (
	"fmt"

	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/lessons/longrun"
	"github.com/longrun-casino/casino/templates/rooms"
)

// View returns the lesson with its scenes.
func View() *rooms.LessonView {
	return &rooms.LessonView{
		Lesson: longrun.Lesson(),
		Scenes: map[string]func(rooms.Board) rooms.Scene{
			lessons.Join:    rooms.JoinScene,
			lessons.Predict: rooms.PredictScene,
			lessons.Play:    rooms.BalancesScene,
			lessons.Look:    func(b rooms.Board) rooms.Scene { return rooms.NetResultsScene(b, finding) },
			lessons.Reveal:  expectationScene,
			lessons.Forward: futureScene,
			lessons.Closed:  func(b rooms.Board) rooms.Scene { return rooms.NetSummaryScene(b, finding) },
		},
		Note: note, Paper: paper, Forecast: forecast,
	}
}

func finding(b rooms.Board, _ lessons.Results) string {
	return classResult(b, longrun.ChanceOfNotLosing(b.Snapshot), b.ShowsTheory())
}

// forecast tells the teacher how often the class as a whole will fail to lose.
func forecast(room lessons.Room) string {
	f := longrun.NewForecast(room.Plan.Common())
	const sentence = "If %d students each play %s of %s, the class ends ahead or level %s of the time."
	rounds, bet := format.Counted(f.Rounds, "round"), room.RuleSet.DescribeSlip(f.Slip)
	text := fmt.Sprintf(sentence, lessons.ForecastClass, rounds, bet, format.Percent(f.OnSlip, 1))
	if riskiest := format.Percent(f.Riskiest, 0); riskiest != format.Percent(f.OnSlip, 0) {
		text += " With the riskiest bets that these settings allow, that rises to about " + riskiest + "."
	}
	return text + rooms.RunOutWarning(f.RanOut)
}

// classResult says whether the class as a whole lost. If it did not, withChance adds how often that happens.
func classResult(b rooms.Board, notLosing float64, withChance bool) string {
	result := "won " + format.Counted(b.Net, "token")
	if b.Net < 0 {
		return "The class as a whole lost " + format.Counted(-b.Net, "token") + "."
	}
	if b.Net == 0 {
		result = "broke even"
	}
	if !withChance {
		return "The class as a whole " + result + ". The next stage shows how often that happens."
	}
	return fmt.Sprintf("The class as a whole %s. With these bets, a class ends ahead or level %s of the time.",
		result, format.Percent(notLosing, 1))
}
