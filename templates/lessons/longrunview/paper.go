package longrunview

import (
	"fmt"

	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/lessons/longrun"
	"github.com/longrun-casino/casino/templates/format"
	"github.com/longrun-casino/casino/templates/rooms"
)

// paper lists the questions of the handout, with their answers.
func paper(b rooms.Board) []rooms.Question {
	r, t := lessons.ByNet().Results(b.Class), longrun.NewExpectation(b.Snapshot)
	w := t.Table
	var rows [][]string
	for _, row := range w.Rows[:t.OtherRows.From] {
		rows = append(
			rows,
			[]string{
				format.Signed(row.Net),
				format.Chance(row.Count, w.Cases),
				format.SignedUnreduced(row.NetCases, w.Cases),
			},
		)
	}
	if t.OtherRows.Outcomes > 0 {
		rows = append(
			rows,
			[]string{
				format.Whole(t.OtherRows.Outcomes) + " more",
				format.Chance(t.OtherRows.Count, w.Cases),
				format.SignedUnreduced(t.OtherRows.NetCases, w.Cases),
			},
		)
	}
	return []rooms.Question{
		{
			Stage:  lessons.Predict,
			Ask:    "Will you be ahead at the end? Why do you think so?",
			Answer: rooms.SaidYes(b),
		},
		{
			Stage: lessons.Play,
			Ask:   "Write down the tokens that you staked, and your net.",
			Answer: b.AnswerIfPlayed(func() string {
				return fmt.Sprintf(
					"The class staked %s, for a net of %s.",
					format.Whole(b.Staked),
					format.Signed(b.Net),
				)
			}),
		},
		{
			Stage: lessons.Look,
			Ask:   "How many students are ahead? How could you tell skill from luck?",
			Answer: b.AnswerIfPlayed(func() string {
				return rooms.OutOf(
					r.TrulyYes,
					r.Played,
				) + ". Play again: skill would put the same students ahead, and luck would not."
			}),
		},
		{
			Stage: lessons.Reveal,
			Ask:   "Work out the expected value of the bet on the board.",
			Columns: []string{
				"Net",
				"Chance",
				"Net × chance",
			},
			Rows:   rows,
			Blanks: min(max(len(b.RuleSet.Bets[0].Odds), 3), 9),
			Answer: fmt.Sprintf(
				"For %s, they add up to %s = %s.",
				workedBet(b, t),
				format.UnreducedAndReduced(w.NetCases, w.Cases),
				format.SignedDecimal(format.Float(w.ExpectedNet), 4),
			),
		},
		{
			Stage: lessons.Reveal,
			Ask:   "What net should the class have expected? Is its real net surprising?",
			Answer: b.AnswerIfPlayed(func() string {
				return format.SignedDecimal(
					b.Expected,
					1,
				) + ". " + classResult(
					b,
					t.NotLosing,
					true,
				) + " " + rooms.BandCaption(
					t.Checkpoints,
				)
			}),
		},
		{
			Stage: lessons.Forward,
			Ask:   "As the bets go on, what happens to the averages, and what to the totals?",
			Answer: b.AnswerIfPlayed(func() string {
				o := longrun.NewClassFuture(b.Snapshot)
				return fmt.Sprintf(
					"The averages close in on %s a token, while the totals spread. "+
						"In the simulation, %s are ahead after %s more bets.",
					format.SignedDecimal(
						o.Averages.Expected,
						3,
					),
					rooms.OutOf(o.AheadThen, o.Students),
					format.Whole(longrun.FutureRounds),
				)
			}),
		},
	}
}
