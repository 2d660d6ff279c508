package sim

import (
	"math"
	"slices"
)

// A Strategy says how much to stake next. No stake exceeds the bankroll or
// the table limit, and a tie changes nothing.
type Strategy string

// The strategies.
const (
	Flat       Strategy = "flat"       // always the base stake
	Martingale Strategy = "martingale" // twice the last stake after a loss, the base after a win
	Bold       Strategy = "bold"       // what the goal still needs; even-money bets only
	DAlembert  Strategy = "dalembert"  // one base more after a loss, one less after a win
	Fibonacci  Strategy = "fibonacci"  // the next term after a loss, two terms back after a win
	Paroli     Strategy = "paroli"     // twice the last stake after a win, up to three wins in a row
	Labouchere Strategy = "labouchere" // the sum of a list's ends, which a win crosses off
)

// Strategies returns every strategy. The first is the default.
func Strategies() []Strategy {
	return []Strategy{Flat, Martingale, Bold, DAlembert, Fibonacci, Paroli, Labouchere}
}

// These constants number the strategies in the order of [Strategies]. Comparing strings would slow the betting loops.
const (
	flat = iota
	martingale
	bold
	dAlembert
	fibonacci
	paroli
	labouchere
)

// A system is a plan's strategy, ready to play. Its stakes are counted in slips.
type system struct {
	kind        int
	base, limit int   // the base stake and the largest stake
	cost        int   // the tokens in one slip
	minBankroll int   // a run with less is ruined
	goal        int   // a run with this much or more has reached the goal
	terms       []int // Fibonacci's stakes, or Labouchère's opening list
}

// A position is how far a run has got in its strategy. The stake is the next one to play. The step is the index of the
// Fibonacci term, or the number of wins in a row for Paroli.
type position struct{ stake, step int }

// system prepares the plan's strategy for play.
func (p Plan) system() system {
	s := system{
		kind:        slices.Index(Strategies(), p.Strategy),
		base:        p.Stake,
		limit:       math.MaxInt,
		cost:        p.cost(),
		minBankroll: p.Stake * p.cost(),
		goal:        p.Goal,
	}
	if p.Goal == 0 {
		s.goal = ceiling
		s.limit = max(maxTokens/s.cost, s.base)
	}
	if p.Limit > 0 {
		s.limit = p.Limit / s.cost
	}
	if p.Working != nil {
		cheapest, maxSlips := layoutLimits(p.Working)
		s.minBankroll = p.Stake * cheapest
		s.limit = min(s.limit, maxSlips)
	}
	switch s.kind {
	case fibonacci:
		s.terms = []int{s.base}
		for before, last := 0, s.base; last < min(s.limit, s.goal); {
			before, last = last, before+last
			s.terms = append(s.terms, last)
		}
	case labouchere:
		for _, number := range p.openingList() {
			s.terms = append(s.terms, min(number*s.base, s.limit))
		}
	}
	return s
}

// inPlay reports whether a bankroll has reached neither ruin nor the goal. It makes one comparison, in which a ruined
// bankroll wraps round to a huge number, so that the processor need not guess which way a run ended.
func (s *system) inPlay(bankroll int) bool {
	return uint(bankroll-s.minBankroll) < uint(s.goal-s.minBankroll)
}

// capStake lowers a stake, if need be, to the table limit and to what the bankroll can pay for.
func (s *system) capStake(stake, bankroll int) int {
	if s.cost > 1 {
		bankroll /= s.cost
	}
	return min(stake, s.limit, bankroll)
}

// first returns the position at the start of a run.
func (s *system) first(bankroll int) position { return s.next(position{stake: s.base}, 0, bankroll) }

// next returns the position after a bet, given its net and the bankroll that it left. It does not handle Labouchère,
// which needs a [labouchereList].
//
// Wins and losses come at random, so the processor would often mispredict a branch on them. Some cases therefore use
// masks: x >> 63 is all ones when x is negative, and 0 otherwise.
func (s *system) next(at position, net, bankroll int) position {
	won, lost := wonAndLost(net)
	switch s.kind {
	case martingale:
		at.stake = martingaleStake(s.base, at.stake, net)
	case bold:
		at.stake = (s.goal - bankroll + s.cost - 1) / s.cost
	case dAlembert:
		at.stake = max(at.stake+(lost-won)*s.base, s.base)
	case fibonacci:
		at.step = at.step + lost - 2*won
		at.step &^= at.step >> 63 // max(at.step, 0), which the compiler would turn into a branch here
		at.step = min(at.step, len(s.terms)-1)
		at.stake = s.terms[at.step]
	case paroli:
		// The third win in a row ends the streak, and so does a loss.
		at.step += won + 3*lost
		inStreak := (at.step - 3) >> 63
		raised := at.stake + at.stake*won
		at.stake = (raised & inStreak) | (s.base &^ inStreak) // raised during a streak, and otherwise the base
		at.step &= inStreak
	default:
		at.stake = s.base
	}
	at.stake = s.capStake(at.stake, bankroll)
	return at
}

// wonAndLost returns 1 and 0 for a win, 0 and 1 for a loss, and 0 and 0 for a tie. It reads sign bits so as not to
// branch.
func wonAndLost(net int) (won, lost int) { return int(uint(-net) >> 63), int(uint(net) >> 63) }

// martingaleStake returns the stake that follows a bet: double after a loss, and the base after a win.
func martingaleStake(base, stake, net int) int {
	next := stake
	if net < 0 {
		next = 2 * stake
	}
	if net > 0 {
		next = base
	}
	return next
}
