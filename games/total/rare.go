package total

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/longrun-casino/casino/games"
)

const mostParts = 200

// A part is the totals with one count of a rare outcome. They are an offset, plus the rest's in steps of a scale.
type part struct {
	chance        float64
	offset, scale int
	rest          Distribution
}

func (p part) atMost(net int) float64 {
	return p.chance * p.rest.AtMost(int(math.Floor(float64(net-p.offset)/float64(p.scale))))
}

// split goes through each likely count of one bet's furthest outcome, if those are few.
func (s Sum) split(limit int) (parts []part) {
	if len(s.terms) != 1 {
		return nil
	}
	odds, rounds := s.terms[0].odds, s.terms[0].rounds
	gap := func(o games.Outcome) float64 { return math.Abs(float64(o.Net) - s.mean/float64(rounds)) }
	rare := slices.MaxFunc(odds, func(a, b games.Outcome) int { return cmp.Compare(gap(a), gap(b)) })
	others := slices.DeleteFunc(slices.Clone(odds), func(o games.Outcome) bool { return o == rare })
	counts := distuv.Binomial{N: float64(rounds), P: float64(rare.Count) / float64(odds.Cases())}
	from, to := int(max(counts.Mean()-7*counts.StdDev(), 0)), min(int(counts.Mean()+7*counts.StdDev())+6, rounds)
	covered := 0.0
	for count := from; count <= to && to-from < mostParts; count++ {
		p := coarsely(others, rounds-count, max(limit/(to-from+1), 64))
		p.chance, p.offset = counts.Prob(float64(count)), p.offset+count*rare.Net
		parts = append(parts, p)
		covered += p.chance
	}
	// Over many rounds the binomial chances lose digits, all by much the same factor. They must still add up to 1.
	for i := range parts {
		parts[i].chance /= covered
	}
	return parts
}

// coarsely fits some rounds into a limit by counting in larger steps from their commonest net. A net
// between two steps is shared between them so that its mean stays. Where that would add to the spread, a curve does better.
func coarsely(odds games.Odds, rounds, limit int) part {
	sum := Of(odds, rounds)
	whole := part{scale: 1, rest: sum.exactly(limit)}
	if whole.rest.Exact() {
		return whole
	}
	common := mostCommon(odds).Net
	scale := int(1.2*(min(sum.reach(-1), sum.mean-float64(sum.worst))+min(sum.reach(+1), float64(sum.best)-sum.mean)))/limit + 1
	var shared games.Odds
	for _, o := range odds {
		steps := int(math.Floor(float64(o.Net-common) / float64(scale)))
		over := o.Net - common - steps*scale
		shared = append(shared, games.Outcome{Net: steps, Count: o.Count * (scale - over)}, games.Outcome{Net: steps + 1, Count: o.Count * over})
	}
	scaled := Of(games.NewOdds(shared...), rounds)
	if scaled.variance*float64(scale)*float64(scale) > 1.01*sum.variance {
		return whole
	}
	return part{offset: rounds * common, scale: scale, rest: scaled.exactly(limit)}
}
