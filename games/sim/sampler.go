package sim

import (
	"math"
	"math/bits"

	"github.com/longrun-casino/casino/games"
)

// A stream is the random number generator of one run: wyrand, by Wang Yi. It is written out here because it must be
// inlined into the betting loops, which a generator from math/rand/v2 cannot be.
type stream uint64

// newStream starts each run at its own scrambled place in the sequence.
func newStream(seed, run int) stream {
	_, base := stream(seed).next()
	_, start := stream(base + uint64(run)*0x9e3779b97f4a7c15).next()
	return stream(start)
}

// next returns the advanced stream and a random 64-bit word.
func (s stream) next() (stream, uint64) {
	s += 0xa0761d6478bd642f
	high, low := bits.Mul64(uint64(s), uint64(s)^0xe7037ed1a0b428db)
	return s, high ^ low
}

// A sampler turns one random 64-bit word into a net, by Walker's alias method. The word is multiplied by the number of
// cells: the high half of the product picks a cell, and the low half picks one of that cell's two nets.
type sampler []cell

type cell struct {
	threshold    uint64
	below, above int32
}

func (s sampler) net(word uint64) int {
	index, rest := bits.Mul64(word, uint64(len(s)))
	c := s[index]
	net := c.above
	if rest < c.threshold {
		net = c.below
	}
	return int(net)
}

// newSampler returns a sampler that draws net(i) with the chance chances[i].
func newSampler(chances []float64, net func(i int) int) sampler {
	var s sampler
	var shares []float64
	for i, chance := range chances {
		if chance > 0 {
			s = append(s, cell{below: int32(net(i)), above: int32(net(i))})
			shares = append(shares, chance)
		}
	}
	var underfull, overfull []int
	classify := func(i int) {
		if shares[i] < 1 {
			underfull = append(underfull, i)
		} else {
			overfull = append(overfull, i)
		}
	}
	for i := range shares {
		shares[i] *= float64(len(s))
		classify(i)
	}
	for len(underfull) > 0 && len(overfull) > 0 {
		// Fill the rest of an underfull cell with the net of an overfull one.
		under, over := underfull[len(underfull)-1], overfull[len(overfull)-1]
		underfull, overfull = underfull[:len(underfull)-1], overfull[:len(overfull)-1]
		s[under].threshold = uint64(math.Ldexp(shares[under], 64))
		s[under].above = s[over].below
		shares[over] -= 1 - shares[under]
		classify(over)
	}
	return s
}

// sumSamplers returns a slice whose element k, from 1 up, draws the total net of k bets. It stops when k is most, or
// sooner if the tables would outgrow a CPU cache.
func sumSamplers(odds games.Odds, cost, bestNet, most int) []sampler {
	const cellBudget = 1 << 16
	cases := float64(odds.Cases())
	samplers := []sampler{nil}
	if cost+bestNet > cellBudget {
		var chances []float64
		for _, outcome := range odds {
			chances = append(chances, float64(outcome.Count)/cases)
		}
		return append(samplers, newSampler(chances, func(i int) int { return odds[i].Net }))
	}
	chances := []float64{1} // chances[i] is the chance of a total net of i - bets*cost
	for bets, cells := 1, 0; bets <= most && cells < cellBudget; bets++ {
		longer := make([]float64, len(chances)+bestNet+cost)
		for i, chance := range chances {
			for _, outcome := range odds {
				// The conversion forbids a fused multiply-add, so that a seed
				// gives the same result on every processor.
				longer[i+outcome.Net+cost] += float64(chance * (float64(outcome.Count) / cases))
			}
		}
		chances = longer
		samplers = append(samplers, newSampler(chances, func(i int) int { return i - bets*cost }))
		cells += len(chances)
	}
	return samplers
}
