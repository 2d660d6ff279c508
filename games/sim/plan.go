// Package sim shows how a betting system turns out. [Run] simulates many runs of it, and [Solve] computes the exact
// answer with a Markov chain.
//
// A stake is a number of slips, and multiplies the nets of one slip. The simulation ignores the slot machine's bank,
// roulette's fee and, except on the craps layout, the tables' own limits on stakes.
package sim

import (
	"math"
	"math/big"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/layout"
)

// These limits keep every sum from overflowing its integer type.
const (
	maxTokens = 1_000_000_000
	maxCount  = 1_000_000_000_000
	maxCost   = 10_000_000
	maxNet    = 100_000 // the largest net for each token staked
	maxList   = 100
	ceiling   = 10_000_000_000_000 // stands in for the goal of a plan that has none
)

// endlessBets is the mean number of bets in a run above which a job is refused as endless.
const endlessBets = 1e10

// A Plan is a bet, a betting strategy and the limits of one run. A run ends when it reaches the goal, when it is ruined
// (has less than the base stake), or unfinished at the cap on bets.
type Plan struct {
	Odds     games.Odds // of one slip
	Strategy Strategy
	Bankroll int
	Goal     int // 0 for none, which needs a cap on bets
	Stake    int // the base stake, in slips
	Limit    int // the largest stake, in tokens; 0 for none
	MaxBets  int // the cap on bets in one run; 0 for none

	Cost int   // the tokens that one slip stakes; 0 means 1
	List []int // Labouchère's opening numbers; nil means 1, 2, 3, 4
	// Working is a slip to keep working on the craps layout. When it is set, Odds and Cost are not used, each roll
	// counts as one bet, and the bankroll includes the chips on the layout.
	Working games.Slip
}

// setting is one whole-number field of a plan or job.
type setting struct {
	games.Range
	value    *int
	optional bool // an empty field means the default
}

func (p *Plan) settings() []setting {
	return []setting{
		{
			games.Range{Field: "bankroll", Name: "bankroll (the tokens you start with)", Min: 1, Max: maxTokens},
			&p.Bankroll,
			false,
		},
		{games.Range{Field: "goal", Name: "goal", Min: 1, Max: 2 * maxTokens}, &p.Goal, true},
		{games.Range{Field: "stake", Name: "stake", Min: 1, Max: maxTokens}, &p.Stake, false},
		{games.Range{Field: "limit", Name: "table limit", Max: maxTokens}, &p.Limit, true},
		{games.Range{Field: "max-bets", Name: "maximum number of bets", Max: maxCount}, &p.MaxBets, true},
	}
}

func checkAll(settings []setting) error {
	for _, s := range settings {
		if err := s.Check(*s.value); err != nil && (!s.optional || *s.value != 0) {
			return err
		}
	}
	return nil
}

func listNumbers() games.Range {
	return games.Range{Field: "list", Name: "number in the list", Min: 1, Max: 1_000_000}
}

func (p Plan) check() error {
	if err := checkAll(p.settings()); err != nil {
		return err
	}
	if err := p.checkBet(); err != nil {
		return err
	}
	for _, number := range p.List {
		if err := listNumbers().Check(number); err != nil {
			return err
		}
	}
	switch base := p.BaseStake(); {
	case !slices.Contains(Strategies(), p.Strategy):
		return games.Refuse("strategy", "Unknown strategy %q.", p.Strategy)
	case len(p.List) > maxList:
		return games.Refuse("list", "The list has %s numbers, and the limit is %d.", format.Whole(len(p.List)), maxList)
	case p.Goal == 0 && p.Strategy == Bold:
		return games.Refuse("goal", "Bold play bets whatever is needed to reach the goal, so set a goal.")
	case p.Goal == 0 && p.MaxBets == 0:
		return games.Refuse("max-bets", "With no goal, a run might never end. Set a maximum number of bets.")
	case p.Goal != 0 && p.Goal <= p.Bankroll:
		const reason = "The goal (%s) must be above the bankroll (%s)."
		return games.Refuse("goal", reason, format.Whole(p.Goal), format.Whole(p.Bankroll))
	case base > p.Bankroll:
		const reason = "The stake (%s) is more than the bankroll (%s)."
		return games.Refuse("stake", reason, format.Whole(base), format.Whole(p.Bankroll))
	case p.Limit != 0 && p.Limit < base:
		const reason = "The table limit (%s) is below the stake (%s)."
		return games.Refuse("limit", reason, format.Whole(p.Limit), format.Whole(base))
	case p.Strategy == Bold && !p.evenMoney():
		return games.Refuse("strategy",
			"Bold play needs an even-money bet (one that pays 1 to 1), such as red, the coin or Standard craps.")
	}
	return nil
}

func (p Plan) checkBet() error {
	if p.Working != nil {
		if err := (layout.Sitting{}).CheckWorking(p.Working); err != nil {
			return err
		}
		if _, most := layoutLimits(p.Working); p.Stake > most {
			const reason = "These bets would pass the table's limit. Multiply them by at most %s."
			return games.Refuse("stake", reason, format.Whole(most))
		}
		return nil
	}
	best := min(maxNet*p.cost(), maxTokens)
	unplayable := func(o games.Outcome) bool { return o.Count <= 0 || o.Net < -p.cost() || o.Net > best }
	switch {
	case p.Cost < 0 || p.Cost > maxCost:
		return games.Refuse("bet", "The bets must add up to between 1 and %s tokens.", format.Whole(maxCost))
	case len(p.Odds) == 0 || slices.ContainsFunc(p.Odds, unplayable):
		const reason = "The odds need outcomes with positive counts and nets from -%s to %s."
		return games.Refuse("game", reason, format.Whole(p.cost()), format.Whole(best))
	case p.MaxBets == 0 && !slices.ContainsFunc(p.Odds, func(o games.Outcome) bool { return o.Net != 0 }):
		return games.Refuse("game", "This bet always ties, so a run would never end.")
	}
	return nil
}

// BaseStake is the base stake in tokens. It leaves out a craps odds bet whose size depends on the point.
func (p Plan) BaseStake() int { return p.Stake * p.cost() }

func (p Plan) cost() int {
	if p.Working != nil {
		return max(p.Working.Total(), 1)
	}
	return max(p.Cost, 1)
}

func (p Plan) openingList() []int {
	if len(p.List) == 0 {
		return []int{1, 2, 3, 4}
	}
	return p.List
}

// estimatedBets is the mean number of bets in a run, to within an order of magnitude. It is the shorter of the time
// that the bankroll needs to reach ruin or the goal by random variation, and the time that it needs by its mean drift.
func (p Plan) estimatedBets() float64 {
	s := p.system()
	largest := float64(s.capStake(s.limit, p.Bankroll))
	typical := float64(p.Stake)
	switch s.kind {
	case flat, paroli:
	case bold:
		typical = largest
	default:
		typical = math.Sqrt(typical * largest)
	}
	down := float64(p.Bankroll) / typical
	up := float64(s.goal-p.Bankroll) / typical
	drift, deviation := p.netPerBet()
	bets := down * (up + float64(p.bestNet())) / (deviation * deviation)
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

// netPerBet returns the mean and the standard deviation of the net of one slip on one bet. On the craps layout the
// standard deviation is only a rough estimate.
func (p Plan) netPerBet() (drift, deviation float64) {
	if p.Working != nil {
		perRoll, _ := layout.NetPerRoll(p.Working) // the plan has been checked
		drift, _ = perRoll.Float64()
		return drift, float64(p.cost()) / 2
	}
	drift, _ = p.Odds.ExpectedNet().Float64()
	return drift, p.Odds.StandardDeviation()
}

// bestNet is the most that one slip can gain, and at least 1.
func (p Plan) bestNet() int {
	best := 1
	for _, outcome := range p.Odds {
		best = max(best, outcome.Net)
	}
	return best
}

// MeanLoss is the exact long-run loss of the plan's bet. It is the loss for each token staked or, on the craps layout,
// the loss for each roll at the base stake. It is nil for a bet that cannot be played.
func (p Plan) MeanLoss() *big.Rat {
	switch {
	case p.checkBet() != nil:
		return nil
	case p.Working == nil:
		return p.Odds.EdgeOn(p.cost())
	}
	net, _ := layout.NetPerRoll(p.Working)
	return net.Mul(net, big.NewRat(int64(-p.Stake), 1))
}
