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
	Paths        [][]Point

	// Histogram has the final bankrolls, in bins that suit where they lie. None is empty.
	Histogram []Bin

	// TooFewRuns means that the mean result is a gain only because the runs met ruin less often than it really comes.
	// It is set only for a bet that does not favour the player.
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

// A tally holds only whole numbers, so the order of its runs cannot matter.
type tally struct {
	bets, reached, ruined, unfinished int
	highest                           int
	deepest                           int // how far the lowest ending lies below math.MaxInt, so that an empty tally can have 0
	finals, squares, staked           wide
	counts                            finalCounts
}

func (t *tally) add(s *system, r *run, staked wide) {
	switch {
	case r.bankroll >= s.goal:
		t.reached++
	case r.bankroll < s.least:
		t.ruined++
	default:
		t.unfinished++
	}
	t.bets += r.bets
	t.counts.add(r.bankroll, 1)
	t.highest, t.deepest = max(t.highest, r.bankroll), max(t.deepest, math.MaxInt-r.bankroll)
	final := uint64(r.bankroll)
	high, low := bits.Mul64(final, final)
	t.finals.add(wide{low: final})
	t.squares.add(wide{high, low})
	t.staked.add(staked)
}

func (t *tally) merge(other *tally) {
	t.bets += other.bets
	t.counts.merge(other.counts)
	t.reached += other.reached
	t.ruined += other.ruined
	t.unfinished += other.unfinished
	t.highest, t.deepest = max(t.highest, other.highest), max(t.deepest, other.deepest)
	t.finals.add(other.finals)
	t.squares.add(other.squares)
	t.staked.add(other.staked)
}

func (t *tally) result(p Plan, paths [][]Point) Result {
	r := Result{Bets: t.bets, ReachedGoal: t.reached, Ruined: t.ruined, Unfinished: t.unfinished}
	r.Paths = slices.DeleteFunc(paths, func(path []Point) bool { return path == nil })
	s := p.system()
	if r.Runs = r.ReachedGoal + r.Ruined + r.Unfinished; r.Runs == 0 {
		return r
	}
	r.Histogram = t.counts.histogram(r.Runs, t.highest)

	// Exact fractions, because the variance is a small gap between huge sums.
	runs := big.NewRat(int64(r.Runs), 1)
	mean := new(big.Rat).Quo(t.finals.rat(), runs)
	meanSquare := new(big.Rat).Quo(t.squares.rat(), runs)
	variance, _ := meanSquare.Sub(meanSquare, new(big.Rat).Mul(mean, mean)).Float64()
	net, _ := mean.Sub(mean, big.NewRat(int64(p.Bankroll), 1)).Float64()
	staked, _ := t.staked.rat().Float64()
	start := float64(p.Bankroll)
	worst := p.worstEnding()
	drift, spread := p.motion()
	nets := sample{float64(r.Runs), net, variance, float64(math.MaxInt-t.deepest) - start, float64(t.highest) - start}
	high := nets.meanBound(float64(p.bestEnding())-start, +1)
	if drift <= 0 { // the true mean is then no gain, so a windfall that no run met cannot lift it above 0
		high = min(high, max(nets.meanBound(nets.highest, +1), 0))
	}
	r.MeanNet = Estimate{net, min(nets.meanBound(float64(worst)-start, -1), net), max(high, net)}
	const enoughRuins = 10
	if worst < s.least && r.Ruined < enoughRuins && net > 0 && drift <= 0 {
		// Without a cap on bets, only ruin can balance the gains. With one, runs also end a little ahead or behind, so
		// ruin is blamed only for a gain that is far beyond that ordinary luck.
		const standardErrors = 4
		flatVariance := math.Pow(spread*float64(p.Stake), 2) * float64(r.Bets) / float64(r.Runs)
		standardError := math.Sqrt(max(variance, flatVariance) / float64(r.Runs))
		r.TooFewRuns = p.MaxBets == 0 || net > standardErrors*standardError
	}
	r.LossPerToken = (0 - net) * float64(r.Runs) / max(staked, 1)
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
