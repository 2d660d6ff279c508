package fairview

import (
	"fmt"

	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/lessons/fair"
	"github.com/longrun-casino/casino/templates/rooms"
)

// paper lists the exercises of the handout, with their answers.
func paper(b rooms.Board) []rooms.Exercise {
	p, plan := fair.NewTestPower(b.Snapshot), fair.PlanOf(b.Room)
	test := p.ChiSquareTest
	var rows [][]string
	for _, i := range p.Shown {
		rows = append(rows, []string{
			p.Counts[i].Pocket, format.Whole(p.Counts[i].Count),
			format.Decimal(p.Expected, 3), format.Decimal(p.Terms[i], 2),
		})
	}
	blanks := len(rows)
	if b.Rounds == 0 {
		rows = nil
	}
	return []rooms.Exercise{
		{
			Stage:  lessons.Predict,
			Ask:    plan.Question() + " Would that show that the wheel is biased?",
			Answer: rooms.SaidYes(b) + " " + standoutAnswer(p),
		},
		{
			Stage:  lessons.Play,
			Ask:    "Look at your phone. Which pocket came up most for you, and how often?",
			Answer: b.IfPlayed("%s saw one pocket come up %s.", rooms.OutOf(p.TrulyYes, p.Played), plan.Standout()),
		},
		{
			Stage: lessons.Look,
			Ask: "How many spins did the class make? " +
				"How often should each pocket come up on a fair wheel? Do you think that this wheel is fair?",
			Answer: b.IfPlayed("%s ÷ %d = %s. %s came most, %s. %d voted fair, and %d biased.",
				format.Whole(p.Spins), len(p.Counts), format.Decimal(p.Expected, 2),
				topPockets(p.ClassCounts), format.Counted(p.Counts[p.Top].Count, "time"), b.Votes.Yes, b.Votes.No),
		},
		{
			Stage:   lessons.Reveal,
			Ask:     "Work out the term of χ² for the three pockets on the board. What is χ² for all the pockets?",
			Columns: []string{"Pocket", "Observed", "Expected", "(Observed − expected)² ÷ expected"},
			Rows:    rows,
			Blanks:  blanks,
			Answer: b.IfPlayed("χ² is %s, with %d degrees of freedom. Decimals are rounded.",
				format.Decimal(p.ChiSquare, 2), p.Freedom),
		},
		{
			Stage: lessons.Reveal,
			Ask:   "What is the p-value, and what does it mean? Was the test right?",
			Answer: "The p-value is the chance that a fair wheel gives counts as uneven as these, or more so. " +
				b.IfPlayed("It is %s. %s %s", format.PValue(test.P), pValueSource(test), verdict(test)) +
				" " + biasWords(test),
		},
		{
			Stage:  lessons.Forward,
			Ask:    "Suppose that you test your own spins and find no bias. Does that show that the wheel is fair?",
			Answer: "Not for certain. " + powerCaption(p),
		},
	}
}

// standoutAnswer says whether that count would be evidence of bias.
func standoutAnswer(p fair.TestPower) string {
	answer := "It would not."
	if p.StandoutChance < 0.05 {
		answer = "It would be a hint, but no proof."
	}
	return fmt.Sprintf("%s In %s of a fair wheel, it happens to %s of students.",
		answer, format.Counted(p.StandoutSpins, "spin"), format.Percent(p.StandoutChance, 2))
}
