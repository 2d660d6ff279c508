// Package total gives the distribution of the summed net of independent bets:
// where a player, or a whole class, stands after many rounds.
package total

import (
	"math"
	"slices"

	"github.com/longrun-casino/casino/games"
)

// mostTerms bounds the size of a Sum. With more kinds of bet, only its moments are kept.
const mostTerms = 48

// A Sum is some independent bets. The zero value has none. It is never changed
// in place, and its size does not grow with the number of bets.
type Sum struct {
	mean, variance, third float64 // the last two are central moments
	worst, best           int

	terms   []term
	tooMany bool // terms has been dropped
}

// A term is all the bets with the same odds.
type term struct {
	odds   games.Odds
	rounds int
}

// Of returns the sum of some rounds of one bet. The odds must not change afterwards.
func Of(odds games.Odds, rounds int) Sum {
	if rounds <= 0 || len(odds) == 0 {
		return Sum{}
	}
	cases, n := float64(odds.Cases()), float64(rounds)
	s := Sum{worst: math.MaxInt, best: math.MinInt, terms: []term{{odds, rounds}}}
	for _, outcome := range odds {
		s.mean += float64(outcome.Net) * float64(outcome.Count)
		s.worst, s.best = min(s.worst, rounds*outcome.Net), max(s.best, rounds*outcome.Net)
	}
	s.mean /= cases
	for _, outcome := range odds {
		weight, gap := n*float64(outcome.Count)/cases, float64(outcome.Net)-s.mean
		s.variance += weight * gap * gap
		s.third += weight * gap * gap * gap
	}
	s.mean *= n
	return s
}

// Plus returns the sum of its own bets and those of others.
func (s Sum) Plus(others ...Sum) Sum {
	s.terms = slices.Clone(s.terms)
	for _, other := range others {
		s.mean, s.variance, s.third = s.mean+other.mean, s.variance+other.variance, s.third+other.third
		s.worst, s.best = s.worst+other.worst, s.best+other.best
		for _, added := range other.terms {
			if at := slices.IndexFunc(s.terms, added.sameOdds); at >= 0 {
				s.terms[at].rounds += added.rounds
			} else {
				s.terms = append(s.terms, added)
			}
		}
		if s.tooMany = s.tooMany || other.tooMany || len(s.terms) > mostTerms; s.tooMany {
			s.terms = nil
		}
	}
	return s
}

func (t term) sameOdds(other term) bool {
	return slices.EqualFunc(t.odds, other.odds, func(a, b games.Outcome) bool { return a.Net == b.Net && a.Count == b.Count })
}

// Mean is the expected total.
func (s Sum) Mean() float64 { return s.mean }

// StandardDeviation is the spread of the total.
func (s Sum) StandardDeviation() float64 { return math.Sqrt(s.variance) }

// stride is the distance between two neighbouring totals that are possible.
func (s Sum) stride() int {
	stride := 0
	for _, t := range s.terms {
		for _, outcome := range t.odds {
			for gap := max(outcome.Net-t.odds[0].Net, t.odds[0].Net-outcome.Net); gap > 0; {
				stride, gap = gap, stride%gap
			}
		}
	}
	return max(stride, 1)
}

// negligible is the most chance that lies beyond either end of the totals that are worked out.
const negligible = 1e-13

// reach is how far from its mean the total can go in a direction, +1 or -1,
// with more than a negligible chance. It is Chernoff's bound, which holds at
// any tilt, so a rough search for the best one is enough.
func (s Sum) reach(direction float64) float64 {
	reach := math.Inf(1)
	for tilt := 32 / s.StandardDeviation(); tilt*s.StandardDeviation() > 1e-3; tilt /= 1.5 {
		cumulant := -tilt * direction * s.mean
		for _, t := range s.terms {
			top, sum := math.Inf(-1), 0.0
			for _, outcome := range t.odds {
				top = max(top, tilt*direction*float64(outcome.Net))
			}
			for _, outcome := range t.odds {
				sum += float64(outcome.Count) * math.Exp(tilt*direction*float64(outcome.Net)-top)
			}
			cumulant += float64(t.rounds) * (top + math.Log(sum/float64(t.odds.Cases())))
		}
		reach = min(reach, (cumulant-math.Log(negligible))/tilt)
	}
	return reach
}
