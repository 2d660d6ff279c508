// Package liveview draws the lesson "One table for everybody".
package liveview

import (
	"fmt"
	"strings"

	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/lessons/live"
	"github.com/longrun-casino/casino/games/total"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/templates/tables"
)

// View returns the lesson with its scenes.
func View() *rooms.LessonView {
	return &rooms.LessonView{
		Lesson: live.Lesson(),
		Scenes: map[string]func(rooms.Board) rooms.Scene{
			lessons.Join:   rooms.JoinScene,
			lessons.Play:   rooms.Plain("table", classScreen),
			lessons.Look:   takingsScene,
			lessons.Reveal: revealScene,
			lessons.Closed: revealScene,
		},
		Note: note, Paper: paper, TeacherPanel: teacherPanel, BoardButtons: boardButtons, BoardTotal: pausedTable,
		BoardPanel: spinTimer,
	}
}

func sharedView(b rooms.Board) tables.SharedView { return b.View.(tables.SharedView) }

func drawLabel(room lessons.Room) string {
	if room.RuleSet.Pockets == nil {
		return "Roll"
	}
	return "Spin"
}

// spreadFinding compares the standard deviation of the house's takings on one wheel with that on separate wheels.
func spreadFinding(c live.Comparison) string {
	one, separate := c.OneWheel.StandardDeviation(), c.SeparateWheels.StandardDeviation()
	switch {
	case c.AlikeRounds > 0 && one < separate*max(1+live.AboutTheSame, c.AlikeRatio/2):
		return fmt.Sprintf("Students bet alike in %s rounds. There, one wheel made the house’s result about %s times "+
			"as variable. The bets in the other rounds hide that in the totals.",
			rooms.OutOf(c.AlikeRounds, c.Rounds), format.Decimal(c.AlikeRatio, 1))
	case one > separate*(1+live.AboutTheSame):
		return "One wheel made the house’s result " + format.Decimal(one/separate, 1) + " times as variable, " +
			"because students who bet alike win and lose together. Many players are not a long run."
	case one < separate*(1-live.AboutTheSame):
		return "One wheel made the house’s result steadier, because the class’s bets partly cancelled each other. " +
			"Try again with everybody on red."
	}
	return "One wheel made little difference, because these bets were neither alike nor opposite on the whole. " +
		"Try again with everybody on red."
}

// takingsFinding sets the house's takings beside their expected value.
func takingsFinding(b rooms.Board) string {
	return fmt.Sprintf("The class staked %s in %s. The house could expect %s, and its takings were %s.",
		format.Counted(b.Staked, "token"), format.Counted(b.Draws, "round"),
		format.SignedDecimal(-b.Expected, 1), format.Signed(-b.Net))
}

// paper lists the exercises of the handout, with their answers.
func paper(b rooms.Board) []rooms.Exercise {
	exercises := []rooms.Exercise{
		{
			Stage: lessons.Play,
			Ask: "Everybody makes the same bet on the same spin or roll. " +
				"Is that safer for the house than a separate one for each, or riskier? Why?",
			Answer: "It is riskier. Everybody wins or loses together, so nothing averages out.",
		},
		{
			Stage: lessons.Look, Ask: "What were the house’s takings? In which round did they change most?",
			Answer: b.AnswerIfPlayed(func() string {
				round, takings := live.LargestChange(b.Shared.Rounds)
				const sentence = "%s. They changed most in round %d, by %s."
				return fmt.Sprintf(sentence, format.Signed(-b.Net), round, format.Signed(takings))
			}),
		},
		{
			Stage:  lessons.Reveal,
			Ask:    "What could the house expect from the class’s chips? Why is its result different?",
			Answer: b.IfPlayed("%s The difference is luck.", takingsFinding(b)),
		},
	}
	if b.RuleSet.Pockets == nil {
		return exercises
	}
	comparison := rooms.Exercise{
		Stage: lessons.Reveal, Ask: "Compare one wheel with a separate wheel for each student. Explain the difference.",
		Columns: []string{"The same chips on", "Standard deviation", "Chance that the house loses"}, Blanks: 2,
		Answer: b.AnswerIfPlayed(func() string { return spreadFinding(live.Compare(b.Snapshot)) }),
	}
	if b.Rounds > 0 {
		for _, wheels := range comparedWheels(live.Compare(b.Snapshot)) {
			comparison.Rows = append(comparison.Rows, []string{wheels.name, wheels.deviation(), wheels.houseLoses()})
		}
	}
	return append(exercises, comparison)
}

// namedTotal is one side of the comparison. Its distribution is that of the class's total, which the house loses.
type namedTotal struct {
	name string
	total.Distribution
}

func comparedWheels(c live.Comparison) []namedTotal {
	return []namedTotal{{"One wheel", c.OneWheel}, {"Separate wheels", c.SeparateWheels}}
}

func (t namedTotal) deviation() string { return format.Decimal(t.StandardDeviation(), 2) }

func (t namedTotal) houseLoses() string { return format.Percent(t.Ahead(), 0) }

// readable puts a plus sign between two dice.
func readable(outcome string) string { return strings.ReplaceAll(outcome, " ", "+") }
