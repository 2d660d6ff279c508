package games

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
)

// An Outcome is one way a bet can end.
type Outcome struct {
	Label string
	Net   int // tokens won or lost
	Count int // how many of the equally likely cases end this way

	// hugeCount is set only if the bet has too many cases for an int. It is then the true count, and Count is that
	// count scaled down, which is precise enough for any floating-point use. See [NewExactOdds].
	hugeCount *big.Int
}

// String writes the label, the net and the count.
func (o Outcome) String() string { return fmt.Sprintf("{%s %d %s}", o.Label, o.Net, o.ExactCount()) }

// ExactCount is the true number of cases that end this way, however large.
func (o Outcome) ExactCount() *big.Int {
	if o.hugeCount != nil {
		return new(big.Int).Set(o.hugeCount)
	}
	return big.NewInt(int64(o.Count))
}

// Odds is the exact distribution of a bet's net. It has one outcome for each possible net, ordered from the best to the
// worst. The odds of a slip cover all its chips together. Other odds are for a stake of one token, unless their
// documentation says otherwise.
type Odds []Outcome

// NewOdds sorts outcomes from the best net to the worst. It drops outcomes whose count is 0, and merges outcomes that
// have the same net, joining their labels with "or".
func NewOdds(outcomes ...Outcome) Odds {
	var odds Odds
	for _, outcome := range outcomes {
		same := slices.IndexFunc(odds, func(o Outcome) bool { return o.Net == outcome.Net })
		switch {
		case outcome.Count == 0:
		case same < 0:
			odds = append(odds, outcome)
		default:
			odds[same].Count += outcome.Count
			odds[same].Label += ", or " + strings.ToLower(outcome.Label)
		}
	}
	slices.SortFunc(odds, func(a, b Outcome) int { return cmp.Compare(b.Net, a.Net) })
	return odds
}

// NewExactOdds returns the odds of outcomes whose counts may be too large for an int. counts[i] replaces the Count of
// outcomes[i]. No two of the outcomes may have the same net.
func NewExactOdds(outcomes []Outcome, counts []*big.Int) Odds {
	const keptBits = 52 // as many as a float64 holds
	cases := new(big.Int)
	for _, count := range counts {
		cases.Add(cases, count)
	}
	dropped := uint(max(cases.BitLen()-keptBits, 0))
	outcomes = slices.Clone(outcomes)
	for i, count := range counts {
		outcomes[i].Count = int(new(big.Int).Rsh(count, dropped).Int64())
		if dropped > 0 && count.Sign() > 0 {
			outcomes[i].Count = max(outcomes[i].Count, 1)
			outcomes[i].hugeCount = count
		}
	}
	return NewOdds(outcomes...)
}

// ExactCases is the true number of equally likely cases, however large.
func (o Odds) ExactCases() *big.Int { return o.Total(func(int) int { return 1 }) }

// Total adds up a function of the net over all the equally likely cases.
func (o Odds) Total(value func(net int) int) *big.Int {
	sum := new(big.Int)
	for _, outcome := range o {
		term := outcome.ExactCount()
		sum.Add(sum, term.Mul(term, big.NewInt(int64(value(outcome.Net)))))
	}
	return sum
}

// Cases is the number of equally likely cases that the counts are out of.
func (o Odds) Cases() int {
	cases := 0
	for _, outcome := range o {
		cases += outcome.Count
	}
	return cases
}

// Chance is the probability of one net.
func (o Odds) Chance(net int) *big.Rat {
	return o.average(func(n int) int { return OneIf(n == net) })
}

// ExpectedNet is the mean net.
func (o Odds) ExpectedNet() *big.Rat {
	return o.average(func(net int) int { return net })
}

// HouseEdge is what the house keeps on average. For the odds of one token, that
// is its share of each token staked.
func (o Odds) HouseEdge() *big.Rat {
	return o.average(func(net int) int { return -net })
}

// EdgeOn is the house's share of each token, when the odds are those of a slip whose stakes add up to staked.
func (o Odds) EdgeOn(staked int) *big.Rat {
	return new(big.Rat).Quo(o.HouseEdge(), big.NewRat(int64(staked), 1))
}

// HitRate is the chance that a bet ends in a gain.
func (o Odds) HitRate() *big.Rat {
	return o.average(func(net int) int { return OneIf(net > 0) })
}

// StandardDeviation is the standard deviation of one bet's net.
func (o Odds) StandardDeviation() float64 {
	rounded, _ := o.Variance().Float64()
	return math.Sqrt(rounded)
}

// Variance is the mean square of the net's distance from its mean.
func (o Odds) Variance() *big.Rat {
	mean := o.ExpectedNet()
	meanSquare := o.average(func(net int) int { return net * net })
	return meanSquare.Sub(meanSquare, mean.Mul(mean, mean))
}

// SameAs reports whether two bets have the same nets with the same counts. The rounds of such bets can be pooled.
func (o Odds) SameAs(other Odds) bool {
	return slices.EqualFunc(o, other, func(a, b Outcome) bool { return a.Net == b.Net && a.Count == b.Count })
}

func (o Odds) average(value func(net int) int) *big.Rat {
	return new(big.Rat).SetFrac(o.Total(value), o.ExactCases())
}

// OneIf is 1 if a condition holds, and otherwise 0.
func OneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// GCD is the greatest common divisor of two numbers that are not negative.
func GCD(a, b int) int {
	for b > 0 {
		a, b = b, a%b
	}
	return a
}
