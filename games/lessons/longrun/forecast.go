package longrun

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/total"
)

// A Forecast is the chance that a class ends without a loss, when everybody plays as many rounds as they can.
type Forecast struct {
	Rounds   int        // for each student
	Slip     games.Slip // the room's fixed bet, or else the table's usual one
	OnSlip   float64    // the chance when everybody plays that slip
	Riskiest float64    // the chance with the riskiest of the bets and stakes that the room allows
	RanOut   float64    // the share of students who run out of tokens, or 0 if it is tiny
}

// NewForecast works out the forecast for some settings.
//
// Where students choose their bets, it tries each kind of bet at several stakes. Unequal stakes are riskier than equal
// ones. For stakes from 1 to n, the class's total is least predictable when one round in n+1 has the largest stake and
// the others have the smallest, so that is the mix that it tries.
func NewForecast(plan *lessons.Base) Forecast {
	f := Forecast{Rounds: plan.PlannedRounds(), Slip: plan.UsualSlip()}
	rounds := lessons.ForecastClass * f.Rounds
	notLosing := func(sum total.Sum) float64 { return sum.Distribution(total.PlottedTotals).Between(0, math.MaxInt) }
	f.OnSlip = notLosing(total.Of(plan.OddsOf(f.Slip), rounds))
	if simulation := plan.Simulate(f.Slip, f.Rounds); simulation.IsCutShort() {
		f.OnSlip, f.RanOut = classesNotLosing(simulation.Nets), simulation.RanOut
	}
	f.Riskiest = f.OnSlip
	if len(plan.FixedBets) > 0 {
		return f
	}
	largest := min(cmp.Or(plan.MaxStake, plan.Amount), plan.Amount)
	for _, bet := range distinctBets(plan) {
		for _, multiple := range []int{1, min(2, largest), min(10, largest), largest} {
			large := games.Slip{{Bet: bet.Name, Stake: multiple * bet.Unit}}
			if _, err := plan.Rules.ReadSlip(large.String(), plan.Amount); err != nil {
				continue // the table does not take this stake
			}
			atLarge := max(rounds/(multiple+1), 1)
			mix := total.Of(plan.OddsOf(large), atLarge).Plus(total.Of(bet.Odds, rounds-atLarge))
			f.Riskiest = max(f.Riskiest, notLosing(mix))
		}
	}
	return f
}

// distinctBets lists the bets that the settings allow, with only one of any that have the same odds.
func distinctBets(plan *lessons.Base) (bets []catalog.ListedBet) {
	for _, bet := range plan.Rules.Bets {
		allowed := !plan.OutsideOnly || slices.Contains(plan.Rules.OutsideBets, bet.Name)
		isAlike := func(other catalog.ListedBet) bool { return other.Odds.SameAs(bet.Odds) }
		if allowed && !slices.ContainsFunc(bets, isAlike) {
			bets = append(bets, bet)
		}
	}
	return bets
}

// classesNotLosing draws many classes from some students' nets, and returns the share that end ahead or level.
func classesNotLosing(nets []int) float64 {
	const classes = 20_000
	source, notLosing := rand.New(rand.NewPCG(2, 2)), 0
	for range classes {
		net := 0
		for range lessons.ForecastClass {
			net += nets[source.IntN(len(nets))]
		}
		if net >= 0 {
			notLosing++
		}
	}
	return games.Uncertain(float64(notLosing) / classes)
}
