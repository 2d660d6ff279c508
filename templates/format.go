package templates

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

const minus = "−"

// whole writes 1234 as 1,234.
func whole(n int) string {
	if n < 0 {
		return minus + humanize.Comma(int64(-n))
	}
	return humanize.Comma(int64(n))
}

// signed writes a gain with its plus sign.
func signed(n int) string {
	if n > 0 {
		return "+" + whole(n)
	}
	return whole(n)
}

// decimal rounds to some places, and never writes a negative zero.
func decimal(x float64, places int) string {
	text := strconv.FormatFloat(math.Abs(x), 'f', places, 64)
	units, fraction, split := strings.Cut(text, ".")
	if n, err := strconv.Atoi(units); err == nil {
		units = whole(n)
	}
	if x < 0 && strings.Trim(text, "0.") != "" {
		units = minus + units
	}
	if split {
		return units + "." + fraction
	}
	return units
}

func signedDecimal(x float64, places int) string {
	text := decimal(x, places)
	if x > 0 && strings.Trim(text, "0.") != "" {
		return "+" + text
	}
	return text
}

// percent never rounds a possible event to 0% or an uncertain one to 100%.
func percent(share float64, places int) string {
	switch least := math.Pow10(-places); {
	case share > 0 && 100*share < least/2:
		return "under " + decimal(least, places) + "%"
	case share < 1 && 100*share > 100-least/2:
		return "over " + decimal(100-least, places) + "%"
	}
	return decimal(100*share, places) + "%"
}

func float(r *big.Rat) float64 {
	x, _ := r.Float64()
	return x
}

func fraction(r *big.Rat) string { return strings.Replace(r.RatString(), "-", minus, 1) }

// outOf writes a signed fraction that is not reduced, so that a column of them can be added by eye.
func outOf(n, cases int) string {
	return strings.ReplaceAll(signed(n), ",", "") + "/" + strconv.Itoa(cases)
}

// counted writes "1 token" or "1,000 tokens".
func counted(n int, noun string) string {
	return whole(n) + " " + english.PluralWord(n, noun, "")
}

// either writes "2, 3 or 12".
func either(numbers []int) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return english.WordSeries(words, "or")
}

func capital(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

// tone is the class that colours a net. The net's own sign carries the meaning.
func tone(net int) string {
	switch {
	case net > 0:
		return "gain"
	case net < 0:
		return "loss"
	}
	return "even"
}
