package catalog

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
)

// This file puts bets into words. A player never has to read notation such as red:1.

// A ReadySlip is a well-known combination of bets.
type ReadySlip struct {
	Title string // such as "Iron cross"
	Slip  games.Slip
}

// BetName returns a bet's name as it is written in a sentence, such as "red" or "the pass line".
func (s RuleSet) BetName(bet string) string {
	if s.betName == nil {
		return bet
	}
	return s.betName(bet)
}

// DescribeChip puts one stake into words, as in "5 on red". At a table whose only bet has no name, it is "5 tokens".
func (s RuleSet) DescribeChip(chip games.Chip) string {
	stake := format.Whole(chip.Stake)
	switch {
	case s.betName == nil:
		return stake + " " + english.PluralWord(chip.Stake, "token", "")
	case chip.Stake == games.MaxOdds:
		return "full " + s.BetName(chip.Bet)
	case chip.Stake == games.OneUnit:
		return "the smallest " + s.BetName(chip.Bet)
	}
	return stake + " on " + s.BetName(chip.Bet)
}

// DescribeEveryChip puts a whole slip into words, as in "5 on red and 1 on number 17", however long it is.
func (s RuleSet) DescribeEveryChip(slip games.Slip) string { return s.describeFirst(slip, len(slip)) }

// DescribeSlip puts a slip into words that are short enough for a heading. It gives the name of a ready slip, and names
// only the first few bets of a long one.
func (s RuleSet) DescribeSlip(slip games.Slip) string {
	const mostNamed = 4
	for _, ready := range s.ReadySlips {
		if slices.Equal(ready.Slip, slip) {
			return strings.ToLower(ready.Title) + " (" + s.DescribeEveryChip(slip) + ")"
		}
	}
	if len(slip) > mostNamed {
		return s.describeFirst(slip, mostNamed-1)
	}
	return s.DescribeEveryChip(slip)
}

func (s RuleSet) describeFirst(slip games.Slip, named int) string {
	var words []string
	for _, chip := range slip[:named] {
		words = append(words, s.DescribeChip(chip))
	}
	if rest := slip[named:]; len(rest) > 0 {
		words = append(words, fmt.Sprintf("%d more bets", len(rest)))
	}
	return english.WordSeries(words, "and")
}

// Title names the table and the bets, as in "American roulette: 1 on red".
func (b Bet) Title() string {
	if b.set.StakeOnly && slices.Equal(b.Slip, b.set.Usual) {
		return b.set.FullTitle
	}
	return b.set.FullTitle + ": " + b.Words()
}

// Words names the bets alone, as in "1 on red".
func (b Bet) Words() string { return b.set.DescribeSlip(b.Slip) }
