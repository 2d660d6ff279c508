package total

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/longrun-casino/casino/games"
)

const mostParts = 200

// A part is the totals with one count of a rare outcome.
type part struct {
	chance float64
	prizes int // what that count comes to
	rest   Distribution
}

// split goes through each likely count of one bet's furthest outcome, if there are at most so many.
// The other rounds then spread far less, and can mostly be worked out exactly.
func (s Sum) split(limit, most int) (parts []part) {
	if len(s.terms) != 1 {
		return nil
	}
	odds, rounds := s.terms[0].odds, s.terms[0].rounds
	gap := func(o games.Outcome) float64 { return math.Abs(float64(o.Net) - s.mean/float64(rounds)) }
	rare := slices.MaxFunc(odds, func(a, b games.Outcome) int { return cmp.Compare(gap(a), gap(b)) })
	others := slices.DeleteFunc(slices.Clone(odds), func(o games.Outcome) bool { return o == rare })
	counts := distuv.Binomial{N: float64(rounds), P: float64(rare.Count) / float64(odds.Cases())}
	from, to := int(max(counts.Mean()-7*counts.StdDev(), 0)), min(int(counts.Mean()+7*counts.StdDev())+6, rounds)
	for count := from; count <= to && to-from < most; count++ {
		rest := Of(others, rounds-count).distribution(limit/(to-from+1), most/(to-from+1))
		parts = append(parts, part{counts.Prob(float64(count)), count * rare.Net, rest})
	}
	return parts
}
