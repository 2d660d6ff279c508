package sim

import (
	"slices"

	"github.com/longrun-casino/casino/games"
)

// lowestFinalBankroll is a lower bound on the bankroll at the end of a run. Flat play can reach it exactly. For the
// other strategies it may be lower than any run can reach.
func (p Plan) lowestFinalBankroll() int {
	s := p.system()
	worstLoss := 0 // on one slip
	for _, outcome := range p.Odds {
		worstLoss = max(worstLoss, -outcome.Net)
	}
	if p.Working != nil {
		worstLoss, _ = layoutRollBounds(p.Working)
	}
	floor := 0
	if s.kind == flat && p.Working == nil {
		// Flat play never loses the tokens that are left over after dividing the bankroll into stakes.
		floor = p.Bankroll%p.Stake + p.Stake*(s.cost-worstLoss)
	}
	switch {
	case worstLoss == 0:
		return p.Bankroll
	case p.MaxBets == 0:
		return floor
	case s.kind == labouchere:
		// Its stake at most doubles after a loss, so a martingale loses at least as fast.
		s.kind = martingale
		s.base = 2 * slices.Max(s.terms)
	case s.kind == paroli && !p.evenMoney():
		// Its stake is never more than four times the base.
		s.kind = flat
		s.base *= 4
	}

	// Follow a run that loses every bet.
	bankroll := p.Bankroll
	at := s.first(p.Bankroll)
	for left := p.MaxBets; left > 0 && bankroll >= s.minBankroll; left-- {
		loss := max(at.stake, 1) * worstLoss
		bankroll -= loss
		next := s.next(at, -1, bankroll)
		if next == at || next.stake < at.stake {
			// The stake can rise no further, so no later bet loses more than this one.
			laterBets := min(left-1, max(bankroll, 0)/loss+1)
			bankroll -= laterBets * loss
			break
		}
		at = next
	}
	return max(bankroll, floor)
}

// highestFinalBankroll is an upper bound on the bankroll at the end of a run. As with [Plan.lowestFinalBankroll], only
// flat play is sure to be able to reach it.
func (p Plan) highestFinalBankroll() int {
	s := p.system()
	bestWin := float64(p.bestNet()) // on one slip
	if p.Working != nil {
		_, won := layoutRollBounds(p.Working)
		bestWin = float64(won)
	} else if !slices.ContainsFunc(p.Odds, func(o games.Outcome) bool { return o.Net > 0 }) {
		return p.Bankroll
	}

	// largestStake bounds the bet that carries a run past the goal, and gainingStake bounds the progress of each bet.
	// At even money a win repays the losses that raised its stake, so only the opening stakes make a gain.
	largestStake := max(s.capStake(s.limit, s.goal-1), s.base)
	gainingStake := s.base
	switch s.kind {
	case flat:
		largestStake = s.base
	case paroli:
		largestStake = min(largestStake, 4*s.base)
		gainingStake = 4 * s.base
	case bold:
		return s.goal - 1 + s.cost
	case labouchere:
		gainingStake = 2 * slices.Max(s.terms)
	}
	if !p.evenMoney() {
		gainingStake = largestStake
	} else if s.kind == martingale {
		largestStake = s.base
	}
	highest := float64(s.goal-1) + bestWin*float64(largestStake)
	if p.Working.On("come")+p.Working.On("dont-come") > 0 { // one roll can settle a bet on each of the six numbers
		highest += 6 * bestWin * float64(largestStake)
	}
	if p.MaxBets > 0 {
		highest = min(highest, float64(p.Bankroll)+bestWin*float64(gainingStake)*float64(p.MaxBets))
	}
	if s.kind == flat && p.Working == nil { // the bankroll moves in multiples of the base stake
		return p.Bankroll + (int(highest)-p.Bankroll)/s.base*s.base
	}
	return int(highest)
}

// evenMoney reports whether every outcome wins or loses exactly the stake.
func (p Plan) evenMoney() bool {
	return p.Working == nil &&
		!slices.ContainsFunc(p.Odds, func(o games.Outcome) bool { return max(o.Net, -o.Net) != p.cost() })
}
