package stats

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"
)

// Significance is the p-value below which the test rejects the claim that a wheel is fair.
const Significance = 0.05

// ChiSquare runs Pearson's goodness-of-fit test of counts against their chances. It returns each count's term of the
// statistic, the statistic, and its p-value from the χ² distribution.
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

// SimulatedPValue estimates the p-value of a wheel's pocket counts by simulating a number of fair wheels. It returns
// the share of all the wheels, including the real one, whose counts are at least as uneven. The seed depends on the
// counts, so the same counts always give the same answer.
func SimulatedPValue(counts []int, wheels int) float64 {
	// χ² rises with the sum of the squared counts, which can be compared without rounding errors.
	spins, squares := 0, 0
	for _, count := range counts {
		spins += count
		squares += count * count
	}
	source := rand.New(rand.NewPCG(uint64(spins), uint64(len(counts))))
	fairCounts := make([]int, len(counts))
	asUneven := 1 // the real wheel
	for range wheels {
		clear(fairCounts)
		fairSquares := 0
		for range spins {
			pocket := source.IntN(len(fairCounts))
			fairSquares += 2*fairCounts[pocket] + 1 // (n+1)² − n²
			fairCounts[pocket]++
		}
		if fairSquares >= squares {
			asUneven++
		}
	}
	return float64(asUneven) / float64(wheels+1)
}

// CriticalChiSquare is the χ² above which the test rejects a wheel.
func CriticalChiSquare(pockets int) float64 {
	return distuv.ChiSquared{K: float64(pockets - 1)}.Quantile(1 - Significance)
}

// ChiSquarePower is the chance that the test rejects a wheel on which one pocket is twice as likely as any other.
//
// It sums over the favoured pocket's possible counts. The other pockets are equally likely, so their part of the
// statistic follows a χ² distribution.
func ChiSquarePower(pockets, spins int) float64 {
	n := float64(spins)
	others := float64(pockets - 1)
	critical := CriticalChiSquare(pockets)
	expected := n / (others + 1)
	favoured := distuv.Binomial{N: n, P: 2 / (others + 2)}
	otherPockets := distuv.ChiSquared{K: others - 1}

	// Counts that are more than 8 standard deviations from the mean are too rare to matter.
	lowest := math.Floor(max(favoured.Mean()-8*favoured.StdDev(), 0))
	highest := min(favoured.Mean()+8*favoured.StdDev()+8, n-1)
	power := 0.0
	for count := lowest; count <= highest; count++ {
		favouredPart := (count - expected) * (count - expected) / expected * (1 + 1/others)
		neededFromOthers := max(critical-favouredPart, 0) * others * expected / (n - count)
		power += favoured.Prob(count) * otherPockets.Survival(neededFromOthers)
	}
	return min(power, 1-1e-9) // never exactly 1, because a test can always miss
}
