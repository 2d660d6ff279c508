// Package catalog is the one list that maps the name of a game and of a rule
// set to its odds.
package catalog

import (
	"slices"
	"sync"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/roulette"
	"github.com/longrun-casino/casino/games/slots"
)

// DefaultNumber is the roulette number to use when none is given. No number
// loses less.
const DefaultNumber = 33

// A Game is one entry of the catalog.
type Game struct {
	name     string
	numbered bool
	rules    []ruleSet
}

type ruleSet struct {
	name string
	odds func(number int) (games.Odds, error)
}

var all = []Game{
	{name: "roulette", numbered: true, rules: []ruleSet{{"classic", roulette.Odds}}},
	{name: "slots", rules: ruleSets(slots.Machines(), (*slots.Machine).Name, (*slots.Machine).Odds)},
	{name: "craps", rules: ruleSets(craps.RuleSets(), func(r craps.Rules) string { return string(r) }, craps.Rules.Odds)},
}

// ruleSets enumerates each variant once, when its odds are first wanted.
func ruleSets[V any](variants []V, name func(V) string, odds func(V) games.Odds) []ruleSet {
	var sets []ruleSet
	for _, variant := range variants {
		once := sync.OnceValue(func() games.Odds { return odds(variant) })
		sets = append(sets, ruleSet{name(variant), func(int) (games.Odds, error) { return slices.Clone(once()), nil }})
	}
	return sets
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

// Numbered reports whether the player picks a number, on which the odds depend.
func (g Game) Numbered() bool { return g.numbered }

// RuleSets lists the names of the game's rule sets. The first is the default.
func (g Game) RuleSets() []string {
	names := make([]string, len(g.rules))
	for i, rules := range g.rules {
		names[i] = rules.name
	}
	return names
}

// FindRules returns the clean name of a rule set. No name means the default.
func (g Game) FindRules(name string) (string, error) {
	if games.Normalize(name) == "" {
		return g.rules[0].name, nil
	}
	return games.Choice{Field: "rules", Name: "rules", Options: g.RuleSets()}.Parse(name)
}

// Odds returns the odds of one bet. The number matters only in a
// [Game.Numbered] game.
func (g Game) Odds(rules string, number int) (games.Odds, error) {
	rules, err := g.FindRules(rules)
	if err != nil {
		return nil, err
	}
	return g.rules[slices.Index(g.RuleSets(), rules)].odds(number)
}
