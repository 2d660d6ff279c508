package stats

import (
	"maps"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// A Sample is the mean and the standard deviation of some observed results, to set beside μ and σ.
type Sample struct {
	Size int
	Mean float64
	// StandardDeviation is the sample standard deviation, s, which divides by Size−1. It is 0 if Size is below 2.
	StandardDeviation float64
}

// NewSample sums up results, given how many times each occurred.
func NewSample(countOf map[int]int) (s Sample) {
	var values, weights []float64
	for _, value := range slices.Sorted(maps.Keys(countOf)) {
		values = append(values, float64(value))
		weights = append(weights, float64(countOf[value]))
		s.Size += countOf[value]
	}
	switch {
	case s.Size == 1:
		s.Mean = stat.Mean(values, weights)
	case s.Size > 1:
		s.Mean, s.StandardDeviation = stat.MeanStdDev(values, weights)
	}
	return s
}

// SampleOf sums up a list of results.
func SampleOf(results []int) Sample {
	countOf := map[int]int{}
	for _, result := range results {
		countOf[result]++
	}
	return NewSample(countOf)
}

// A SampleAndTheory is the mean and the standard deviation of some results, with the μ and σ that they estimate.
type SampleAndTheory struct {
	Sample
	Mu, Sigma float64
	OfTotals  bool // each result is a total of many rounds, so the letters μ and σ would mislead
}
