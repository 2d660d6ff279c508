package total

import (
	"math"
	"math/bits"
	"math/cmplx"
	"sort"

	"gonum.org/v1/gonum/dsp/fourier"
	"gonum.org/v1/gonum/stat/distuv"
)

// A Distribution is the chance of each total. Get one from [Sum.Distribution].
type Distribution struct {
	sum         Sum
	low, stride int       // the totals worked out are low, low+stride, and so on
	atMost      []float64 // the running sum of their chances; nil when a curve stands in
	parts       []part    // in place of one curve, where a rare prize makes the chances lumpy
}

// Distribution works out the chance of every total, to within about 1e-10. If
// more than limit totals have a chance worth counting, or the sum has more than
// 48 kinds of bet, it uses the gamma curve with the same mean, variance and
// skew instead, after setting aside any rare prize that no curve would fit. Time and memory grow with the limit.
func (s Sum) Distribution(limit int) Distribution {
	d := s.exactly(limit)
	if !d.Exact() {
		d.parts = s.split(limit)
	}
	return d
}

// exactly leaves the chances to the curve if they do not fit the limit.
func (s Sum) exactly(limit int) Distribution {
	d := Distribution{sum: s, low: s.worst, stride: s.stride()}
	if s.worst == s.best {
		d.atMost = []float64{1}
		return d
	}
	if s.tooMany {
		return d
	}
	stride := float64(d.stride)
	first := int(max(s.mean-s.reach(-1)-float64(s.worst), 0) / stride)
	last := int(math.Ceil(min(s.mean+s.reach(+1)-float64(s.worst), float64(s.best-s.worst)) / stride))
	if last-first >= limit {
		return d
	}
	wrapped, running := s.wrappedChances(d.stride, 1<<bits.Len(uint(last-first))), 0.0
	d.low, d.atMost = s.worst+first*d.stride, make([]float64, last-first+1)
	for i := range d.atMost {
		running += wrapped[(first+i)&(len(wrapped)-1)]
		d.atMost[i] = min(max(running, d.atMost[max(i-1, 0)]), 1) // rounding must not make a chance negative
	}
	return d
}

// wrappedChances returns the chance of each count of strides above the worst
// total, modulo size, a power of two. The Fourier transform of a sum of bets is
// the product of their transforms.
func (s Sum) wrappedChances(stride, size int) []float64 {
	turns := make([]complex128, size)
	for i := range turns {
		turns[i] = cmplx.Rect(1, -2*math.Pi*float64(i)/float64(size))
	}
	transform := make([]complex128, size/2+1)
	for i := range transform {
		transform[i] = 1
	}
	for _, t := range s.terms {
		worst, cases := Of(t.odds, 1).worst, float64(t.odds.Cases())
		steps, chances := make([]int, len(t.odds)), make([]complex128, len(t.odds))
		for i, outcome := range t.odds {
			steps[i], chances[i] = (outcome.Net-worst)/stride%size, complex(float64(outcome.Count)/cases, 0)
		}
		for frequency, product := range transform {
			if product == 0 {
				continue
			}
			var one complex128
			for i, step := range steps {
				one += chances[i] * turns[frequency*step&(size-1)]
			}
			transform[frequency] = timesPower(product, one, t.rounds)
		}
	}
	chances := fourier.NewFFT(size).Sequence(nil, transform)
	for i := range chances {
		chances[i] /= float64(size)
	}
	return chances
}

// timesPower returns product·base^n, or 0 as soon as that is too small to matter.
func timesPower(product, base complex128, n int) complex128 {
	for ; n > 0; n, base = n/2, base*base {
		if n%2 == 1 {
			product *= base
		}
		if min(math.Abs(real(base))+math.Abs(imag(base)), math.Abs(real(product))+math.Abs(imag(product))) < 1e-20 {
			return 0
		}
	}
	return product
}

// Exact is false when a curve stands in for the true chances.
func (d Distribution) Exact() bool { return d.atMost != nil }

// AtMost is the chance that the total is net or less.
func (d Distribution) AtMost(net int) float64 {
	switch {
	case net < d.low:
		return 0
	case net >= d.sum.best:
		return 1
	case d.Exact():
		return d.atMost[min((net-d.low)/d.stride, len(d.atMost)-1)]
	}
	if d.parts != nil {
		chance := 0.0
		for _, p := range d.parts {
			chance += p.atMost(net)
		}
		return min(chance, 1)
	}
	// Halfway to the next possible total, since the curve has no gaps.
	edge := float64(net-(net-d.low)%d.stride) + float64(d.stride)/2
	spread := d.sum.StandardDeviation()
	z, skew := (edge-d.sum.mean)/spread, d.sum.third/(d.sum.variance*spread)
	if math.Abs(skew) < 0.002 {
		return distuv.UnitNormal.CDF(z)
	}
	gamma := distuv.Gamma{Alpha: 4 / (skew * skew), Beta: 1}
	if skew < 0 {
		return gamma.Survival(gamma.Alpha - z*math.Sqrt(gamma.Alpha))
	}
	return gamma.CDF(gamma.Alpha + z*math.Sqrt(gamma.Alpha))
}

// Quantile is the least total that the sum stays at or under with a chance.
func (d Distribution) Quantile(chance float64) int {
	strides := sort.Search((d.sum.best-d.low)/d.stride, func(i int) bool { return d.AtMost(d.low+i*d.stride) >= chance })
	return d.low + strides*d.stride
}

// Band is the middle 95% of the totals. At most 2.5% lies beyond each end.
func (d Distribution) Band() (low, high int) { return d.Quantile(0.025), d.Quantile(0.975) }
