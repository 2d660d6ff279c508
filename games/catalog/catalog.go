// Package catalog is the one list that maps the name of a game and of a rule
// set to its bets and their odds.
package catalog

import (
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/wheels"
)

// DefaultNumber is the roulette number to use when none is given. No number
// loses less.
const DefaultNumber = 33

// A Game is one entry of the catalog.
type Game struct {
	name     string
	numbered bool
	rules    []Rules
	design   func(typed string) (Rules, error) // where people may make up rules of their own
}

var all = []Game{
	{name: "roulette", numbered: true, rules: []Rules{classicRoulette(), casinoRoulette(wheels.American()), casinoRoulette(wheels.European())}},
	{name: "slots", rules: slotMachines()},
	{name: "craps", rules: append(passLines(), casinoCraps())},
	spinners(),
}

// Names lists the games.
func Names() []string {
	names := make([]string, len(all))
	for i, game := range all {
		names[i] = game.name
	}
	return names
}

// Find returns the game with a name, in any letter case.
func Find(name string) (Game, error) {
	names := Names()
	name, err := games.Choice{Field: "game", Name: "game", Options: names}.Parse(name)
	if err != nil {
		return Game{}, err
	}
	return all[slices.Index(names, name)], nil
}

// Name is the game's name in commands and routes.
func (g Game) Name() string { return g.name }

// RuleSets lists the names of the game's rule sets. The first is the default.
func (g Game) RuleSets() []string {
	names := make([]string, len(g.rules))
	for i, rules := range g.rules {
		names[i] = rules.name
	}
	return names
}

// Rules returns a rule set by its name in any letter case, or a spinner by its design. No name means the default.
func (g Game) Rules(name string) (Rules, error) {
	if games.Normalize(name) == "" {
		return g.rules[0], nil
	}
	if g.design != nil {
		return g.design(name)
	}
	names := g.RuleSets()
	name, err := games.Choice{Field: "rules", Name: "rules", Options: names}.Parse(name)
	if err != nil {
		return Rules{}, err
	}
	return g.rules[slices.Index(names, name)], nil
}

// FindRules returns the clean name of a rule set. No name means the default.
func (g Game) FindRules(name string) (string, error) {
	rules, err := g.Rules(name)
	return rules.name, err
}
