// Package sim shows where a betting system ends: by simulating many runs of
// it, and by solving it exactly as a Markov chain.
//
// A stake scales a bet's per-token odds. The tables' own stake limits, the
// slot machine's bank and roulette's fee play no part.
package sim

import (
	"math"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/longrun-casino/casino/games"
)

// A Strategy says how much to stake next. No stake exceeds the bankroll or
// the table limit.
type Strategy string

// The strategies.
const (
	Flat       Strategy = "flat"       // always the base stake
	Martingale Strategy = "martingale" // twice the last stake after a loss, the base after a win
	Bold       Strategy = "bold"       // what the goal still needs; even-money bets only
)

// Strategies returns every strategy. The first is the default.
func Strategies() []Strategy { return []Strategy{Flat, Martingale, Bold} }

// These bounds keep every sum inside its integer.
const (
	maxTokens = 1_000_000_000
	maxCount  = 1_000_000_000_000
	maxNet    = 1_000
)

// endlessBets is the mean length from which a run counts as endless.
const endlessBets = 1e10

// A Plan is one gambler's system. A run of it ends at or above the goal, in
// ruin (with less than the base stake), or unfinished at the cap on bets.
type Plan struct {
	Odds     games.Odds
	Strategy Strategy
	Bankroll int
	Goal     int
	Stake    int // the base stake
	Limit    int // the largest stake; 0 for none
	MaxBets  int // the cap on bets in one run; 0 for none
}

// setting is one whole-number field of a plan or job.
type setting struct {
	games.Range
	value    *int
	optional bool // an empty field means the default
}

func (p *Plan) settings() []setting {
	return []setting{
		{games.Range{Field: "bankroll", Name: "bankroll", Min: 1, Max: maxTokens}, &p.Bankroll, false},
		{games.Range{Field: "goal", Name: "goal", Min: 1, Max: 2 * maxTokens}, &p.Goal, true},
		{games.Range{Field: "stake", Name: "stake", Min: 1, Max: maxTokens}, &p.Stake, false},
		{games.Range{Field: "limit", Name: "table limit", Max: maxTokens}, &p.Limit, true},
		{games.Range{Field: "max-bets", Name: "cap on bets", Max: maxCount}, &p.MaxBets, true},
	}
}

func checkAll(settings []setting) error {
	for _, s := range settings {
		if err := s.Check(*s.value); err != nil {
			return err
		}
	}
	return nil
}

func (p Plan) check() error {
	if err := checkAll(p.settings()); err != nil {
		return err
	}
	comma := func(n int) string { return humanize.Comma(int64(n)) }
	unplayable := func(o games.Outcome) bool { return o.Count <= 0 || o.Net < -1 || o.Net > maxNet }
	switch {
	case len(p.Odds) == 0 || slices.ContainsFunc(p.Odds, unplayable):
		return games.Refuse("game", "The odds need outcomes with positive counts and nets from -1 to %s.", comma(maxNet))
	case !slices.ContainsFunc(p.Odds, func(o games.Outcome) bool { return o.Net != 0 }):
		return games.Refuse("game", "This bet always ties, so a run would never end.")
	case !slices.Contains(Strategies(), p.Strategy):
		return games.Refuse("strategy", "Unknown strategy %q.", p.Strategy)
	case p.Goal <= p.Bankroll:
		return games.Refuse("goal", "The goal (%s) must be above the bankroll (%s).", comma(p.Goal), comma(p.Bankroll))
	case p.Stake > p.Bankroll:
		return games.Refuse("stake", "The stake (%s) is more than the bankroll (%s).", comma(p.Stake), comma(p.Bankroll))
	case p.Limit != 0 && p.Limit < p.Stake:
		return games.Refuse("limit", "The table limit (%s) is below the stake (%s).", comma(p.Limit), comma(p.Stake))
	case p.Strategy == Bold && slices.ContainsFunc(p.Odds, func(o games.Outcome) bool { return o.Net*o.Net != 1 }):
		return games.Refuse("strategy", "Bold play needs an even-money bet, such as craps or the coin.")
	}
	return nil
}

func (p Plan) limit() int {
	if p.Limit == 0 {
		return math.MaxInt
	}
	return p.Limit
}

// firstStake is the stake that opens a run with a bankroll.
func (p Plan) firstStake(bankroll int) int {
	if p.Strategy == Bold {
		return min(p.Goal-bankroll, bankroll, p.limit())
	}
	return p.Stake
}

// nextStake is the stake that follows a bet, given the bankroll it left.
func (p Plan) nextStake(bankroll, stake, net int) int {
	if p.Strategy == Martingale {
		return min(doubleUp(p.Stake, stake, net), bankroll, p.limit())
	}
	return p.firstStake(bankroll)
}

func doubleUp(base, stake, net int) int {
	next := stake
	if net < 0 {
		next = 2 * stake
	}
	if net > 0 {
		next = base
	}
	return next
}

// roughBets is the mean length of a run, to an order of magnitude: the time
// that the bankroll needs to drift or to wander to one of its ends.
func (p Plan) roughBets() float64 {
	largest := float64(min(p.limit(), p.Bankroll))
	typical := float64(p.Stake)
	switch p.Strategy {
	case Martingale:
		typical = math.Sqrt(typical * largest)
	case Bold:
		typical = largest
	case Flat:
	}
	down, up := float64(p.Bankroll)/typical, float64(p.Goal-p.Bankroll)/typical
	drift, _ := p.Odds.ExpectedNet().Float64()
	spread := p.Odds.StandardDeviation()
	bets := down * (up + float64(p.bestNet())) / (spread * spread)
	if drift < 0 {
		bets = min(bets, down/-drift)
	} else if drift > 0 {
		bets = min(bets, up/drift)
	}
	if p.MaxBets > 0 {
		bets = min(bets, float64(p.MaxBets))
	}
	return max(bets, 1)
}

// bestNet is the most that one token can gain, and at least 1.
func (p Plan) bestNet() int {
	best := 1
	for _, outcome := range p.Odds {
		best = max(best, outcome.Net)
	}
	return best
}
