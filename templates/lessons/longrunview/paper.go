package longrunview

import (
	"fmt"
	"math/big"

	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/lessons/longrun"
	"github.com/longrun-casino/casino/templates/rooms"
)

// paper lists the exercises of the handout, with their answers.
func paper(b rooms.Board) []rooms.Exercise {
	r, t := lessons.ByNet().Results(b.Class), longrun.NewExpectation(b.Snapshot)
	w := t.Table
	var rows [][]string
	addRow := func(gain string, count, netCases *big.Int) {
		rows = append(rows, []string{gain, format.Chance(count, w.Cases), format.SignedUnreduced(netCases, w.Cases)})
	}
	for _, row := range w.Rows[:t.OtherRows.From] {
		addRow(format.Signed(row.Net), row.Count, row.NetCases)
	}
	if t.OtherRows.Outcomes > 0 {
		addRow(format.Whole(t.OtherRows.Outcomes)+" more", t.OtherRows.Count, t.OtherRows.NetCases)
	}
	return []rooms.Exercise{
		{Stage: lessons.Predict, Ask: "Will you be ahead at the end? Why do you think so?", Answer: rooms.SaidYes(b)},
		{
			Stage:  lessons.Look,
			Ask:    "Write down your own gain or loss, from your phone, and the class’s, from the board.",
			Answer: b.IfPlayed("The class’s total is %s.", format.Signed(b.Net)),
		},
		{
			Stage: lessons.Look,
			Ask:   "How many students are ahead? How could you tell skill from luck?",
			Answer: b.IfPlayed("%s are ahead.", rooms.OutOf(r.TrulyYes, r.Played)) +
				" Play again: skill would put the same students ahead, and luck would not.",
		},
		{
			Stage:   lessons.Reveal,
			Ask:     "Work out the expected value (μ) of the bet on the board. You may not need every row.",
			Columns: []string{"Gain or loss", "Chance", "Gain or loss × chance"},
			Rows:    rows, Blanks: max(len(rows), longrun.MostRows(b.Plan.Common())),
			Answer: fmt.Sprintf("For %s, the last column adds up to %s, which is about %s.", workedBet(b, t),
				format.UnreducedAndReduced(w.NetCases, w.Cases), format.SignedDecimal(format.Float(w.ExpectedNet), 4)),
		},
		{
			Stage: lessons.Reveal,
			Ask:   "What total gain or loss should the class have expected? Is its real total surprising?",
			Answer: b.AnswerIfPlayed(func() string {
				return format.SignedDecimal(b.Expected, 1) + ". " +
					classResult(b, t.NotLosing, true) + " " + rooms.BandCaption(t.Checkpoints)
			}),
		},
		{
			Stage: lessons.Forward,
			Ask:   "As the bets go on, what happens to the averages? What happens to the totals?",
			Answer: "The averages get closer to the expected value, while the totals spread out. " + b.AnswerIfPlayed(
				func() string {
					o := longrun.NewClassFuture(b.Snapshot)
					return fmt.Sprintf("That value is %s per token. "+
						"In the simulation, %s are ahead after %s more bets.",
						format.SignedDecimal(o.Averages.Expected, 3),
						rooms.OutOf(o.AheadThen, o.Students), format.Whole(longrun.FutureRounds))
				},
			),
		},
	}
}
