package fair

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/stats"
)

// ByTopCount plots how often each student's most frequent pocket came up.
func (p *Plan) ByTopCount() lessons.Measure {
	return lessons.Measure{
		Figure:   func(s lessons.Student) int { return s.TopCount },
		TrulyYes: func(s lessons.Student) bool { return s.TopCount >= p.StandoutCount },
	}
}

// A PocketCount is how often the ball has come to a pocket.
type PocketCount struct {
	Pocket string
	Count  int
}

// CountPockets lists every pocket of the wheel with its count among some draws.
func (p *Plan) CountPockets(draws map[string]int) []PocketCount {
	counts := make([]PocketCount, len(p.Rules.Pockets))
	for i, pocket := range p.Rules.Pockets {
		counts[i] = PocketCount{Pocket: pocket, Count: draws[pocket]}
	}
	return counts
}

// ClassCounts are the whole class's count of each pocket.
type ClassCounts struct {
	lessons.Results
	Counts   []PocketCount
	Spins    int
	Expected float64 // the expected count of each pocket on a fair wheel
	Top      int     // the index of the most frequent pocket, or of the first of them in a tie
}

// NewClassCounts works out the Look stage.
func NewClassCounts(class lessons.Snapshot) ClassCounts {
	plan := PlanOf(class.Room)
	c := ClassCounts{
		Results: plan.ByTopCount().Results(class.Class),
		Counts:  plan.CountPockets(class.Tally.Draws),
		Spins:   class.Rounds,
	}
	c.Expected = float64(c.Spins) / float64(len(c.Counts))
	for i, pocket := range c.Counts {
		if pocket.Count > c.Counts[c.Top].Count {
			c.Top = i
		}
	}
	return c
}

// A ChiSquareTest tests the class's counts against a fair wheel.
type ChiSquareTest struct {
	ClassCounts
	Terms  []float64 // each pocket's term of χ²
	Shown  []int     // the pockets whose terms the board works out one by one
	Others float64   // the sum of the other terms

	ChiSquare, P float64
	Freedom      int     // degrees of freedom
	Critical     float64 // the χ² at which p is 0.05
	Rejects      bool    // p is under 0.05
	Simulated    int     // the number of simulated wheels that p came from, or 0 if it came from the χ² curve

	Curve, Tail []stats.Point // the χ² curve, and the outline of its part beyond the class's value
	Bias        string        // the wheel's real bias, copied from the plan
	Missing     float64       // the chance that the test misses a biased wheel, with this many spins
}

// NewChiSquareTest works out the Reveal stage.
func NewChiSquareTest(class lessons.Snapshot) ChiSquareTest {
	const (
		leastExpected   = 5 // below this expected count, χ² does not follow its curve
		simulatedWheels = 9_999
	)
	t := ChiSquareTest{ClassCounts: NewClassCounts(class), Bias: PlanOf(class.Room).Bias}
	pockets := len(t.Counts)
	counts := make([]int, pockets)
	for i, pocket := range t.Counts {
		counts[i] = pocket.Count
	}
	t.Terms, t.ChiSquare, t.P = stats.ChiSquare(counts, slices.Repeat([]float64{1 / float64(pockets)}, pockets))
	if t.Expected < leastExpected {
		t.P, t.Simulated = stats.SimulatedPValue(counts, simulatedWheels), simulatedWheels
	}
	t.Freedom = pockets - 1
	t.Critical = stats.CriticalChiSquare(pockets)
	t.Rejects = t.P < stats.Significance
	t.Missing = games.Uncertain(1 - stats.ChiSquarePower(pockets, max(t.Spins, 1)))

	t.Shown, t.Others = []int{0, 1, max(t.Top, 2)}, t.ChiSquare
	for _, pocket := range t.Shown {
		t.Others -= t.Terms[pocket]
	}
	t.traceCurve()
	return t
}

func (t *ChiSquareTest) traceCurve() {
	const points = 120
	curve, end := distuv.ChiSquared{K: float64(t.Freedom)}, 1.5*t.Critical
	for i := range points + 1 {
		x := end * float64(i) / points
		t.Curve = append(t.Curve, stats.Point{X: x, Y: curve.Prob(x)})
		if x < t.ChiSquare {
			continue
		}
		if t.Tail == nil {
			t.Tail = []stats.Point{{X: t.ChiSquare}, {X: t.ChiSquare, Y: curve.Prob(t.ChiSquare)}}
		}
		t.Tail = append(t.Tail, t.Curve[i])
	}
}

// TestPower is how often the test finds a biased wheel (Y), for each number of spins (X).
type TestPower struct {
	ChiSquareTest
	Line            []stats.Point
	Alone, Together stats.Point // at the most spins that any one student made, and at the class's total

	StandoutChance float64 // the chance that a fair wheel gives a student the count that the room asks about
	StandoutSpins  int     // in this many spins
}

// NewTestPower works out the Forward stage, which asks how many spins the test needs. Before anyone has played, it
// assumes thirty students, as in a rehearsal.
func NewTestPower(class lessons.Snapshot) TestPower {
	const fewestSpins, assumedStudents = 2, 30
	p := TestPower{ChiSquareTest: NewChiSquareTest(class), StandoutSpins: class.PlannedRounds()}
	p.StandoutChance = stats.ChanceOfCount(len(p.Counts), p.StandoutSpins, PlanOf(class.Room).StandoutCount)

	each := max(p.StandoutSpins, fewestSpins)
	all := assumedStudents * each
	if p.Played > 0 {
		each, all = fewestSpins, max(class.Rounds, fewestSpins)
		for _, student := range class.Students {
			each = max(each, student.Rounds)
		}
	}
	at := func(spins int) stats.Point {
		return stats.Point{X: float64(spins), Y: stats.ChiSquarePower(len(p.Counts), spins)}
	}
	p.Alone, p.Together = at(each), at(all)
	for _, spins := range lessons.LogSpaced(min(each, 10), max(10_000, all), each, all) {
		p.Line = append(p.Line, at(spins))
	}
	return p
}

// A Forecast is the chance that a usual class's spins show a biased wheel to be biased.
type Forecast struct {
	Spins  int // for each student, on average
	Power  float64
	RanOut float64 // the share of students who run out of tokens, or 0 if it is tiny
}

// Forecast does not depend on the bias, so it gives nothing away.
func (p *Plan) Forecast() Forecast {
	f := Forecast{Spins: p.PlannedRounds()}
	if simulation := p.Simulate(p.UsualSlip(), f.Spins); simulation.IsCutShort() {
		f.Spins, f.RanOut = int(math.Round(simulation.MeanRounds)), simulation.RanOut
	}
	f.Power = stats.ChiSquarePower(len(p.Rules.Pockets), lessons.ForecastClass*f.Spins)
	return f
}
