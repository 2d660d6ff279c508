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

// The strategies in the order of [Strategies], since a betting loop cannot afford to compare strings.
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
	base, limit int
	cost        int   // the tokens in one slip
	least, goal int   // a run goes on from the first of these bankrolls to just under the second
	terms       []int // Fibonacci's stakes, or Labouchère's opening list
}

// A position is the next stake, with the Fibonacci term or the Paroli streak that it belongs to.
type position struct{ stake, step int }

func (p Plan) system() system {
	s := system{kind: slices.Index(Strategies(), p.Strategy), base: p.Stake, limit: math.MaxInt, cost: p.cost(), least: p.Stake * p.cost(), goal: p.Goal}
	if p.Goal == 0 {
		s.goal, s.limit = ceiling, max(maxTokens/s.cost, s.base)
	}
	if p.Limit > 0 {
		s.limit = p.Limit / s.cost
	}
	if p.Working != nil {
		cheapest, mostSlips := layoutLimits(p.Working)
		s.least, s.limit = p.Stake*cheapest, min(s.limit, mostSlips)
	}
	switch s.kind {
	case fibonacci:
		s.terms = []int{s.base}
		for before, last := 0, s.base; last < min(s.limit, s.goal); {
			before, last = last, before+last
			s.terms = append(s.terms, last)
		}
	case labouchere:
		for _, number := range p.list() {
			s.terms = append(s.terms, min(number*s.base, s.limit))
		}
	}
	return s
}

// cut holds a stake to the limit and the bankroll.
func (s *system) cut(stake, bankroll int) int {
	if s.cost > 1 {
		bankroll /= s.cost
	}
	return min(stake, s.limit, bankroll)
}

// first opens a run.
func (s *system) first(bankroll int) position { return s.next(position{stake: s.base}, 0, bankroll) }

// next follows a bet, given its net and the bankroll that it left. Labouchère needs a [list] instead.
func (s *system) next(at position, net, bankroll int) position {
	won, lost := verdict(net)
	switch s.kind {
	case martingale:
		at.stake = doubleUp(s.base, at.stake, net)
	case bold:
		at.stake = (s.goal - bankroll + s.cost - 1) / s.cost
	case dAlembert:
		at.stake = max(at.stake+(lost-won)*s.base, s.base)
	case fibonacci:
		at.step = at.step + lost - 2*won
		at.step &^= at.step >> 63 // at least 0, as max would branch before a load
		at.step = min(at.step, len(s.terms)-1)
		at.stake = s.terms[at.step]
	case paroli:
		at.step += won + 3*lost
		streak := (at.step - 3) >> 63 // all ones while it goes on
		at.stake, at.step = (at.stake+at.stake*won)&streak|s.base&^streak, at.step&streak
	default:
		at.stake = s.base
	}
	at.stake = s.cut(at.stake, bankroll)
	return at
}

// verdict gives 1 or 0 for each, since a branch on a net would be mispredicted every other bet.
func verdict(net int) (won, lost int) { return int(uint(-net) >> 63), int(uint(net) >> 63) }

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
