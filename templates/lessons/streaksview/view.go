// Package streaksview draws the lesson "Is tails due?".
package streaksview

import (
	"fmt"

	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/lessons/streaks"
	"github.com/longrun-casino/casino/templates/rooms"
)

// View returns the lesson with its scenes.
func View() *rooms.LessonView {
	return &rooms.LessonView{
		Lesson: streaks.Lesson(),
		Scenes: map[string]func(rooms.Board) rooms.Scene{
			lessons.Join:    rooms.JoinScene,
			lessons.Predict: rooms.Plain(rooms.LayoutSingle, inventScreen),
			lessons.Play:    rooms.Plain(rooms.LayoutSingle, flipScreen),
			lessons.Look:    unlabelledScene,
			lessons.Reveal:  revealScene,
			lessons.Forward: manyFlipsScene,
			lessons.Closed:  revealScene,
		},
		Note: note, Paper: paper, Forecast: forecast, PhoneScreen: phoneScreen, AdjustTable: showStrip,
		OwnBet:     func(rooms.Phone) string { return "1 token on heads" },
		VoteLabels: map[string]string{lessons.Yes: "Plot A", lessons.No: "Plot B"},
	}
}

func forecast(lessons.Room) string {
	return fmt.Sprintf("In a class of %d, most students get a run of %d or more in their real flips %s of the time.",
		lessons.ForecastClass, streaks.LongRun, format.Percent(1-streaks.ChanceOfFewLongRuns(lessons.ForecastClass), 2))
}

func phoneScreen(p rooms.Phone) templ.Component {
	if p.Stage.Asks != lessons.Invention || p.Student.Started || p.Student.Removed {
		return nil
	}
	return inventing(p)
}

func showStrip(p rooms.Phone) {
	p.Table.Lesson.Live = ownStrip(p.Table, streaks.RealFlips(p.Record))
	p.Table.Lesson.MostAtOnce = 10
}

// runsFinding compares the long runs of the real flips with those of the invented ones.
func runsFinding(flipped, invented streaks.Set) string {
	students := flipped.Runs.Students
	if students == 0 {
		return "Nobody has made all 50 real flips yet."
	}
	found := rooms.OutOf(flipped.LongRuns, students)
	text := fmt.Sprintf("A run of %d or more came in %s real sets", streaks.LongRun, found)
	if invented.Runs.Students > 0 {
		text += ", and in " + rooms.OutOf(invented.LongRuns, invented.Runs.Students) + " invented ones"
	}
	text += ". Its exact chance is " + format.Percent(streaks.ChanceOfRun(streaks.LongRun), 0) + "."
	switch {
	case 2*flipped.LongRuns <= students:
		return text + " So few is bad luck: half or fewer get one in " +
			format.Percent(streaks.ChanceOfFewLongRuns(students), 1) + " of classes this size."
	case invented.Runs.Students > 0 && invented.LongRuns*students >= flipped.LongRuns*invented.Runs.Students:
		return text + " This class invented long runs too, which most people avoid."
	}
	return text
}

// afterFinding says whether the real flips that followed a streak look like a fair coin's.
func afterFinding(after streaks.AfterStreak) string {
	if after.Flips == 0 {
		return "No real flip has followed three heads yet."
	}
	heads := after.Observation()
	band := fmt.Sprintf("a fair coin gives %.0f to %.0f heads 95%% of the time.", heads.Low, heads.High)
	if heads.InBand() {
		return "Tails was not due. In that many flips, " + band
	}
	return "This is unusual luck, seen in about one class in twenty: " + band
}

func headsAfter(after streaks.AfterStreak) string {
	if after.Flips == 0 {
		return "none"
	}
	return format.Percent(after.Share(), 0)
}

func realPlot(b rooms.Board) string {
	if streaks.PlanOf(b.Room).RealIsFirst {
		return "A"
	}
	return "B"
}

// paper lists the exercises of the handout, with their answers.
func paper(b rooms.Board) []rooms.Exercise {
	flipped, invented := streaks.Sets(b.Snapshot)
	atLeast := func(run int) string { return format.Percent(streaks.ChanceOfRun(run), 1) }
	row := func(name string, after streaks.AfterStreak) []string {
		return []string{name, format.Whole(after.Flips), format.Whole(after.Heads), headsAfter(after)}
	}
	return []rooms.Exercise{
		{
			Stage:  lessons.Predict,
			Ask:    "How did you make your flips look random? What is your longest run of one face?",
			Answer: "Most people switch faces too often, and end a run at three or four.",
		},
		{
			Stage:  lessons.Play,
			Ask:    "What is the longest run in your real flips?",
			Answer: fmt.Sprintf("It is 5 or more for %s of students, and 6 or more for %s.", atLeast(5), atLeast(6)),
		},
		{
			Stage:  lessons.Look,
			Ask:    "Which plot shows the real flips, A or B? Why do you think so?",
			Answer: b.IfPlayed("Plot %s. %s", realPlot(b), runsFinding(flipped, invented)),
		},
		{
			Stage: lessons.Reveal, Ask: "What followed three heads in a row? Was tails due?",
			Columns: []string{"Flips", "Flips after three heads", "Of those, heads", "Share of heads"},
			Rows:    [][]string{row("Invented", invented.After), row("Real", flipped.After)}, Blanks: 2,
			Answer: b.AnswerIfPlayed(func() string { return afterFinding(flipped.After) }),
		},
		{
			Stage:  lessons.Forward,
			Ask:    "Red has come up eight times in a row at roulette. A friend says that black is due. What do you tell them?",
			Answer: "The spins are independent, like the flips. After a streak of any length, the chances are the same as ever.",
		},
	}
}
