package sim

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

const z95 = 1.959963984540054

// betaQuantile is at 2.5% for side -1, and at 97.5% for side +1.
func betaQuantile(a, b, side float64) float64 {
	switch mean := a / (a + b); {
	case a <= 0:
		return 0
	case b <= 0:
		return 1
	case min(a, b) > 1e5: // the normal curve is as good here, and stays stable
		return mean + side*z95*math.Sqrt(mean*(1-mean)/(a+b))
	}
	return mathext.InvRegIncBeta(a, b, 0.5+side*0.475)
}

// Share estimates the chance of an ending that count of the runs met. Its
// interval is Clopper and Pearson's, which holds for rare endings too.
func (r Result) Share(count int) Estimate {
	if r.Runs == 0 {
		return Estimate{High: 1}
	}
	hits, misses := float64(count), float64(r.Runs-count)
	if min(hits, misses) > 1e5 {
		return Estimate{hits / (hits + misses), betaQuantile(hits, misses, -1), betaQuantile(hits, misses, +1)}
	}
	return Estimate{hits / (hits + misses), betaQuantile(hits, misses+1, -1), betaQuantile(hits+1, misses, +1)}
}

// A sample is the final bankrolls of some runs.
type sample struct{ runs, mean, variance, lowest, highest float64 }

// meanBound is one end of a 95% interval for the mean, however rare the disaster
// that the runs have missed. It supposes one more run with the most extreme
// ending possible on that side, and weighs all the runs at random, which is
// Gaffke's bound. A beta curve with the same moments stands in for the weighted
// mean. With two endings this is Clopper and Pearson's interval, and with many
// runs of each ending it nears the normal one.
func (s sample) meanBound(extreme, side float64) float64 {
	low, high := min(s.lowest, extreme), max(s.highest, extreme)
	if low == high {
		return low
	}
	runs, gap := s.runs+1, extreme-s.mean
	mean, variance := s.mean+gap/runs, s.runs/runs*(s.variance+gap*gap/runs)
	below, above := (mean-low)/(high-low), (high-mean)/(high-low)
	size := below*above*(high-low)*(high-low)/(variance/(runs+1)) - 1
	return low + (high-low)*betaQuantile(below*size, above*size, side)
}
