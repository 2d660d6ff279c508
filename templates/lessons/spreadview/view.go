// Package spreadview draws the lesson "Red or a number?".
package spreadview

import (
	"fmt"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/lessons/spread"
	"github.com/longrun-casino/casino/templates/rooms"
)

// View returns the lesson with its scenes.
func View() *rooms.LessonView {
	return &rooms.LessonView{
		Lesson: spread.Lesson(),
		Scenes: map[string]func(rooms.Board) rooms.Scene{
			lessons.Join:    rooms.JoinScene,
			lessons.Predict: rooms.PredictScene,
			lessons.Play:    rooms.BalancesScene,
			lessons.Look:    func(b rooms.Board) rooms.Scene { return rooms.NetResultsScene(b, rangesResult) },
			lessons.Reveal:  varianceScene,
			lessons.Forward: aheadScene,
			lessons.Closed:  func(b rooms.Board) rooms.Scene { return rooms.NetSummaryScene(b, rangesResult) },
		},
		Note: note, Paper: paper, Forecast: forecast,
	}
}

// forecast tells the teacher how often the bet with the larger variance will give the wider results.
func forecast(room lessons.Room) string {
	r := spread.Forecast(room.Plan.Common())
	if r.SameVariance {
		return "These two bets have the same variance, so only luck will make one group’s results spread more widely."
	}
	const sentence = "In a class of %d, the results of %s spread more widely %s of the time."
	wider, chance := room.RuleSet.DescribeSlip(room.FixedBets[r.Wider]), games.Uncertain(1-r.Exception)
	return fmt.Sprintf(
		sentence,
		lessons.ForecastClass,
		wider,
		format.Percent(chance, 0),
	) + rooms.RunOutWarning(
		r.RanOut,
	)
}

// rangesResult compares the range of each group's results. If the bet with the larger variance did not give the larger
// range, it says how often that happens.
func rangesResult(b rooms.Board, results lessons.Results) string {
	ranges := spread.CompareRanges(b.Class, results)
	wider, other := results.Groups[ranges.Wider], results.Groups[1-ranges.Wider]
	if wider.Students < 2 || other.Students < 2 {
		return "To compare the spread of two bets, at least two students must play each."
	}
	text := fmt.Sprintf("Results ran from %s to %s with %s, and from %s to %s with %s.",
		format.Signed(wider.Low), format.Signed(wider.High), b.BetOfGroup(ranges.Wider),
		format.Signed(other.Low), format.Signed(other.High), b.BetOfGroup(1-ranges.Wider))
	switch {
	case ranges.SameVariance:
		return text + " The two bets have the same variance, so any difference is luck."
	case wider.High-wider.Low > other.High-other.Low:
		return text
	}
	return text + fmt.Sprintf(
		" The bet with the larger variance did not spread more here. That is luck: it happens in %s of such classes.",
		format.Percent(ranges.Exception, 0),
	)
}
