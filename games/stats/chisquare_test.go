package stats_test

import (
	"math"
	"testing"

	"github.com/longrun-casino/casino/games/stats"
)

// From Penn State's STAT 200, lesson 11.2.
func TestChiSquareMatchesAPublishedExample(t *testing.T) {
	_, sum, p := stats.ChiSquare([]int{44, 49, 7}, []float64{18.0 / 38, 18.0 / 38, 2.0 / 38})
	if math.Abs(sum-0.868889) > 1e-6 || math.Abs(p-0.648) > 5e-4 {
		t.Errorf("χ² %v, p %v", sum, p)
	}
}

// Some pair among 23 people shares a birthday with the chance 0.5073.
func TestASimulatedPValueSolvesTheBirthdayProblem(t *testing.T) {
	days := make([]int, 365)
	for day := range 22 {
		days[day] = 1
	}
	days[0] = 2
	if p := stats.SimulatedPValue(days, 9_999); math.Abs(p-0.5073) > 0.015 {
		t.Errorf("p is %v", p)
	}
}

func TestChiSquarePowerForOneStudentAndForThirty(t *testing.T) {
	if one, thirty := stats.ChiSquarePower(
		38,
		100,
	), stats.ChiSquarePower(
		38,
		3000,
	); math.Abs(one-0.10) > 0.007 ||
		math.Abs(thirty-0.998) > 0.001 {
		t.Errorf("got %v and %v", one, thirty)
	}
}
