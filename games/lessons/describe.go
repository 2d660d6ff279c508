package lessons

import (
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// Describe lists the table, any fixed bets, the tokens and the limits.
func (b *Base) Describe() string {
	var bets []string
	for _, slip := range b.FixedBets {
		bets = append(bets, b.Rules.DescribeSlip(slip))
	}
	if bets == nil {
		return b.DescribeWith("", "")
	}
	return b.DescribeWith("betting "+strings.Join(bets, " or "), "")
}

// DescribeWith lists the settings, with a lesson's own words for its bets and for its aim. Either may be empty.
func (b *Base) DescribeWith(bets, aim string) string {
	parts := []string{b.Rules.FullTitle, bets}
	if b.OutsideOnly {
		parts = append(parts, "outside bets only (such as red or a dozen)")
	}
	parts = append(parts, Counted(b.Amount, "token")+" each", aim)
	if b.Cap > 0 {
		parts = append(parts, Counted(b.Cap, "round"))
	}
	if b.MaxStake > 0 {
		parts = append(parts, "at most "+Counted(b.MaxStake, "token")+" a round")
	}
	return strings.Join(slices.DeleteFunc(parts, isBlank), ", ")
}

// Whole writes a number with commas between its thousands.
func Whole(n int) string { return humanize.Comma(int64(n)) }

// Counted writes a number and a noun, as in "1 round" or "2 rounds".
func Counted(n int, noun string) string {
	return Whole(n) + " " + english.PluralWord(n, noun, noun+"s")
}
