package ruinview

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/lessons/ruin"
	"github.com/longrun-casino/casino/templates/rooms"
)

// paper lists the exercises of the handout, with their answers.
func paper(b rooms.Board) []rooms.Exercise {
	r := ruin.Compare(b.Class)
	var rows [][]string
	for _, g := range r.Gamblers {
		name, _ := describeGambler(g)
		rows = append(rows, []string{
			name, chanceOf(g),
			meanStaked(g), ifSolved(g, format.SignedDecimal(g.Exact.MeanNet, 2)),
		})
	}
	goal := fmt.Sprintf("from %s to %s tokens", format.Whole(b.Amount), format.Whole(r.Goal))
	return []rooms.Exercise{
		{
			Stage:  lessons.Predict,
			Ask:    "How will you choose your stakes? Will that take you " + goal + "?",
			Answer: rooms.SaidYes(b),
		},
		{
			Stage: lessons.Look,
			Ask:   "How many tokens did you stake in total? Your phone says. How many did the class stake?",
			Answer: b.IfPlayed("The class played %s and staked %s.",
				format.Counted(b.Rounds, "round"), format.Counted(b.Staked, "token")),
		},
		{
			Stage:  lessons.Look,
			Ask:    "How many students reached the goal? Did small stakes or large ones do better?",
			Answer: b.IfPlayed("%s. %s %s", rooms.OutOf(r.TrulyYes, r.Played), stakesSplit(r), luckNote(r)),
		},
		{
			Stage:   lessons.Forward,
			Ask:     "Fill in the table for timid, doubling and bold play. Which plan has the best chance, and why?",
			Columns: []string{"Plan", "Chance of the goal", "Average staked", "Expected gain"},
			Rows:    rows, Blanks: len(rows),
			Answer: bestPlan(b, r) + chancesConclusion(b, r),
		},
		{
			Stage:  lessons.Forward,
			Ask:    "For each plan, divide the average gain by the average staked. Can any plan change the house edge?",
			Answer: "No. " + gamblersConclusion(b),
		},
	}
}

// bestPlan says which plan has the best chance, and why.
func bestPlan(b rooms.Board, r ruin.Comparison) string {
	var names []string
	for _, g := range r.Best() {
		name, _ := describeGambler(g)
		names = append(names, strings.ToLower(name))
	}
	if len(names) == 0 || r.BestChance() == 0 {
		return ""
	}
	text := fmt.Sprintf("The best chance is %s, with %s play. ", chanceOf(r.Best()[0]), english.WordSeries(names, "or"))
	if b.Cap == 0 && b.RuleSet.Edge > 0 {
		text += "That stakes the least in total, so the house edge takes the least. "
	}
	return text
}
