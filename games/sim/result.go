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

	MeanNet      Estimate  // the mean of the final bankroll minus the starting one
	LossPerToken float64   // all tokens lost divided by all tokens staked
	Paths        [][]Point // the course of the bankroll in each of the first few runs

	// StandardDeviation is the sample standard deviation of the runs' nets, which divides by Runs−1.
	// It is 0 for one run.
	StandardDeviation float64
	// MedianNet and MedianBets are exact. They are nil if there are no runs, and can be nil if hundreds of millions of
	// runs nearly all ended differently.
	MedianNet, MedianBets *float64
	// LargestStake is the most tokens that any run had on one bet or, on the craps layout, on the table for one roll.
	LargestStake int

	// Histogram counts the runs by final bankroll, in ascending order. Bins with no runs are left out.
	Histogram []Bin

	// TooFewRuns means that the mean result is a gain only because ruin happened less often in these runs than it does
	// in the long run. It is set only for a bet that does not favour the player.
	TooFewRuns bool
}

// An Ending is the reason that a run stopped.
type Ending int

// The endings.
const (
	ReachedGoal Ending = iota
	Ruined
	Unfinished // it reached the cap on bets
)

// A FinishedRun is how one run turned out.
type FinishedRun struct {
	Ending                       Ending
	Bankroll, Bets, LargestStake int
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

// A tally accumulates finished runs. It holds only whole numbers, so the order in which runs are added cannot change
// the result.
type tally struct {
	endings                 [Unfinished + 1]int
	bets, largestStake      int
	medianFinal, medianBets *medianFinder
	lowest, highest         int     // final bankrolls
	finals, squares         uint128 // the sums of the final bankrolls and of their squares
	staked                  uint128
	counts                  *finalCounts
}

func newTally() tally {
	return tally{
		lowest:      math.MaxInt,
		medianFinal: newMedianFinder(), medianBets: newMedianFinder(), counts: new(finalCounts),
	}
}

func (t *tally) add(r FinishedRun, staked uint128) {
	t.endings[r.Ending]++
	t.bets += r.Bets
	t.largestStake = max(t.largestStake, r.LargestStake)
	t.medianFinal.add(r.Bankroll)
	t.medianBets.add(r.Bets)
	t.counts.add(r.Bankroll)
	t.lowest = min(t.lowest, r.Bankroll)
	t.highest = max(t.highest, r.Bankroll)
	final := uint64(r.Bankroll)
	high, low := bits.Mul64(final, final)
	t.finals.add(uint128{low: final})
	t.squares.add(uint128{high, low})
	t.staked.add(staked)
}

func (t *tally) merge(other *tally) {
	t.bets += other.bets
	t.counts.merge(other.counts)
	for ending, runs := range other.endings {
		t.endings[ending] += runs
	}
	t.largestStake = max(t.largestStake, other.largestStake)
	t.medianFinal.merge(other.medianFinal)
	t.medianBets.merge(other.medianBets)
	t.lowest = min(t.lowest, other.lowest)
	t.highest = max(t.highest, other.highest)
	t.finals.add(other.finals)
	t.squares.add(other.squares)
	t.staked.add(other.staked)
}

func (t *tally) result(p Plan, paths [][]Point) Result {
	r := Result{
		Bets: t.bets, LargestStake: t.largestStake,
		ReachedGoal: t.endings[ReachedGoal], Ruined: t.endings[Ruined], Unfinished: t.endings[Unfinished],
		MedianNet: t.medianFinal.median(p.Bankroll), MedianBets: t.medianBets.median(0),
	}
	r.Paths = slices.DeleteFunc(paths, func(path []Point) bool { return path == nil })
	s := p.system()
	r.Runs = r.ReachedGoal + r.Ruined + r.Unfinished
	if r.Runs == 0 {
		return r
	}
	r.Histogram = t.counts.histogram(r.Runs, t.highest)

	// Use exact fractions, because the variance is a small difference between huge sums.
	runs := big.NewRat(int64(r.Runs), 1)
	mean := new(big.Rat).Quo(t.finals.rat(), runs)
	meanSquare := new(big.Rat).Quo(t.squares.rat(), runs)
	variance, _ := meanSquare.Sub(meanSquare, new(big.Rat).Mul(mean, mean)).Float64()
	net, _ := mean.Sub(mean, big.NewRat(int64(p.Bankroll), 1)).Float64()
	r.StandardDeviation = math.Sqrt(variance * float64(r.Runs) / float64(max(r.Runs-1, 1)))
	staked, _ := t.staked.rat().Float64()
	start := float64(p.Bankroll)
	worst := p.lowestFinalBankroll()
	drift, deviation := p.netPerBet()
	nets := sample{
		runs:     float64(r.Runs),
		mean:     net,
		variance: variance,
		lowest:   float64(t.lowest) - start,
		highest:  float64(t.highest) - start,
	}
	low := nets.meanBound(float64(worst)-start, -1)
	high := nets.meanBound(float64(p.highestFinalBankroll())-start, +1)
	if drift <= 0 {
		// The bet does not favour the player, so a large win that no run had cannot lift the true mean above 0.
		high = min(high, max(nets.meanBound(nets.highest, +1), 0))
	}
	r.MeanNet = Estimate{Value: net, Low: min(low, net), High: max(high, net)}
	const enoughRuins = 10
	if worst < s.minBankroll && r.Ruined < enoughRuins && net > 0 && drift <= 0 {
		// Without a cap on bets, only ruin can balance the gains. With one, runs also end a little ahead or behind, so
		// ruin is blamed only for a gain that is far beyond that ordinary luck.
		const standardErrors = 4
		flatVariance := math.Pow(deviation*float64(p.Stake), 2) * float64(r.Bets) / float64(r.Runs)
		standardError := math.Sqrt(max(variance, flatVariance) / float64(r.Runs))
		r.TooFewRuns = p.MaxBets == 0 || net > standardErrors*standardError
	}
	r.LossPerToken = (0 - net) * float64(r.Runs) / max(staked, 1) // unlike -net, 0 - net is never negative zero
	return r
}

// A uint128 is an unsigned integer for sums that could overflow 64 bits.
type uint128 struct {
	high, low uint64
}

func (w *uint128) add(other uint128) {
	var carry uint64
	w.low, carry = bits.Add64(w.low, other.low, 0)
	w.high += other.high + carry
}

func (w *uint128) rat() *big.Rat {
	n := new(big.Int).SetUint64(w.high)
	n.Lsh(n, 64)
	n.Or(n, new(big.Int).SetUint64(w.low))
	return new(big.Rat).SetInt(n)
}
