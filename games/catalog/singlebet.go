package catalog

import (
	"slices"
	"sync"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/internal/slips"
)

// lineBetOnly returns rules whose only bet is "line": a slot machine's pay line, or the pass line at craps.
func lineBetOnly(set RuleSet, odds func() games.Odds) Rules {
	set.StakeOnly = true
	return oneBetPerRound(set, "line", func() []games.Bet { return []games.Bet{{Name: "line", Unit: 1, Odds: odds()}} })
}

// oneBetPerRound returns rules that take one bet in each round. Every bet must have a unit of one token. It calls
// enumerate once, when the bets are first needed.
func oneBetPerRound(set RuleSet, usual string, enumerate func() []games.Bet) Rules {
	set.Usual = games.Slip{{Bet: usual, Stake: 1}}
	bets := sync.OnceValue(enumerate)
	find := func(typed string) (games.Bet, error) {
		var names []string
		for _, bet := range bets() {
			if bet.Name == typed {
				return bet, nil
			}
			names = append(names, bet.Name)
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
			return nil, games.Refuse("bet", "%s takes only one bet at a time.", set.FullTitle)
		}
		bet, err := find(slip[0].Bet)
		odds := slices.Clone(bet.Odds)
		for i := range odds {
			odds[i].Net *= slip[0].Stake
		}
		return odds, err
	}
	return Rules{description: set, bets: bets, parse: parse, odds: odds}
}
