// Package format writes numbers as people read them.
package format

import (
	"math"
	"math/big"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"github.com/longrun-casino/casino/games"
)

const minus = "−"

// Whole writes 1234 as 1,234.
func Whole(n int) string {
	if 0 <= n && n < 1000 {
		return strconv.Itoa(n)
	}
	return strings.Replace(humanize.Comma(int64(n)), "-", minus, 1)
}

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

// Capitalize puts the first letter of a phrase in upper case.
func Capitalize(phrase string) string {
	_, size := utf8.DecodeRuneInString(phrase)
	return strings.ToUpper(phrase[:size]) + phrase[size:]
}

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

// Span writes "5", or "5 to 9".
func Span(from, to int) string {
	if from == to {
		return Whole(from)
	}
	return Whole(from) + " to " + Whole(to)
}

// PValue writes a p-value to three decimal places. It is never rounded to 0 or to 1.
func PValue(p float64) string {
	switch {
	case p < 0.001:
		return "under 0.001"
	case p > 0.999 && p < 1:
		return "over 0.999"
	}
	return Decimal(p, 3)
}

// YesOrNo writes a truth value as "yes" or "no".
func YesOrNo(isTrue bool) string {
	if isTrue {
		return "yes"
	}
	return "no"
}

// Shorten cuts a text to at most so many characters, of which the last is then an ellipsis.
func Shorten(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return text
}
