package spreadview

import (
	"fmt"
	"strings"

	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/lessons/spread"
	"github.com/longrun-casino/casino/templates/format"
	"github.com/longrun-casino/casino/templates/rooms"
)

// paper lists the questions of the handout, with their answers.
func paper(b rooms.Board) []rooms.Question {
	bets, aheads := spread.BothBets(b.Class), spread.AheadChances(b.Room)
	r := lessons.ByNet().Results(b.Class)
	var rows [][]string
	var spreads, groups, totals []string
	for i, s := range bets {
		for _, row := range s.Table.Rows[:s.OtherRows.From] {
			rows = append(
				rows,
				[]string{
					b.BetOfGroup(i),
					format.Signed(row.Net),
					format.Decimal(row.Square, 3),
					format.Chance(row.Count, s.Table.Cases),
					format.Decimal(row.WeightedSquare, 3),
				},
			)
		}
		if s.OtherRows.Outcomes > 0 {
			rows = append(
				rows,
				[]string{
					b.BetOfGroup(i),
					format.Whole(s.OtherRows.Outcomes) + " more",
					"",
					format.Chance(s.OtherRows.Count, s.Table.Cases),
					format.Decimal(s.OtherRows.WeightedSquare, 3),
				},
			)
		}
		name, group := format.Capitalize(b.BetOfGroup(i)), r.Groups[i]
		spreads = append(
			spreads,
			fmt.Sprintf(
				"%s: variance %s, standard deviation %s.",
				name,
				format.Decimal(format.Float(s.Table.Variance), 3),
				format.Decimal(s.Table.StandardDeviation, 3),
			),
		)
		groups = append(groups, fmt.Sprintf("%s: %s ahead.", name, rooms.OutOf(group.TrulyYes, group.Students)))
		totals = append(
			totals,
			fmt.Sprintf(
				"%s: mean %s, standard deviation %s.",
				name,
				format.SignedDecimal(s.Total.Mean, 2),
				format.Decimal(s.Total.StandardDeviation, 2),
			),
		)
	}
	return []rooms.Question{
		{
			Stage:  lessons.Predict,
			Ask:    "Write down your bet. Will you be ahead with it? Would you rather have the other?",
			Answer: rooms.SaidYes(b),
		},
		{
			Stage:  lessons.Look,
			Ask:    "For each bet, how many students are ahead, and what are the lowest and highest nets?",
			Answer: b.AnswerIfPlayed(func() string { return strings.Join(groups, " ") + " " + rangesResult(b, r) }),
		},
		{
			Stage:  lessons.Reveal,
			Ask:    "Work out the expected net of one round of each bet.",
			Answer: meansCaption(bets),
		},
		{
			Stage:   lessons.Reveal,
			Ask:     "Work out each bet’s variance and standard deviation. A gap is a net less the expected net.",
			Columns: []string{"Bet", "Net", "Gap²", "Chance", "Gap² × chance"}, Rows: rows, Blanks: len(rows),
			Answer: strings.Join(spreads, " "),
		},
		{
			Stage: lessons.Reveal,
			Ask: fmt.Sprintf(
				"Over %s, the mean grows %[2]d times and the standard deviation √%[2]d times. Find both, for each bet.",
				format.Counted(b.Cap, "round"),
				b.Cap,
			),
			Answer: strings.Join(totals, " "),
		},
		{
			Stage: lessons.Forward,
			Ask:   "Which bet is more often ahead at first? What happens in the long run, and why?",
			Answer: aheadCaption(
				b,
				aheads,
			) + " The mean grows with the rounds, and the spread only with their square root.",
		},
	}
}
