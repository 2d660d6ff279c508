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
	low, stride int                     // the totals that are computed are low, low+stride, and so on
	atMost      func(index int) float64 // the cumulative chance at each of those totals; nil for an approximation
	parts       []part                  // the approximation for a bet with a rare prize, which no single curve fits
}

// Distribution computes the chance of every total, to within about 1e-10. Time and memory grow with limit.
//
// If more than limit totals have a chance that is not negligible, or the sum has more than 48 kinds of bet, the result
// is an approximation: the gamma distribution with the same mean, variance and skew. A rare prize that no such curve
// would fit is counted separately first. [Distribution.Exact] tells the two cases apart.
func (s Sum) Distribution(limit int) Distribution {
	d := s.exactDistribution(limit)
	if !d.Exact() {
		d.parts = s.splitByRareOutcome(limit, coarsePart)
	}
	return d
}

// exactDistribution computes the chance of every total if they fit within limit. Otherwise it returns a Distribution
// with no chances, which falls back on the gamma approximation.
func (s Sum) exactDistribution(limit int) Distribution {
	return s.withinLimit(limit, func(stride, size, first, last int) func(int) float64 {
		wrapped, origin := s.wrappedChances(stride, size)
		atMost, running, previous := make([]float64, last-first+1), 0.0, 0.0
		for i := range atMost {
			running += wrapped[(first+i-origin)&(size-1)] // modulo size, even for a negative number
			atMost[i] = min(max(running, previous), 1)    // rounding must not make the chance of a total negative
			previous = atMost[i]
		}
		return func(index int) float64 { return atMost[index] }
	})
}

// withinLimit finds the first and the last total whose chances matter, in strides above the worst total. If they fit
// within limit, it has a function work out their cumulative chances, with a transform of a size that holds them.
func (s Sum) withinLimit(limit int, compute func(stride, size, first, last int) func(index int) float64) Distribution {
	d := Distribution{sum: s, low: s.worst, stride: s.stride()}
	if s.worst == s.best {
		d.atMost = func(int) float64 { return 1 }
		return d
	}
	if s.tooManyTerms {
		return d
	}
	stride := float64(d.stride)
	first := int(max(s.mean-s.tailBound(-1)-float64(s.worst), 0) / stride)
	last := int(math.Ceil(min(s.mean+s.tailBound(+1)-float64(s.worst), float64(s.best-s.worst)) / stride))
	if last-first >= limit {
		return d
	}
	atMost := compute(d.stride, 1<<bits.Len(uint(last-first)), first, last)
	d.low = s.worst + first*d.stride
	d.atMost = func(index int) float64 {
		if index >= last-first {
			return 1 // the chance of any higher total is negligible
		}
		return atMost(index)
	}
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
		origin += t.rounds * stepsToCommon(t.odds, stride)
		minusOne := transformMinusOne(t.odds, stride, roots)
		for frequency, product := range transform {
			if product != 0 {
				transform[frequency] = timesPower(product, minusOne(frequency), t.rounds)
			}
		}
	}
	chances = fourier.NewFFT(size).Sequence(nil, transform)
	for i := range chances {
		chances[i] /= float64(size)
	}
	return chances, origin
}

// transformMinusOne returns the transform of one bet, less 1, as a function of the frequency.
func transformMinusOne(odds games.Odds, stride int, roots []complex128) func(frequency int) complex128 {
	common, cases, size := mostCommon(odds).Net, float64(odds.Cases()), len(roots)
	steps, weights := make([]int, len(odds)), make([]float64, len(odds))
	for i, outcome := range odds {
		steps[i], weights[i] = (outcome.Net-common)/stride%size, float64(outcome.Count)/cases
	}
	return func(frequency int) (sum complex128) {
		for i, step := range steps {
			root := roots[frequency*step&(size-1)]
			sum += complex(weights[i]*real(root), weights[i]*imag(root))
		}
		return sum
	}
}

// stepsToCommon is how many strides a bet's most common net is above its worst.
func stepsToCommon(odds games.Odds, stride int) int {
	return (mostCommon(odds).Net - Of(odds, 1).worst) / stride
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
		return d.atMost((net - d.low) / d.stride)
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
	isEnough := func(strides int) bool { return d.AtMost(d.low+strides*d.stride) >= chance }
	strides := sort.Search((d.sum.best-d.low)/d.stride, isEnough)
	return d.low + strides*d.stride
}

// Band returns the ends of the middle 95% of the distribution. At most 2.5% lies beyond each end.
func (d Distribution) Band() (low, high int) { return d.Quantile(0.025), d.Quantile(0.975) }
