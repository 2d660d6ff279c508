package sim

import (
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// A Result sums up the finished runs of a job.
type Result struct {
	Runs, Bets                      int
	ReachedGoal, Ruined, Unfinished int

	MeanNet      Estimate // the final bankroll less the first
	LossPerToken float64  // all tokens lost over all tokens staked
	Endings      []Bin    // final bankrolls: the ruined, then the unfinished, then those at the goal
	Paths        [][]Point

	// TooFewRuns means that the mean is a gain, on a bet that favours no player, while
	// ruin is possible and has hardly been met.
	TooFewRuns bool
}

// An Estimate is a measured figure and its 95% confidence interval.
type Estimate struct {
	Value, Low, High float64
}

// A Bin counts the runs that ended with From to To tokens.
type Bin struct {
	From, To, Runs int
}

// A Point is a run's bankroll after some bets.
type Point struct {
	Bets, Bankroll int
}

const middleBins = 20

// A tally holds only whole numbers, so the order of its runs cannot matter.
type tally struct {
	bets, reached, ruined   int
	middle                  [middleBins]int
	highest                 int
	deepest                 int // how far the lowest ending lies below math.MaxInt, so that an empty tally can have 0
	finals, squares, staked wide
}

func binWidth(p *Plan) int { return (p.Goal - p.Stake + middleBins - 1) / middleBins }

func (t *tally) add(p *Plan, r *run, staked wide) {
	switch {
	case r.bankroll >= p.Goal:
		t.reached++
	case r.bankroll < p.Stake:
		t.ruined++
	default:
		t.middle[(r.bankroll-p.Stake)/binWidth(p)]++
	}
	t.bets += r.bets
	t.highest, t.deepest = max(t.highest, r.bankroll), max(t.deepest, math.MaxInt-r.bankroll)
	final := uint64(r.bankroll)
	high, low := bits.Mul64(final, final)
	t.finals.add(wide{low: final})
	t.squares.add(wide{high, low})
	t.staked.add(staked)
}

func (t *tally) merge(other *tally) {
	t.bets += other.bets
	t.reached += other.reached
	t.ruined += other.ruined
	for i, runs := range other.middle {
		t.middle[i] += runs
	}
	t.highest, t.deepest = max(t.highest, other.highest), max(t.deepest, other.deepest)
	t.finals.add(other.finals)
	t.squares.add(other.squares)
	t.staked.add(other.staked)
}

func (t *tally) result(p Plan, paths [][]Point) Result {
	r := Result{Bets: t.bets, ReachedGoal: t.reached, Ruined: t.ruined}
	r.Paths = slices.DeleteFunc(paths, func(path []Point) bool { return path == nil })
	r.Endings = []Bin{{0, p.Stake - 1, t.ruined}}
	for i, from := 0, p.Stake; from < p.Goal; i, from = i+1, from+binWidth(&p) {
		r.Endings = append(r.Endings, Bin{from, min(from+binWidth(&p), p.Goal) - 1, t.middle[i]})
		r.Unfinished += t.middle[i]
	}
	r.Endings = append(r.Endings, Bin{p.Goal, max(p.Goal, t.highest), t.reached})
	if r.Runs = r.ReachedGoal + r.Ruined + r.Unfinished; r.Runs == 0 {
		return r
	}

	// Exact fractions, because the variance is a small gap between huge sums.
	runs := big.NewRat(int64(r.Runs), 1)
	mean := new(big.Rat).Quo(t.finals.rat(), runs)
	meanSquare := new(big.Rat).Quo(t.squares.rat(), runs)
	variance, _ := meanSquare.Sub(meanSquare, new(big.Rat).Mul(mean, mean)).Float64()
	net, _ := mean.Sub(mean, big.NewRat(int64(p.Bankroll), 1)).Float64()
	staked, _ := t.staked.rat().Float64()
	start := float64(p.Bankroll)
	worst, best := p.endings()
	nets := sample{float64(r.Runs), net, variance, float64(math.MaxInt-t.deepest) - start, float64(t.highest) - start}
	r.MeanNet = Estimate{net, min(nets.meanBound(float64(worst)-start, -1), net), max(nets.meanBound(float64(best)-start, +1), net)}
	const enoughRuins = 10
	r.TooFewRuns = worst < p.Stake && r.Ruined < enoughRuins && net > 0 && p.Odds.HouseEdge().Sign() >= 0
	r.LossPerToken = (0 - net) * float64(r.Runs) / staked
	return r
}

// A wide is a 128-bit sum.
type wide struct {
	high, low uint64
}

func (w *wide) add(other wide) {
	var carry uint64
	w.low, carry = bits.Add64(w.low, other.low, 0)
	w.high += other.high + carry
}

func (w *wide) rat() *big.Rat {
	n := new(big.Int).SetUint64(w.high)
	return new(big.Rat).SetInt(n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(w.low)))
}
