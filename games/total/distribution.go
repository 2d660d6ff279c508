package total

import (
	"cmp"
	"math"
	"math/bits"
	"math/cmplx"
	"slices"
	"sort"

	"gonum.org/v1/gonum/dsp/fourier"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/longrun-casino/casino/games"
)

// A Distribution is the chance of each total. Get one from [Sum.Distribution].
type Distribution struct {
	sum         Sum
	low, stride int       // the totals that are computed are low, low+stride, and so on
	atMost      []float64 // the cumulative chance at each of those totals; nil for an approximation
	parts       []part    // the approximation for a bet with a rare prize, which no single curve fits
}

// Distribution computes the chance of every total, to within about 1e-10. Time and memory grow with limit.
//
// If more than limit totals have a chance that is not negligible, or the sum has more than 48 kinds of bet, the result
// is an approximation: the gamma distribution with the same mean, variance and skew. A rare prize that no such curve
// would fit is counted separately first. [Distribution.Exact] tells the two cases apart.
func (s Sum) Distribution(limit int) Distribution {
	d := s.exactDistribution(limit)
	if !d.Exact() {
		d.parts = s.splitByRareOutcome(limit)
	}
	return d
}

// exactDistribution computes the chance of every total if they fit within limit. Otherwise it returns a Distribution
// with no chances, which falls back on the gamma approximation.
func (s Sum) exactDistribution(limit int) Distribution {
	d := Distribution{sum: s, low: s.worst, stride: s.stride()}
	if s.worst == s.best {
		d.atMost = []float64{1}
		return d
	}
	if s.tooManyTerms {
		return d
	}
	// first and last are the totals between which the chances are computed, in strides above the worst total.
	stride := float64(d.stride)
	first := int(max(s.mean-s.tailBound(-1)-float64(s.worst), 0) / stride)
	last := int(math.Ceil(min(s.mean+s.tailBound(+1)-float64(s.worst), float64(s.best-s.worst)) / stride))
	if last-first >= limit {
		return d
	}
	size := 1 << bits.Len(uint(last-first))
	wrapped, origin := s.wrappedChances(d.stride, size)
	d.low = s.worst + first*d.stride
	d.atMost = make([]float64, last-first+1)
	running, previous := 0.0, 0.0
	for i := range d.atMost {
		index := (first + i - origin) & (size - 1) // modulo size, even for a negative number
		running += wrapped[index]
		d.atMost[i] = min(max(running, previous), 1) // rounding must not make the chance of a total negative
		previous = d.atMost[i]
	}
	d.atMost[len(d.atMost)-1] = 1 // the chance of any higher total is negligible
	return d
}

// wrappedChances returns the chance of each total, counted in strides from an origin and taken modulo size, which is a
// power of two. The origin is itself counted in strides above the worst total.
//
// The Fourier transform of a sum of bets is the product of their transforms. The transform of one bet is very close to
// 1 at the frequencies that matter, and raising it to the power of a billion would multiply its rounding error by a
// billion. So each bet is measured from its most common outcome, and its transform is kept as its difference from 1.
func (s Sum) wrappedChances(stride, size int) (chances []float64, origin int) {
	roots := unitRootsMinusOne(size)
	transform := slices.Repeat([]complex128{1}, size/2+1)
	for _, t := range s.terms {
		common, cases := mostCommon(t.odds).Net, float64(t.odds.Cases())
		origin += t.rounds * ((common - Of(t.odds, 1).worst) / stride)
		steps, weights := make([]int, len(t.odds)), make([]complex128, len(t.odds))
		for i, outcome := range t.odds {
			steps[i] = (outcome.Net - common) / stride % size
			weights[i] = complex(float64(outcome.Count)/cases, 0)
		}
		for frequency, product := range transform {
			if product == 0 {
				continue
			}
			var minusOne complex128
			for i, step := range steps {
				minusOne += weights[i] * roots[frequency*step&(size-1)]
			}
			transform[frequency] = timesPower(product, minusOne, t.rounds)
		}
	}
	chances = fourier.NewFFT(size).Sequence(nil, transform)
	for i := range chances {
		chances[i] /= float64(size)
	}
	return chances, origin
}

func mostCommon(odds games.Odds) games.Outcome {
	return slices.MaxFunc(odds, func(a, b games.Outcome) int { return cmp.Compare(a.Count, b.Count) })
}

// unitRootsMinusOne returns exp(-2πik/size) - 1 for each k, without the loss of digits that subtracting 1 would cause.
func unitRootsMinusOne(size int) []complex128 {
	roots := make([]complex128, size)
	for k := 1; k <= size/2; k++ {
		sin, cos := math.Sincos(math.Pi * float64(k) / float64(size))
		roots[k] = complex(-2*sin*sin, -2*sin*cos)
		roots[size-k] = cmplx.Conj(roots[k])
	}
	return roots
}

// timesPower returns product × (1 + minusOne)^n by repeated squaring, or 0 as soon as that is too small to matter.
func timesPower(product, minusOne complex128, n int) complex128 {
	for ; n > 0; n /= 2 {
		if isNegligible(1+minusOne) || isNegligible(product) {
			return 0
		}
		if n%2 == 1 {
			product *= 1 + minusOne
		}
		minusOne *= 2 + minusOne
	}
	return product
}

func isNegligible(z complex128) bool { return math.Abs(real(z))+math.Abs(imag(z)) < 1e-15 }

// Exact reports whether the chances were computed exactly, and not approximated.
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
	// A continuity correction: the curve is read halfway between this total and the next possible one.
	edge := float64(net-(net-d.low)%d.stride) + float64(d.stride)/2
	deviation := d.sum.StandardDeviation()
	z := (edge - d.sum.mean) / deviation
	skew := d.sum.thirdMoment / (d.sum.variance * deviation)
	if math.Abs(skew) < 0.002 {
		return distuv.UnitNormal.CDF(z)
	}
	gamma := distuv.Gamma{Alpha: 4 / (skew * skew), Beta: 1}
	if skew < 0 {
		return gamma.Survival(gamma.Alpha - z*math.Sqrt(gamma.Alpha))
	}
	return gamma.CDF(gamma.Alpha + z*math.Sqrt(gamma.Alpha))
}

// Quantile returns the smallest total for which [Distribution.AtMost] is at least chance.
func (d Distribution) Quantile(chance float64) int {
	strides := sort.Search(
		(d.sum.best-d.low)/d.stride,
		func(i int) bool { return d.AtMost(d.low+i*d.stride) >= chance },
	)
	return d.low + strides*d.stride
}

// Band returns the ends of the middle 95% of the distribution. At most 2.5% lies beyond each end.
func (d Distribution) Band() (low, high int) { return d.Quantile(0.025), d.Quantile(0.975) }
