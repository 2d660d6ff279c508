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

// Signed writes a gain with its plus sign.
func Signed(n int) string {
	if n > 0 {
		return "+" + Whole(n)
	}
	return Whole(n)
}

// Decimal rounds to some places, with commas between thousands. It never writes a negative zero.
func Decimal(x float64, places int) string {
	text := message.NewPrinter(language.English).Sprint(number.Decimal(math.Abs(x), number.Scale(places)))
	if x < 0 && strings.Trim(text, "0.") != "" {
		return minus + text
	}
	return text
}

// SignedDecimal writes a gain with its plus sign.
func SignedDecimal(x float64, places int) string {
	text := Decimal(x, places)
	if x > 0 && strings.Trim(text, "0.") != "" {
		return "+" + text
	}
	return text
}

// Percent writes a share, which may be negative or above 1. See [games.FormatChance] for shares near 0 and 1.
func Percent(share float64, places int) string {
	if 0 < share && share < 1 {
		return games.FormatChance(share, places)
	}
	return Decimal(100*share, places) + "%"
}

// Float rounds a fraction.
func Float(r *big.Rat) float64 {
	x, _ := r.Float64()
	return x
}

// Fraction writes one in its lowest terms.
func Fraction(r *big.Rat) string { return strings.Replace(r.RatString(), "-", minus, 1) }

// SignedUnreduced writes a signed fraction that is not reduced, so that a column of them can be added by eye.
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

// Capitalize gives a phrase its capital letter.
func Capitalize(phrase string) string { return strings.ToUpper(phrase[:1]) + phrase[1:] }

// NetClass is the class that colours a net. The net's own sign carries the meaning.
func NetClass(net int) string {
	switch {
	case net > 0:
		return "gain"
	case net < 0:
		return "loss"
	}
	return "even"
}

// FractionAndDecimal writes a fraction and, unless it is whole, its decimal.
func FractionAndDecimal(r *big.Rat) string {
	if r.IsInt() {
		return Whole(int(r.Num().Int64()))
	}
	return Fraction(r) + " = " + Decimal(Float(r), 4)
}

// UnreducedAndReduced writes a count of cases and, if that differs, its lowest terms: −20/65 = −4/13.
func UnreducedAndReduced(n, cases int) string {
	counted, lowest := strings.TrimPrefix(SignedUnreduced(n, cases), "+"), Fraction(big.NewRat(int64(n), int64(cases)))
	if counted == lowest {
		return counted
	}
	return counted + " = " + lowest
}

// Chance writes a count of cases as it would be counted, unreduced.
func Chance(count, cases int) string { return strconv.Itoa(count) + "/" + strconv.Itoa(cases) }

// Span writes "5", or "5 to 9".
func Span(from, to int) string {
	if from == to {
		return Whole(from)
	}
	return Whole(from) + " to " + Whole(to)
}
