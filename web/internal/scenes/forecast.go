package scenes

import (
	"cmp"
	"math"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/games/total"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/model"
)

// ForecastClass is the size of the class that a forecast is made for.
const ForecastClass = 25

// ClassForecast works out how often a class would end without a loss under some terms.
//
// Where students choose their bets, it tries each kind of bet at several stakes. Unequal stakes are riskier than equal
// ones. For stakes from 1 to n, the class's total is least predictable when one round in n+1 has the largest stake and
// the others have the smallest, so that is the mix that it tries.
func ClassForecast(rules *table.Rules, terms model.Terms) model.ClassForecast {
	f := model.ClassForecast{Students: ForecastClass, Rounds: cmp.Or(terms.Cap, classroom.UsualRounds), Slip: terms.Bet}
	if f.Slip == nil {
		f.Slip = rules.Usual
	}
	rounds := f.Students * f.Rounds
	notLosing := func(sum total.Sum) float64 { return sum.Distribution(passingTotals).Between(0, math.MaxInt) }
	odds, _ := rules.Odds(f.Slip) // the terms have been checked
	f.OnSlip = notLosing(total.Of(odds, rounds))
	if students := (betting{odds, f.Slip.Total(), terms.Amount, f.Rounds}).simulate(); students.isCutShort() {
		f.OnSlip, f.RunOut = students.classNotLosing(f.Students), students.ranOut
	}
	f.Riskiest = f.OnSlip
	if terms.Bet != nil {
		return f
	}
	largest := min(cmp.Or(terms.MaxStake, terms.Amount), terms.Amount)
	for _, bet := range distinctBets(rules, terms) {
		for _, multiple := range []int{1, min(2, largest), min(10, largest), largest} {
			slip, err := rules.ReadSlip(games.Slip{{Bet: bet.Name, Stake: multiple * bet.Unit}}.String(), terms.Amount)
			if err != nil {
				continue // the table does not take this stake
			}
			large, _ := rules.Odds(slip)
			atLarge := max(rounds/(multiple+1), 1)
			f.Riskiest = max(f.Riskiest, notLosing(total.Of(large, atLarge).Plus(total.Of(bet.Odds, rounds-atLarge))))
		}
	}
	return f
}

// distinctBets lists the bets that the terms allow, with only one of any that have the same odds.
func distinctBets(rules *table.Rules, terms model.Terms) (bets []catalog.ListedBet) {
	for _, bet := range rules.Bets {
		allowed := !terms.OutsideOnly || slices.Contains(rules.OutsideBets, bet.Name)
		listed := slices.ContainsFunc(bets, func(other catalog.ListedBet) bool { return stats.SameOdds(other.Odds, bet.Odds) })
		if allowed && !listed {
			bets = append(bets, bet)
		}
	}
	return bets
}

// RangeForecast compares the two bets of a room for a class in which alternate seats play each.
func RangeForecast(rules *table.Rules, terms model.Terms) model.Ranges {
	first, _ := rules.Odds(terms.Bet) // the terms have been checked
	second, _ := rules.Odds(terms.Versus)
	return ranges([]games.Odds{first, second}, terms, terms.Cap, [2]int{(ForecastClass + 1) / 2, ForecastClass / 2})
}

// PowerForecast works out the chance that a class's spins show a wheel to be biased, if it is.
func PowerForecast(rules *table.Rules, terms model.Terms) model.PowerForecast {
	f := model.PowerForecast{Students: ForecastClass, Spins: cmp.Or(terms.Cap, classroom.UsualRounds)}
	slip := terms.Bet
	if slip == nil {
		slip = rules.Usual
	}
	odds, _ := rules.Odds(slip) // the terms have been checked
	if students := (betting{odds, slip.Total(), terms.Amount, f.Spins}).simulate(); students.isCutShort() {
		f.Spins, f.RunOut = int(math.Round(students.meanRounds)), students.ranOut
	}
	f.Power = stats.ChiSquarePower(len(rules.Pockets), f.Students*f.Spins)
	return f
}
