package ruinview

import (
	"fmt"

	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/lessons/ruin"
	"github.com/longrun-casino/casino/templates/format"
	"github.com/longrun-casino/casino/templates/rooms"
)

// paper lists the questions of the handout, with their answers.
func paper(b rooms.Board) []rooms.Question {
	r := ruin.Compare(b.Class)
	var rows [][]string
	for _, g := range r.Gamblers {
		name, _ := describeGambler(g)
		rows = append(
			rows,
			[]string{
				name,
				chanceOf(g),
				ifSolved(g, format.Decimal(g.Exact.MeanBets, 1)),
				ifSolved(g, format.SignedDecimal(g.Exact.MeanNet, 2)),
			},
		)
	}
	goal := fmt.Sprintf("from %s to %s", format.Whole(b.Amount), format.Whole(r.Goal))
	return []rooms.Question{
		{
			Stage:  lessons.Predict,
			Ask:    "How will you choose your stakes? Will that take you " + goal + "?",
			Answer: rooms.SaidYes(b),
		},
		{
			Stage: lessons.Play,
			Ask:   "Write down how you ended, your rounds, and the tokens that you staked in all.",
			Answer: b.AnswerIfPlayed(func() string {
				return fmt.Sprintf(
					"The class played %s and staked %s.",
					format.Counted(b.Rounds, "round"),
					format.Whole(b.Staked),
				)
			}),
		},
		{
			Stage: lessons.Look,
			Ask:   "How many reached the goal? Did small stakes or large ones do better?",
			Answer: b.AnswerIfPlayed(
				func() string { return rooms.OutOf(r.TrulyYes, r.Played) + ". " + stakesSplit(r) + " " + luckNote(r) },
			),
		},
		{
			Stage: lessons.Reveal,
			Ask: "In a fair game you would end, on average, with what you began with. " +
				"What would your chance of going " + goal + " be?",
			Answer: fmt.Sprintf(
				"%s = %s, for any plan that plays on until the goal or 0.",
				format.Chance(b.Amount, r.Goal),
				format.Percent(r.FairChance, 1),
			),
		},
		{
			Stage:   lessons.Forward,
			Ask:     "Fill in timid, doubling and bold play. Which has the best chance, and why?",
			Columns: []string{"Plan", "Chance of the goal", "Mean bets", "Mean net"}, Rows: rows, Blanks: len(rows),
			Answer: chancesConclusion(b, r),
		},
		{
			Stage:  lessons.Forward,
			Ask:    "Can a way of choosing stakes change which side has the edge?",
			Answer: "No. " + gamblersConclusion(b),
		},
	}
}
