package catalog

import (
	"slices"
	"strconv"
	"sync"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/internal/slips"
	"github.com/longrun-casino/casino/games/roulette"
	"github.com/longrun-casino/casino/games/slots"
	"github.com/longrun-casino/casino/games/wheels"
)

func classicRoulette() Rules {
	straight := func(number int) string { return "straight-" + strconv.Itoa(number) }
	rules := oneChip("classic", straight(DefaultNumber), func() (bets []games.Bet) {
		for number := range roulette.Pockets {
			odds, _ := roulette.Odds(number)
			bets = append(bets, games.Bet{Name: straight(number), Unit: 1, Odds: odds})
		}
		return bets
	})
	parse := rules.parse
	rules.parse = func(text string) (games.Slip, error) {
		slip, err := parse(text)
		if _, foreign := wheels.American().ParseSlip(text); err != nil && foreign == nil {
			err = games.Refuse("bet", "The classic wheel takes only a number, such as straight-17. For that bet, choose the american or european rules.")
		}
		return slip, err
	}
	rules.onNumber = func(typed string) (games.Slip, int, error) {
		number, err := roulette.Numbers().Parse(typed)
		return games.Slip{{Bet: straight(number), Stake: 1}}, number, err
	}
	return rules
}

func slotMachines() (all []Rules) {
	for _, machine := range slots.Machines() {
		all = append(all, line(machine.Name(), machine.Odds))
	}
	return all
}

func passLines() (all []Rules) {
	for _, rules := range craps.RuleSets() {
		all = append(all, line(string(rules), rules.Odds))
	}
	return all
}

// line is a rule set whose only bet is the slot machine's pay line, or the pass line at craps.
func line(name string, odds func() games.Odds) Rules {
	return oneChip(name, "line", func() []games.Bet { return []games.Bet{{Name: "line", Unit: 1, Odds: odds()}} })
}

// oneChip is a rule set that takes one bet a round. Its bets are enumerated
// once, when they are first wanted.
func oneChip(name, usual string, enumerate func() []games.Bet) Rules {
	bets := sync.OnceValue(enumerate)
	find := func(typed string) (games.Bet, error) {
		var names []string
		for _, bet := range bets() {
			if names = append(names, bet.Name); bet.Name == typed {
				return bet, nil
			}
		}
		return games.Bet{}, slips.Unknown(typed, names)
	}
	parse := func(text string) (games.Slip, error) {
		return slips.Simple(text, usual, func(typed string) (string, error) {
			bet, err := find(typed)
			return bet.Name, err
		})
	}
	odds := func(slip games.Slip) (games.Odds, error) {
		if len(slip) != 1 {
			return nil, games.Refuse("bet", "The %s rules take one bet at a time, such as %s.", name, usual)
		}
		bet, err := find(slip[0].Bet)
		odds := slices.Clone(bet.Odds)
		for i := range odds {
			odds[i].Net *= slip[0].Stake
		}
		return odds, err
	}
	return Rules{name: name, usual: games.Slip{{Bet: usual, Stake: 1}}, bets: bets, parse: parse, odds: odds}
}
