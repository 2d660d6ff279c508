package stats

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/longrun-casino/casino/games"
)

// SmallestExpectedCount is the usual rule for a χ² test: its p-value is reliable if no expected count is below this.
const SmallestExpectedCount = 5

// A Fit is a χ² goodness-of-fit test with its working.
type Fit struct {
	Observed         []int
	Expected, Terms  []float64
	Total            int
	ChiSquare, P     float64
	DegreesOfFreedom int
	// TotalNeeded is the total at which no expected count would be too small, or 0 if none is too small now.
	TotalNeeded float64
}

// NewFit tests counts against their chances. There must be two or more, and at least one count must be above 0.
func NewFit(counts []int, chances []float64) Fit {
	fit := Fit{Observed: counts, DegreesOfFreedom: len(counts) - 1}
	for _, count := range counts {
		fit.Total += count
	}
	for _, chance := range chances {
		fit.Expected = append(fit.Expected, float64(fit.Total)*chance)
	}
	fit.Terms, fit.ChiSquare, fit.P = ChiSquare(counts, chances)
	const roundingError = 1e-9
	if fit.ChiSquare > roundingError {
		fit.P = games.Uncertain(fit.P)
	} else {
		fit.P = 1
	}
	if needed := math.Ceil(SmallestExpectedCount/floats.Min(chances) - roundingError); needed > float64(fit.Total) {
		fit.TotalNeeded = needed
	}
	return fit
}
