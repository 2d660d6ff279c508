package catalog_test

import (
	"strings"
	"testing"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
)

func TestASuggestionIsTheSameBet(t *testing.T) {
	for _, c := range []struct{ game, rules, typed, suggested string }{
		{"roulette", "american", "number 17", "straight-17"},
		{"roulette", "classic", "17", "straight-17"},
		{"roulette", "american", "blak", "black"},
		{"roulette", "american", "seven", ""},
		{"roulette", "american", "split-17-19", ""},
		{"roulette", "european", "first-five", ""},
		{"craps", "casino", "feild", "field"},
		{"craps", "casino", "hard 6", "hard-6"},
		{"craps", "casino", "lay-4", ""},
		{"craps", "casino", "place-7", ""},
		{"craps", "standard", "field", ""},
	} {
		_, err := catalog.ParseBet(map[string]string{"game": c.game, "rules": c.rules, "bet": c.typed})
		if err == nil {
			t.Fatalf("%+v was accepted", c)
		}
		if _, suggested, _ := strings.Cut(
			err.Error(),
			"is written ",
		); strings.TrimSuffix(
			suggested,
			".",
		) != c.suggested {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestBetsInWords(t *testing.T) {
	for want, typed := range map[string][3]string{
		"American roulette: 1 on red":                            {"roulette", "american", "red"},
		"European roulette: 5 on 1 to 18 and 2 on street 4 to 6": {"roulette", "european", "low:5 street-4:2"},
		"Casino craps: 10 on the pass line and full pass odds":   {"craps", "casino", "pass:10 pass-odds:max"},
		"Bell slots: 3 tokens":                                   {"slots", "bell", "line:3"},
		"Your own spinner":                                       {"spinner", "3:1x12,2x6,3x4,6x0", "spin"},
	} {
		bet, err := catalog.ParseBet(map[string]string{"game": typed[0], "rules": typed[1], "bet": typed[2]})
		if err != nil || bet.Title() != want {
			t.Errorf("got %q, %v; want %q", bet.Title(), err, want)
		}
	}
}

func TestEveryListedBetHasTheOddsOfASlipOfOneUnit(t *testing.T) {
	for _, name := range catalog.Names() {
		game, _ := catalog.Find(name)
		for _, rulesName := range game.RuleSets() {
			rules, _ := game.Rules(rulesName)
			for _, bet := range rules.Bets() {
				odds, err := rules.Odds(games.Slip{{Bet: bet.Name, Stake: bet.Unit}})
				if err == nil && odds != nil && !odds.SameAs(bet.Odds) { // odds bets cannot be made alone
					t.Errorf("%s %s: %s has the odds %v, and its slip %v", name, rulesName, bet.Name, bet.Odds, odds)
				}
			}
		}
	}
}
