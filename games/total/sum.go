// Package total computes the distribution of the total net of many independent bets. It gives, for example, the chance
// that a player or a whole class is ahead after many rounds.
package total

import (
	"math"
	"slices"

	"github.com/longrun-casino/casino/games"
)

// maxTerms is the most kinds of bet that a Sum keeps track of. Beyond that it keeps only the moments of the total.
const maxTerms = 48

// A Sum is the total net of a collection of independent bets. The zero value has no bets. A Sum is immutable, and its
// size does not grow with the number of bets.
type Sum struct {
	mean, variance float64
	thirdMoment    float64 // the third central moment, which gives the skew
	worst, best    int     // the lowest and highest possible totals

	terms        []term
	tooManyTerms bool // there were more than maxTerms, so terms has been dropped
}

// A term stands for all the bets in a Sum that have the same odds.
type term struct {
	odds   games.Odds
	rounds int
}

// Of returns the sum of a number of rounds of one bet. The caller must not modify odds afterwards.
func Of(odds games.Odds, rounds int) Sum {
	if rounds <= 0 || len(odds) == 0 {
		return Sum{}
	}
	cases, n := float64(odds.Cases()), float64(rounds)
	s := Sum{worst: math.MaxInt, best: math.MinInt, terms: []term{{odds, rounds}}}
	for _, outcome := range odds {
		s.mean += float64(outcome.Net) * float64(outcome.Count)
		s.worst = min(s.worst, rounds*outcome.Net)
		s.best = max(s.best, rounds*outcome.Net)
	}
	s.mean /= cases
	for _, outcome := range odds {
		weight := n * float64(outcome.Count) / cases
		gap := float64(outcome.Net) - s.mean
		s.variance += weight * gap * gap
		s.thirdMoment += weight * gap * gap * gap
	}
	s.mean *= n
	return s
}

// Plus returns a Sum of the bets in s and the bets in others.
func (s Sum) Plus(others ...Sum) Sum {
	s.terms = slices.Clone(s.terms)
	for _, other := range others {
		s.mean += other.mean
		s.variance += other.variance
		s.thirdMoment += other.thirdMoment
		s.worst += other.worst
		s.best += other.best
		for _, added := range other.terms {
			if at := slices.IndexFunc(s.terms, added.sameOdds); at >= 0 {
				s.terms[at].rounds += added.rounds
			} else {
				s.terms = append(s.terms, added)
			}
		}
		if s.tooManyTerms || other.tooManyTerms || len(s.terms) > maxTerms {
			s.tooManyTerms = true
			s.terms = nil
		}
	}
	return s
}

func (t term) sameOdds(other term) bool { return t.odds.SameAs(other.odds) }

// Mean is the expected total.
func (s Sum) Mean() float64 { return s.mean }

// StandardDeviation is the standard deviation of the total.
func (s Sum) StandardDeviation() float64 { return math.Sqrt(s.variance) }

// stride is the largest number that divides the difference between any two possible totals. It is at least 1.
func (s Sum) stride() int {
	stride := 0
	for _, t := range s.terms {
		for _, outcome := range t.odds {
			difference := outcome.Net - t.odds[0].Net
			stride = games.GCD(stride, max(difference, -difference))
		}
	}
	return max(stride, 1)
}

// negligible is the largest probability that may be ignored at each end of a distribution.
const negligible = 1e-13

// tailBound returns a distance from the mean that the total exceeds with only a negligible chance. The direction is +1
// for above the mean and -1 for below it. This is Chernoff's bound, which holds for any value of its parameter (tilt),
// so a rough search for the best value is enough.
func (s Sum) tailBound(direction float64) float64 {
	bound := math.Inf(1)
	for tilt := 32 / s.StandardDeviation(); tilt*s.StandardDeviation() > 1e-3; tilt /= 1.5 {
		cumulant := -tilt * direction * s.mean
		for _, t := range s.terms {
			// The largest exponent is factored out, so that math.Exp cannot overflow.
			top, sum := math.Inf(-1), 0.0
			for _, outcome := range t.odds {
				top = max(top, tilt*direction*float64(outcome.Net))
			}
			for _, outcome := range t.odds {
				sum += float64(outcome.Count) * math.Exp(tilt*direction*float64(outcome.Net)-top)
			}
			cumulant += float64(t.rounds) * (top + math.Log(sum/float64(t.odds.Cases())))
		}
		bound = min(bound, (cumulant-math.Log(negligible))/tilt)
	}
	return bound
}
