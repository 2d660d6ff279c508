package lessons

import (
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/longrun-casino/casino/games"
)

// Describe lists the table, any fixed bets, the tokens and the limits.
func (b *Base) Describe() string {
	var bets []string
	for _, slip := range b.FixedBets {
		bets = append(bets, b.SlipName(slip))
	}
	return b.DescribeWith(strings.Join(bets, " against "), "")
}

// DescribeWith lists the settings, with a lesson's own words for its bets and for its aim. Either may be empty.
func (b *Base) DescribeWith(bets, aim string) string {
	parts := []string{b.Rules.FullTitle, bets}
	if b.OutsideOnly {
		parts = append(parts, "outside bets only")
	}
	parts = append(parts, Counted(b.Amount, "token")+" each", aim)
	if b.Cap > 0 {
		parts = append(parts, Counted(b.Cap, "round"))
	}
	if b.MaxStake > 0 {
		parts = append(parts, "at most "+Whole(b.MaxStake)+" a round")
	}
	return strings.Join(slices.DeleteFunc(parts, isBlank), ", ")
}

// SlipName is a short name for a slip, for a list of settings.
func (b *Base) SlipName(slip games.Slip) string {
	switch {
	case b.Rules.StakeOnly:
		return "a stake of " + Whole(slip.Total())
	case slip.Total() == 1:
		return strings.Replace(slip[0].Bet, "straight-", "number ", 1)
	case len(slip) > 3:
		return "a slip of " + Counted(len(slip), "bet")
	}
	return slip.String()
}

// Whole writes a number with commas between its thousands.
func Whole(n int) string { return humanize.Comma(int64(n)) }

// Counted writes a number and a noun, as in "1 round" or "2 rounds".
func Counted(n int, noun string) string {
	return Whole(n) + " " + english.PluralWord(n, noun, noun+"s")
}
