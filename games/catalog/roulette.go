package catalog

import (
	"strconv"
	"sync"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/roulette"
	"github.com/longrun-casino/casino/games/wheels"
)

func rouletteGame() Game {
	return Game{name: "roulette", title: "Roulette", numbered: true, rules: []Rules{
		classicRoulette(RuleSet{
			Name: "classic", Title: "Classic", FullTitle: "Classic roulette",
			Blurb: "Bet one token on one of 65 numbers. You also win if the ball lands just below it.",
		}),
		casinoRoulette(wheels.American(), RuleSet{
			Title: "American", FullTitle: "American roulette",
			Blurb: "The wheel in most textbooks: 38 pockets, with 0 and 00. Bet on colours or numbers.",
		}),
		casinoRoulette(wheels.European(), RuleSet{
			Title: "European", FullTitle: "European roulette",
			Blurb: "The same bets and prizes, but only one zero. The house edge is about half as large.",
		}),
	}}
}

func classicRoulette(set RuleSet) Rules {
	straight := func(number int) string { return "straight-" + strconv.Itoa(number) }
	set.Kind = ClassicRoulette
	set.NumberOnly = true
	set.betName = wheels.BetName
	set.LeavingFee = roulette.Fee
	for pocket := range roulette.Pockets {
		set.Pockets = append(set.Pockets, strconv.Itoa(pocket))
	}
	rules := oneBetPerRound(set, straight(DefaultNumber), func() (bets []games.Bet) {
		for number := range roulette.Pockets {
			odds, _ := roulette.Odds(number)
			bets = append(bets, games.Bet{Name: straight(number), Unit: 1, Odds: odds})
		}
		return bets
	})
	parse := rules.parse
	rules.parse = func(text string) (games.Slip, error) {
		slip, err := parse(text)
		if _, casinoErr := wheels.American().ParseSlip(text); err != nil && casinoErr == nil {
			err = games.Refuse("bet", "Classic roulette takes a bet on one number only. "+
				"Choose American or European roulette for that bet.")
		}
		return slip, err
	}
	rules.onNumber = func(typed string) (games.Slip, int, error) {
		number, err := roulette.Numbers().Parse(typed)
		return games.Slip{{Bet: straight(number), Stake: 1}}, number, err
	}
	return rules
}

func casinoRoulette(wheel *wheels.Wheel, set RuleSet) Rules {
	set.Name = wheel.Name()
	set.Kind = CasinoRoulette
	set.Casino = true
	set.betName = wheels.BetName
	set.ReadySlips = []ReadySlip{
		{"Red and black", games.Slip{{Bet: "red", Stake: 1}, {Bet: "black", Stake: 1}}},
		{"Two dozens", games.Slip{{Bet: "dozen-1", Stake: 1}, {Bet: "dozen-2", Stake: 1}}},
	}
	set.Usual = games.Slip{{Bet: "red", Stake: 1}}
	for pocket := range len(wheel.Pockets()) {
		set.Pockets = append(set.Pockets, wheels.Label(pocket))
	}
	return Rules{
		description: set,
		bets:        sync.OnceValue(wheel.Bets),
		parse:       wheel.ParseSlip,
		odds:        wheel.Odds,
		outsideBets: func() []string { return outsideBets(wheel) },
		onNumber: func(typed string) (games.Slip, int, error) {
			pocket, err := wheel.ParsePocket(typed)
			return games.Slip{{Bet: "straight-" + wheels.Label(pocket), Stake: 1}}, pocket, err
		},
	}
}

// outsideBets lists the bets that cover at least a dozen numbers.
func outsideBets(wheel *wheels.Wheel) (names []string) {
	for _, bet := range wheel.Bets() {
		if len(wheel.Covers(bet.Name)) >= 12 {
			names = append(names, bet.Name)
		}
	}
	return names
}
