// Package format writes numbers as the pages show them.
package format

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"github.com/longrun-casino/casino/games"
)

const minus = "−"

// Whole writes 1234 as 1,234.
func Whole(n int) string { return strings.Replace(humanize.Comma(int64(n)), "-", minus, 1) }

// Signed is [Whole] with a plus sign before a positive number.
func Signed(n int) string {
	if n > 0 {
		return "+" + Whole(n)
	}
	return Whole(n)
}

// Decimal rounds to a number of decimal places, with commas between thousands. It never writes a negative zero.
func Decimal(x float64, places int) string {
	text := message.NewPrinter(language.English).Sprint(number.Decimal(math.Abs(x), number.Scale(places)))
	if x < 0 && strings.Trim(text, "0.") != "" {
		return minus + text
	}
	return text
}

// SignedDecimal is [Decimal] with a plus sign before a positive number, unless that rounds to zero.
func SignedDecimal(x float64, places int) string {
	text := Decimal(x, places)
	if x > 0 && strings.Trim(text, "0.") != "" {
		return "+" + text
	}
	return text
}

// Percent writes a share as a percentage. The share may be negative or above 1. See [games.FormatChance] for shares
// near 0 and 1.
func Percent(share float64, places int) string {
	if 0 < share && share < 1 {
		return games.FormatChance(share, places)
	}
	return Decimal(100*share, places) + "%"
}

// Float returns the nearest float64 to a fraction.
func Float(r *big.Rat) float64 {
	x, _ := r.Float64()
	return x
}

// Fraction writes a fraction in its lowest terms.
func Fraction(r *big.Rat) string { return strings.Replace(r.RatString(), "-", minus, 1) }

// SignedUnreduced writes n/cases with its sign and without reducing it, so that a reader can add up a column of such
// fractions.
func SignedUnreduced(n, cases int) string {
	return strings.ReplaceAll(Signed(n), ",", "") + "/" + strconv.Itoa(cases)
}

// Counted writes "1 token" or "1,000 tokens".
func Counted(n int, noun string) string {
	return Whole(n) + " " + english.PluralWord(n, noun, "")
}

// OrList writes "2, 3 or 12".
func OrList(numbers []int) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return english.WordSeries(words, "or")
}

// Capitalize puts the first letter of a phrase in upper case. The phrase must begin with an ASCII character.
func Capitalize(phrase string) string { return strings.ToUpper(phrase[:1]) + phrase[1:] }

// NetClass returns the CSS class that colours a gain or a loss. Show the net's sign too, so that the meaning does not
// depend on colour.
func NetClass(net int) string {
	switch {
	case net > 0:
		return "gain"
	case net < 0:
		return "loss"
	}
	return "even"
}

// FractionAndDecimal writes "1/4 = 0.2500". It writes a whole number only once.
func FractionAndDecimal(r *big.Rat) string {
	if r.IsInt() {
		return Whole(int(r.Num().Int64()))
	}
	return Fraction(r) + " = " + Decimal(Float(r), 4)
}

// UnreducedAndReduced writes n/cases and, if they differ, its lowest terms: "−20/65 = −4/13".
func UnreducedAndReduced(n, cases int) string {
	unreduced := strings.TrimPrefix(SignedUnreduced(n, cases), "+")
	reduced := Fraction(big.NewRat(int64(n), int64(cases)))
	if unreduced == reduced {
		return unreduced
	}
	return unreduced + " = " + reduced
}

// Chance writes count/cases without reducing it: "18/38".
func Chance(count, cases int) string { return strconv.Itoa(count) + "/" + strconv.Itoa(cases) }

// Span writes "5", or "5 to 9".
func Span(from, to int) string {
	if from == to {
		return Whole(from)
	}
	return Whole(from) + " to " + Whole(to)
}
