package games

import (
	"math"
	"strconv"
)

// Uncertain returns a computed chance for an event that is known to be possible but not certain. Rounding errors can
// make such a chance exactly 0 or 1, so it is moved just inside those limits.
func Uncertain(chance float64) float64 {
	return min(max(chance, 1e-300), math.Nextafter(1, 0))
}

// FormatChance writes a chance from 0 to 1 as a percentage with a number of decimal places. It writes 0% or 100% only
// for a chance of exactly 0 or 1. Any other chance that would round to them is "under 0.01%" or "over 99.99%".
func FormatChance(chance float64, places int) string {
	percent := func(x float64) string { return strconv.FormatFloat(x, 'f', places, 64) + "%" }
	text := percent(100 * chance)
	smallest := math.Pow10(-places)
	switch {
	case chance > 0 && text == percent(0):
		return "under " + percent(smallest)
	case chance < 1 && text == percent(100):
		return "over " + percent(100-smallest)
	}
	return text
}
