package luck

import (
	"math"
	"math/bits"
	"math/cmplx"
	"slices"

	"gonum.org/v1/gonum/dsp/fourier"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/longrun-casino/casino/games"
)

// A band is exact within these bounds. Slots have 10 kinds of bet and roulette
// has fewer. A total too wide for them is of so many bets that a curve fits it well.
const (
	mostKinds   = 16
	widestExact = 1 << 15 // tokens
)

// A Total describes the summed net of independent bets. It has one size for
// any number of them, and a copy is independent.
type Total struct {
	Mean            float64
	variance, third float64 // central moments
	worst, best     int

	kinds   [mostKinds]kind
	tooMany bool // some bets are missing from kinds
}

// A kind is all the bets with the same odds and stake.
type kind struct {
	odds         games.Odds
	stake, count int
}

// Expected returns the expected net of one bet.
func Expected(odds games.Odds, stake int) float64 {
	sum := 0
	for _, outcome := range odds {
		sum += outcome.Net * outcome.Count
	}
	return float64(stake*sum) / float64(odds.Cases())
}

// Add includes one more bet.
func (t *Total) Add(odds games.Odds, stake int) {
	cases, mean := float64(odds.Cases()), Expected(odds, stake)
	for _, outcome := range odds {
		chance, gap := float64(outcome.Count)/cases, float64(stake*outcome.Net)-mean
		t.variance += chance * gap * gap
		t.third += chance * gap * gap * gap
	}
	t.Mean += mean
	t.best += stake * odds[0].Net
	t.worst += stake * odds[len(odds)-1].Net

	at := slices.IndexFunc(t.kinds[:], func(k kind) bool { return k.count == 0 || k.stake == stake && slices.Equal(k.odds, odds) })
	if at < 0 {
		t.tooMany = true
	} else {
		t.kinds[at] = kind{odds, stake, t.kinds[at].count + 1}
	}
}

// Band returns the band for the total, in whole tokens.
func (t *Total) Band() (low, high int) {
	// Next to nothing lies beyond six deviations and one more top prize.
	reach, prize := 6*math.Sqrt(t.variance), 0
	for _, k := range t.kinds {
		if k.count > 0 {
			prize = max(prize, k.stake*k.odds[0].Net)
		}
	}
	from, to := max(int(t.Mean-reach), t.worst), min(int(t.Mean+reach)+prize, t.best)
	if t.tooMany || to-from >= widestExact {
		return t.curveBand()
	}
	chances, below := t.wrappedChances(1<<bits.Len(uint(to-from+1))), 0.0
	for low, high = from, from; high < to; high++ {
		if below += chances[high&(len(chances)-1)]; below >= 1-tail {
			break
		}
		if below <= tail {
			low = high + 1
		}
	}
	return low, high
}

// wrappedChances returns the chance of each total modulo size, a power of two.
// The Fourier transform of a sum of bets is the product of their transforms.
func (t *Total) wrappedChances(size int) []float64 {
	turns := make([]complex128, size)
	for i := range turns {
		turns[i] = cmplx.Rect(1, -2*math.Pi*float64(i)/float64(size))
	}
	transform := make([]complex128, size/2+1)
	for frequency := range transform {
		product := complex(1/float64(size), 0)
		for _, k := range t.kinds {
			if k.count == 0 || math.Abs(real(product))+math.Abs(imag(product)) < 1e-18 {
				break
			}
			var one complex128
			for _, outcome := range k.odds {
				one += complex(float64(outcome.Count), 0) * turns[frequency*k.stake*outcome.Net&(size-1)]
			}
			product *= cmplx.Pow(one/complex(float64(k.odds.Cases()), 0), complex(float64(k.count), 0))
		}
		transform[frequency] = product
	}
	return fourier.NewFFT(size).Sequence(nil, transform)
}

// curveBand comes from the gamma curve with the total's mean, variance and skew.
func (t *Total) curveBand() (low, high int) {
	spread := math.Sqrt(t.variance)
	below, above := distuv.UnitNormal.Quantile(tail), distuv.UnitNormal.Quantile(1-tail)
	if skew := t.third / (t.variance * spread); math.Abs(skew) > 0.02 {
		shape := 4 / (skew * skew)
		gamma := distuv.Gamma{Alpha: shape, Beta: 1}
		below, above = (gamma.Quantile(tail)-shape)/math.Sqrt(shape), (gamma.Quantile(1-tail)-shape)/math.Sqrt(shape)
		if skew < 0 {
			below, above = -above, -below
		}
	}
	return max(int(math.Floor(t.Mean+below*spread)), t.worst), min(int(math.Ceil(t.Mean+above*spread)), t.best)
}
