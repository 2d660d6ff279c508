package stats

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"
)

// Significance is the p-value under which a test rejects a fair wheel.
const Significance = 0.05

// ChiSquare returns each count's term of Pearson's statistic against some chances, their sum, and its p-value from the χ² curve.
func ChiSquare(counts []int, chances []float64) (terms []float64, sum, p float64) {
	draws := 0
	for _, count := range counts {
		draws += count
	}
	terms = make([]float64, len(counts))
	for i := 0; draws > 0 && i < len(counts); i++ {
		expected := float64(draws) * chances[i]
		terms[i] = (float64(counts[i]) - expected) * (float64(counts[i]) - expected) / expected
	}
	sum = floats.Sum(terms)
	return terms, sum, distuv.ChiSquared{K: float64(len(counts) - 1)}.Survival(sum)
}

// SimulatedPValue is the share of some fair wheels, counting the real one among them, whose counts
// are at least as uneven. The same counts always get the same wheels.
func SimulatedPValue(counts []int, wheels int) float64 {
	spins, squares := 0, 0
	for _, count := range counts {
		spins, squares = spins+count, squares+count*count // χ² rises with this, and it has no rounding
	}
	source, fair, asUneven := rand.New(rand.NewPCG(uint64(spins), uint64(len(counts)))), make([]int, len(counts)), 1
	for range wheels {
		clear(fair)
		own := 0
		for range spins {
			pocket := source.IntN(len(fair))
			own, fair[pocket] = own+2*fair[pocket]+1, fair[pocket]+1
		}
		if own >= squares {
			asUneven++
		}
	}
	return float64(asUneven) / float64(wheels+1)
}

// CriticalChiSquare is the χ² above which the test rejects a wheel.
func CriticalChiSquare(pockets int) float64 {
	return distuv.ChiSquared{K: float64(pockets - 1)}.Quantile(1 - Significance)
}

// ChiSquarePower is how often the test finds a pocket that is twice as likely as any other. It sums over that
// pocket's count; the other pockets share the rest evenly, so their part of χ² follows the curve.
func ChiSquarePower(pockets, spins int) (power float64) {
	n, others, critical := float64(spins), float64(pockets-1), CriticalChiSquare(pockets)
	favoured, expected := distuv.Binomial{N: n, P: 2 / (others + 2)}, n/(others+1)
	for count := math.Floor(max(favoured.Mean()-8*favoured.StdDev(), 0)); count <= min(favoured.Mean()+8*favoured.StdDev()+8, n-1); count++ {
		own := (count - expected) * (count - expected) / expected * (1 + 1/others)
		power += favoured.Prob(count) * distuv.ChiSquared{K: others - 1}.Survival(max(critical-own, 0)*others*expected/(n-count))
	}
	return min(power, 1-1e-9) // a test can always miss
}
