// Package experimentview draws the lesson in which a class runs an experiment.
package experimentview

import (
	"fmt"

	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/lessons/experiment"
	"github.com/longrun-casino/casino/templates/chance"
	"github.com/longrun-casino/casino/templates/rooms"
)

// View returns the lesson with its scenes.
func View() *rooms.LessonView {
	return &rooms.LessonView{
		Lesson: experiment.Lesson(),
		Scenes: map[string]func(rooms.Board) rooms.Scene{
			lessons.Join:    rooms.JoinScene,
			lessons.Predict: rooms.Plain(rooms.LayoutPredict, estimating),
			lessons.Play:    rooms.Plain(rooms.LayoutPlay, running),
			lessons.Look:    rooms.Plain(rooms.LayoutReveal, looking),
			lessons.Reveal:  revealScene,
			lessons.Closed:  revealScene,
		},
		Note: note, Paper: paper, Forecast: forecast, PhoneScreen: phoneScreen,
		BoardTotals: totals, BoardTables: eventTable, BoardPanel: boardPanel, TeacherPanel: teacherPanel,
	}
}

func claimOf(room lessons.Room) experiment.Claim { return experiment.PlanOf(room).Claim() }

func forecast(room lessons.Room) string {
	return fmt.Sprintf("With %s, a class of %d comes within %.0f percentage points of the exact chance %s of the time.",
		room.Plan.Describe(), lessons.ForecastClass, 100*experiment.Margin,
		format.Percent(min(claimOf(room).ChanceIn(room.Cap*lessons.ForecastClass), 0.999), 1))
}

// measured names what the claim counts.
func measured(room lessons.Room) string {
	claim, names := claimOf(room), room.RuleSet.Experiment.EventNames()
	if claim.Given < 0 {
		return "“" + names[claim.Event] + "”"
	}
	return "“" + names[claim.Event] + "”, given “" + names[claim.Given] + "”"
}

func frequencyInWords(f lessons.Frequency) string {
	if f.Trials == 0 {
		return "no trial counts yet"
	}
	return rooms.OutOf(f.Hits, f.Trials) + " (" + format.Percent(f.Share(), 1) + ")"
}

// finding says whether the class's trials bear out the claim.
func finding(b rooms.Board) string {
	_, all := experiment.Settling(b.Snapshot)
	switch claim := claimOf(b.Room); {
	case all.Trials == 0:
		return "No trial counts towards this chance yet."
	case claim.IsMetBy(all):
		return fmt.Sprintf("The class came within %.0f points of the exact chance.", 100*experiment.Margin)
	default:
		const sentence = "The class is more than %.0f points from the exact chance. With %s, that happens %s of the time."
		missing := format.Percent(1-claim.ChanceIn(b.Rounds), 1)
		return fmt.Sprintf(sentence, 100*experiment.Margin, format.Counted(b.Rounds, "trial"), missing)
	}
}

func middleEstimate(class lessons.Class) string {
	if all, median := experiment.Estimates(class); len(all) > 0 {
		return format.Significant(100*median, 3) + "%"
	}
	return "none"
}

func paper(b rooms.Board) []rooms.Exercise {
	e, claim := b.RuleSet.Experiment, claimOf(b.Room)
	_, all := experiment.Settling(b.Snapshot)
	counts := rooms.Exercise{
		Stage:    lessons.Play,
		Ask:      "Run " + format.Counted(b.Cap, "trial") + ". Count how often each event happens.",
		Columns:  []string{"Event", "Your count", "Class’s count", "Class’s relative frequency"},
		RowNames: e.EventNames(),
		Answer:   b.IfPlayed("The class made %s.", format.Counted(b.Rounds, "trial")),
	}
	for i, name := range e.EventNames() {
		if seen := seenOf(b, i); seen.Trials > 0 {
			counts.Rows = append(
				counts.Rows,
				[]string{name, "", format.Whole(seen.Hits), format.Percent(seen.Share(), 1)},
			)
		}
	}
	first, second := e.MainPair()
	return []rooms.Exercise{
		{Stage: lessons.Predict, Ask: "Read this.", Figure: func(bool) templ.Component { return chance.Facts(e) }},
		{
			Stage:  lessons.Predict,
			Ask:    "Estimate, without calculating. " + claim.Text,
			Answer: chance.Written(claim.Exact) + ".",
		},
		counts,
		{
			Stage: lessons.Look, Ask: "Fill in the blanks with exact figures. They will help with the questions.",
			Figure: func(answered bool) templ.Component { return chance.Figures(e, first, second, answered) },
		},
		{
			Stage: lessons.Reveal,
			Ask:   "How near was the class’s relative frequency to the exact chance? Why was it not equal?",
			Answer: b.IfPlayed("It was %s. %s", frequencyInWords(all), finding(b)) +
				" Trials vary, and more trials tend to come nearer.",
		},
	}
}
