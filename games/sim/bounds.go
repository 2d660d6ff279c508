package sim

import (
	"slices"

	"github.com/longrun-casino/casino/games"
)

// worstEnding and bestEnding bound the final bankrolls that are possible. They
// are met for flat play, and may lie further out for the other systems.
func (p Plan) worstEnding() int {
	s, loss := p.system(), 0
	for _, outcome := range p.Odds {
		loss = max(loss, -outcome.Net)
	}
	if p.Working != nil {
		loss, _ = layoutSwing(p.Working)
	}
	floor := 0
	if s.kind == flat && p.Working == nil {
		floor = p.Bankroll%p.Stake + p.Stake*(s.cost-loss) // its odd tokens stay, whatever comes first
	}
	switch {
	case loss == 0:
		return p.Bankroll
	case p.MaxBets == 0:
		return floor
	case s.kind == labouchere: // its stake at most doubles
		s.kind, s.base = martingale, 2*slices.Max(s.terms)
	case s.kind == paroli && !p.evenMoney():
		s.kind, s.base = flat, 4*s.base
	}
	bankroll, at := p.Bankroll, s.first(p.Bankroll)
	for left := p.MaxBets; left > 0 && bankroll >= s.least; left-- {
		bankroll -= max(at.stake, 1) * loss
		next := s.next(at, -1, bankroll)
		if next == at || next.stake < at.stake { // it can rise no further
			each := max(at.stake, 1) * loss
			bankroll -= min(left-1, max(bankroll, 0)/each+1) * each
			break
		}
		at = next
	}
	return max(bankroll, floor)
}

func (p Plan) bestEnding() int {
	s, best := p.system(), float64(p.bestNet())
	if p.Working != nil {
		_, won := layoutSwing(p.Working)
		best = float64(won)
	} else if !slices.ContainsFunc(p.Odds, func(o games.Outcome) bool { return o.Net > 0 }) {
		return p.Bankroll
	}
	// At even money a win repays the losses that raised its stake, so only the opening stakes make a gain.
	largest, gaining := max(s.cut(s.limit, s.goal-1), s.base), s.base
	switch s.kind {
	case flat:
		largest = s.base
	case paroli:
		largest, gaining = min(largest, 4*s.base), 4*s.base
	case bold:
		return s.goal - 1 + s.cost
	case labouchere:
		gaining = 2 * slices.Max(s.terms)
	}
	if !p.evenMoney() {
		gaining = largest
	} else if s.kind == martingale {
		largest = s.base
	}
	ending := float64(s.goal-1) + best*float64(largest)
	if p.Working.On("come")+p.Working.On("dont-come") > 0 { // one roll can settle a bet on each number
		ending += 6 * best * float64(largest)
	}
	if p.MaxBets > 0 {
		ending = min(ending, float64(p.Bankroll)+best*float64(gaining)*float64(p.MaxBets))
	}
	if s.kind == flat && p.Working == nil {
		return p.Bankroll + (int(ending)-p.Bankroll)/s.base*s.base
	}
	return int(ending)
}

// evenMoney reports whether every win and every loss is of the whole stake.
func (p Plan) evenMoney() bool {
	return p.Working == nil && !slices.ContainsFunc(p.Odds, func(o games.Outcome) bool { return max(o.Net, -o.Net) != p.cost() })
}
