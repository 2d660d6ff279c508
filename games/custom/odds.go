package custom

import (
	"math/big"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
)

// CasesByPrize counts the equally likely cases that win each prize, and lastly those that win none.
func (g *Game) CasesByPrize() []*big.Int {
	cases := make([]*big.Int, len(g.pays))
	for i := range cases {
		cases[i] = new(big.Int)
	}
	for _, outcome := range g.outcomes(needing(g.prizes...)) {
		won := cases[g.firstPrize(outcome.Passed)]
		won.Add(won, outcome.Ways)
	}
	return cases
}

// Odds returns the exact odds of one round.
func (g *Game) Odds() games.Odds { return slices.Clone(g.odds()) }

func (g *Game) findOdds() games.Odds {
	var outcomes []games.Outcome
	var counts []*big.Int
	for index, won := range g.CasesByPrize() {
		pay := g.Pays(index)
		at := slices.IndexFunc(outcomes, func(o games.Outcome) bool { return o.Net == pay-g.price })
		if at >= 0 {
			counts[at].Add(counts[at], won)
			continue
		}
		label := "A prize of " + format.Whole(pay)
		if pay == 0 {
			label = "No prize"
		}
		outcomes = append(outcomes, games.Outcome{Label: label, Net: pay - g.price})
		counts = append(counts, won)
	}
	return games.NewExactOdds(outcomes, counts)
}

// FairPrice is the mean prize. At that price neither side would have an edge.
func (g *Game) FairPrice() *big.Rat {
	return new(big.Rat).Add(g.Odds().ExpectedNet(), big.NewRat(int64(g.price), 1))
}

// Return is the share of the price that comes back as prizes, on average.
func (g *Game) Return() *big.Rat {
	return new(big.Rat).Quo(g.FairPrice(), big.NewRat(int64(g.price), 1))
}

// PayFor returns what the prize at an index would have to pay for the game to have a return, with the other prizes as
// they are. That is below 0 if those already pay too much. It is nil if the prize can never be won.
func (g *Game) PayFor(index int, wanted *big.Rat) *big.Rat {
	cases := g.CasesByPrize()[index]
	if cases.Sign() == 0 {
		return nil
	}
	pay := new(big.Rat).Mul(wanted, big.NewRat(int64(g.price), 1))
	pay.Sub(pay, g.FairPrice())
	pay.Quo(pay, new(big.Rat).SetFrac(cases, g.Odds().ExactCases()))
	return pay.Add(pay, big.NewRat(int64(g.Pays(index)), 1))
}
