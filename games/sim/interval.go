package sim

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// z95 is the 97.5% quantile of the standard normal distribution.
const z95 = 1.959963984540054

// betaQuantile returns the 2.5% quantile of the beta distribution when side is -1, and the 97.5% one when it is +1.
func betaQuantile(a, b, side float64) float64 {
	switch mean := a / (a + b); {
	case a <= 0:
		return 0
	case b <= 0:
		return 1
	case min(a, b) > 1e5: // the normal approximation is as accurate here, and is numerically stable
		return mean + side*z95*math.Sqrt(mean*(1-mean)/(a+b))
	}
	return mathext.InvRegIncBeta(a, b, 0.5+side*0.475)
}

// Share estimates the chance of an ending that count of the runs had. It uses the Clopper-Pearson interval, which is
// valid for rare endings too.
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

// A sample summarises the nets of some runs.
type sample struct{ runs, mean, variance, lowest, highest float64 }

// meanBound returns the lower (side -1) or upper (side +1) end of a 95% confidence interval for the mean. It is valid
// even if the runs have all missed a rare and very large loss or gain.
//
// It is Gaffke's bound: add one more run with the most extreme net possible on that side, and give all the runs random
// weights. The weighted mean is approximated by a beta distribution with the same moments. With only two endings this
// gives the Clopper-Pearson interval, and with many runs of each ending it approaches the normal interval.
func (s sample) meanBound(extreme, side float64) float64 {
	low, high := min(s.lowest, extreme), max(s.highest, extreme)
	if low == high {
		return low
	}
	runs := s.runs + 1
	gap := extreme - s.mean
	mean := s.mean + gap/runs
	variance := s.runs / runs * (s.variance + gap*gap/runs)
	below, above := (mean-low)/(high-low), (high-mean)/(high-low)
	size := below*above*(high-low)*(high-low)/(variance/(runs+1)) - 1
	return low + (high-low)*betaQuantile(below*size, above*size, side)
}
