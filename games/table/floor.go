// Package table gives every game one shape, so that one piece of code can seat
// a player, take a slip and say what happened at any of them. An adapter only
// translates between that shape and a rules package.
package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
)

// An Adapter plays some rule sets of one game.
type Adapter interface {
	// open sets up the game's own part of a new sitting.
	open(s *State)
	// read finds the chips in a posted form.
	read(rules *Rules, s State, in BetInput) (Wager, error)
	// prepare does what a press does once, before its first spin or roll.
	prepare(s *State, wager Wager) (Wager, error)
	// throw makes one spin or roll, and returns the outcome of the round that it settled, if any.
	throw(s *State, wager Wager, source games.Source) (outcome []string, err error)
	// clear takes the riding chips off the table, and returns the outcome if any were lost by it.
	clear(s *State) (outcome []string)
	// overlapping means that bets stay up over many draws. Many rounds are then
	// counted in rolls, and each chip is a trial of its own.
	overlapping() bool
	// origin is the listed bet that a chip was first put on, or "" if its stake and odds vary with the game.
	origin(bet string) string
	// fee is charged when a solo sitting ends.
	fee() int
	// notation writes a round's bet and outcome for a CSV file.
	notation(Round) (bet, outcome string)
}

// plain is what an adapter does unless it says otherwise.
type plain struct{}

func (plain) open(*State)                                  {}
func (plain) clear(*State) []string                        { return nil }
func (plain) overlapping() bool                            { return false }
func (plain) origin(bet string) string                     { return bet }
func (plain) prepare(_ *State, wager Wager) (Wager, error) { return wager, nil }
func (plain) fee() int                                     { return 0 }

func (plain) notation(round Round) (bet, outcome string) {
	return strings.TrimPrefix(round.Slip[0].Bet, straight), strings.Join(round.Outcome, "|")
}

// A Listing puts some of a game's rule sets on the floor.
type Listing struct {
	Game     string
	RuleSets []string
	Adapter  Adapter
	Words    func(rules string) Words
}

// A Floor is the site's games, in the catalog's order.
type Floor []*Game

// A Game is a table's address, and the rule sets that can be played there.
type Game struct {
	GameInfo
	Entry   catalog.Game
	rules   map[string]*Rules
	listing Listing // its first, which also plays any rules that a person designs
}

// NewFloor refuses a listing that the catalog does not know, or that has no adapter or no words.
func NewFloor(listings ...Listing) (Floor, error) {
	var floor Floor
	for _, listing := range listings {
		entry, err := catalog.Find(listing.Game)
		if err != nil {
			return nil, fmt.Errorf("a table is listed for a game that is not in the catalog: %w", err)
		}
		if listing.Adapter == nil || listing.Words == nil {
			return nil, fmt.Errorf("a table for %s is listed without its adapter or its view", listing.Game)
		}
		if !slices.Contains(floor.Names(), entry.Name()) {
			floor = append(floor, &Game{GameInfo: GameInfo{Name: entry.Name()}, Entry: entry, rules: map[string]*Rules{}, listing: listing})
		}
		game := floor[slices.Index(floor.Names(), entry.Name())]
		for _, name := range listing.RuleSets {
			rules, err := newRules(entry, name, listing)
			if err != nil {
				return nil, fmt.Errorf("a table for %s is listed with rules that are not in the catalog: %w", listing.Game, err)
			}
			game.Title, game.RuleSets, game.rules[name] = rules.GameTitle, append(game.RuleSets, rules.RuleSet), rules
		}
	}
	return floor, nil
}

// CheckWhole reports a rule set of the catalog that has no table.
func (f Floor) CheckWhole() error {
	for _, name := range catalog.Names() {
		entry, _ := catalog.Find(name)
		game, err := f.Find(name)
		for _, rules := range entry.RuleSets() {
			if err != nil || game.rules[rules] == nil {
				return fmt.Errorf("the catalog has %s under the %s rules, but no table is listed for it", name, rules)
			}
		}
	}
	return nil
}

// Names lists the games.
func (f Floor) Names() []string {
	names := make([]string, len(f))
	for i, game := range f {
		names[i] = game.Name
	}
	return names
}

// Games describes every game.
func (f Floor) Games() []GameInfo {
	all := make([]GameInfo, len(f))
	for i, game := range f {
		all[i] = game.GameInfo
	}
	return all
}

// Find returns the game with a typed name.
func (f Floor) Find(typed string) (*Game, error) {
	name, err := games.Choice{Field: "game", Name: "game", Options: f.Names()}.Parse(typed)
	if err != nil {
		return nil, err
	}
	return f[slices.Index(f.Names(), name)], nil
}

// Rules returns the rule set with a typed name or design. No name means the default.
func (g *Game) Rules(typed string) (*Rules, error) {
	if rules, clean := g.rules[typed]; clean {
		return rules, nil
	}
	name, err := g.Entry.FindRules(typed)
	if err != nil {
		return nil, err
	}
	if rules, listed := g.rules[name]; listed {
		return rules, nil
	}
	rules, err := newRules(g.Entry, name, g.listing)
	if err == nil {
		rules.Designed = true
	}
	return rules, err
}
