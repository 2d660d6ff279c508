package catalog_test

import (
	"fmt"

	"github.com/longrun-casino/casino/games/catalog"
)

func Example() {
	for _, name := range catalog.Names() {
		game, _ := catalog.Find(name)
		for _, rulesName := range game.RuleSets() {
			rules, _ := game.Rules(rulesName)
			odds, _ := rules.Odds(rules.Usual())
			fmt.Println(name, rulesName, odds.ExpectedNet())
		}
	}
	// Output:
	// roulette classic -18/65
	// roulette american -1/19
	// roulette european -1/37
	// slots classic -2619/2662
	// slots bell -111/2000
	// craps setpoint -371/5940
	// craps simple 1/3
	// craps standard -7/495
	// craps casino -7/495
	// spinner fairground -1/10
	// spinner chuck-a-luck -17/216
	// spinner raffle -1/4
	// custom lucky-doubles -11/36
	// custom odds-and-evens -1/5
	// custom pair-of-cards -2/17
	// custom lotto -17011/249711
	// custom colour-wheel -1/5
	// custom slot-machine -2619/2662
	// custom coin-toss 0/1
}

func ExampleGame_Rules_unknown() {
	game, _ := catalog.Find("Craps")
	_, err := game.Rules("bell")
	fmt.Println(err)
	// Output: Unknown rules "bell". Choose setpoint, simple, standard or casino.
}
