package sim

import (
	"math"
	"math/bits"

	"github.com/longrun-casino/casino/games"
)

// A stream is one run's generator: wyrand, by Wang Yi. It is written out here
// because it must inline into the betting loops, which math/rand/v2 cannot.
type stream uint64

// newStream starts each run at its own scrambled place in the sequence.
func newStream(seed, run int) stream {
	_, base := stream(seed).next()
	_, start := stream(base + uint64(run)*0x9e3779b97f4a7c15).next()
	return stream(start)
}

func (s stream) next() (stream, uint64) {
	s += 0xa0761d6478bd642f
	high, low := bits.Mul64(uint64(s), uint64(s)^0xe7037ed1a0b428db)
	return s, high ^ low
}

// A sampler turns one 64-bit word into a net, by Walker's alias method: the
// word picks a cell, and what is left of it picks one of the cell's two nets.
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

// newSampler draws net(i) with the chance chances[i].
func newSampler(chances []float64, net func(i int) int) sampler {
	var s sampler
	var shares []float64
	for i, chance := range chances {
		if chance > 0 {
			s = append(s, cell{below: int32(net(i)), above: int32(net(i))})
			shares = append(shares, chance)
		}
	}
	var short, tall []int
	file := func(i int) {
		if shares[i] < 1 {
			short = append(short, i)
		} else {
			tall = append(tall, i)
		}
	}
	for i := range shares {
		shares[i] *= float64(len(s))
		file(i)
	}
	for len(short) > 0 && len(tall) > 0 {
		low, high := short[len(short)-1], tall[len(tall)-1]
		short, tall = short[:len(short)-1], tall[:len(tall)-1]
		s[low].threshold, s[low].above = uint64(math.Ldexp(shares[low], 64)), s[high].below
		shares[high] -= 1 - shares[low]
		file(high)
	}
	return s
}

// sumSamplers returns, at each index k from 1, a sampler of the total net of k
// bets. It stops at most, or sooner once the tables outgrow a CPU cache.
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
	chances := []float64{1}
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
