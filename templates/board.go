package templates

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/sim"
)

// mostPaths is how many students' lines or names a board can show and stay readable.
const mostPaths = 60

// A Board is a room's figures, for the projector.
type Board struct {
	Room
	Way Way

	Students          []BoardStudent
	Finished          int
	Bets, Staked, Net int

	// The theory is filled in from the reveal stage on.
	Expectation games.Odds // of one token, over the bets really placed
	Frequencies []Frequency
	Checkpoints []Checkpoint
	Futures     []Future // at the forward stage
}

// A BoardStudent is one student's results.
type BoardStudent struct {
	Student
	Prediction string
	Path       func() []sim.Point // called for the sample only
}

// A Checkpoint is the class's totals after some bets, beside the exact
// expectation of its net and the 95% band around that.
type Checkpoint struct {
	Bets, Staked, Net   int
	Expected, Low, High float64
}

// A Future is one student's simulated bets.
type Future struct {
	Stake    int
	Expected float64
	Path     []sim.Point // their running net
	NetNow   int         // of the student's real bets
}

func countOf[T any](items []T, test func(T) bool) int {
	count := 0
	for _, item := range items {
		if test(item) {
			count++
		}
	}
	return count
}

// sample picks evenly by seat, which has nothing to do with luck.
func sample[T any](items []T) []T {
	if len(items) <= mostPaths {
		return items
	}
	picked := make([]T, mostPaths)
	for i := range picked {
		picked[i] = items[i*len(items)/mostPaths]
	}
	return picked
}

func sampleNote(students int) string {
	if students > mostPaths {
		return fmt.Sprintf("A sample of %d of the %s students", mostPaths, whole(students))
	}
	return "Each line is one student"
}

func (b Board) simulated() int {
	return countOf(b.Students, func(s BoardStudent) bool { return s.Simulated })
}

func (b Board) predicted(answer string) int {
	return countOf(b.Students, func(s BoardStudent) bool { return s.Prediction == answer })
}

func (b Board) played() []BoardStudent {
	return slices.DeleteFunc(slices.Clone(b.Students), func(s BoardStudent) bool { return s.Rounds == 0 })
}

// ended counts those who played and gave an answer ("" for none), by whether they are ahead.
func (b Board) ended(answer string, ahead bool) int {
	return countOf(b.Students, func(s BoardStudent) bool { return s.Rounds > 0 && s.Prediction == answer && (s.Net > 0) == ahead })
}

func (b Board) ahead() int {
	return countOf(b.Students, func(s BoardStudent) bool { return s.Net > 0 })
}

// progress counts those who have finished, or with no cap to reach, those who have begun.
func (b Board) progress() (done int, verb string) {
	if b.Cap == 0 && b.Finished == 0 {
		return len(b.played()), "playing"
	}
	return b.Finished, "finished"
}

func (b Board) pathChart() (chart, [][]point) {
	var paths [][]sim.Point
	for _, student := range sample(b.Students) {
		paths = append(paths, student.Path())
	}
	lines, start := pathLines(paths), float64(b.Amount)
	low, high := extent(append(lines, []point{{0, start}})...)
	return chart{
		summary: "Each student’s balance, round by round",
		x:       countAxis("Round", 0, max(int(high.x), min(cmp.Or(b.Cap, 20), 20))),
		y:       newAxis("Balance", max(min(low.y, start-5), 0), max(high.y, start+5), 1),
	}, lines
}

// A pile is one column of the dot plot.
type pile struct{ from, to, students int }

func (p pile) middle() float64 { return float64(p.from+p.to) / 2 }

// dotPlot sorts the nets into at most about 18 piles. No pile holds both a
// gain and a net of 0 or less.
func (b Board) dotPlot() (c chart, piles []pile, perDot int) {
	var nets []int
	for _, student := range b.played() {
		nets = append(nets, student.Net)
	}
	slices.Sort(nets)
	width, tallest := (last(nets)-nets[0])/18+1, 0
	for _, net := range nets {
		to := int(math.Ceil(float64(net)/float64(width))) * width
		if len(piles) == 0 || last(piles).to != to {
			piles = append(piles, pile{from: to - width + 1, to: to})
		}
		piles[len(piles)-1].students++
		tallest = max(tallest, last(piles).students)
	}
	const mostDots = 16
	perDot = (tallest + mostDots - 1) / mostDots
	c.summary = fmt.Sprintf("A dot plot of the students’ nets, from %s to %s", signed(nets[0]), signed(last(nets)))
	c.x = netAxis("Net tokens", float64(piles[0].from-width), float64(max(last(piles).to, 0)+width), 1)
	c.y = newAxis("Students", 0, float64(max(tallest+perDot, 15)), 1)
	return c, piles, perDot
}

func (c Checkpoint) perToken(total float64) float64 { return total / float64(c.Staked) }

// averageChart leaves the first bets, whose band would dwarf the rest, off the chart.
func (b Board) averageChart() (c chart, observed, exact, band []point) {
	var lower []point
	for _, at := range b.Checkpoints[len(b.Checkpoints)/12:] {
		bets := float64(at.Bets)
		observed = append(observed, point{bets, at.perToken(float64(at.Net))})
		exact = append(exact, point{bets, at.perToken(at.Expected)})
		band = append(band, point{bets, at.perToken(at.High)})
		lower = append(lower, point{bets, at.perToken(at.Low)})
	}
	slices.Reverse(lower)
	band = append(band, lower...)
	low, high := extent(observed, band)
	c.summary = "The class’s average net for each token, inside its 95% band around the exact expectation"
	c.x, c.y = countAxis("Bets by the class", 0, b.Bets), netAxis("Net per token", low.y, high.y, 0.01)
	return c, observed, exact, band
}

func (b Board) verdict() string {
	at := last(b.Checkpoints)
	where := "inside"
	if net := float64(at.Net); net < at.Low || net > at.High {
		where = "outside"
	}
	text := fmt.Sprintf("The class’s net of %s is %s the 95%% band, %s to %s.",
		signed(at.Net), where, signedDecimal(at.Low, 0), signedDecimal(at.High, 0))
	if where == "outside" {
		text += " That happens to about one class in twenty."
	}
	return text
}
