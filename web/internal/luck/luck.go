// Package luck says how far from its expectation ordinary luck takes a count
// or a total. Every band is the middle 95%.
package luck

import (
	"sort"

	"gonum.org/v1/gonum/stat/distuv"
)

const tail = 0.025

// Binomial returns the exact band for the number of hits in some trials. It
// holds at least 95% however rare a hit is.
func Binomial(trials int, chance float64) (low, high int) {
	if trials == 0 || chance <= 0 {
		return 0, 0
	}
	if chance >= 1 {
		return trials, trials
	}
	hits := distuv.Binomial{N: float64(trials), P: chance}
	low = sort.Search(trials, func(k int) bool { return hits.CDF(float64(k)) > tail })
	high = sort.Search(trials, func(k int) bool { return hits.CDF(float64(k)) >= 1-tail })
	return low, high
}
