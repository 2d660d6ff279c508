// Package tablelist joins each kind of rule set to the adapter that plays it and the view that draws it.
package tablelist

import (
	"errors"
	"fmt"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/studies"
)

// An Entry has everything that the site needs for one kind of rule set. The adapter says which kind that is.
type Entry struct {
	Adapter table.Adapter
	View    tables.View
	Study   studies.Study
}

// A List is the site's games, with the entry for each of their rule sets.
type List struct {
	table.Games
	entries map[catalog.Kind]Entry
}

// New fails if an entry is incomplete, or if a rule set in the catalog has no entry.
func New(entries []Entry) (List, error) {
	byKind := map[catalog.Kind]Entry{}
	var adapters []table.Adapter
	for _, entry := range entries {
		if entry.Adapter == nil {
			return List{}, errors.New("a table is listed without its adapter")
		}
		kind := entry.Adapter.Kind()
		if entry.View == nil || entry.Study == nil {
			return List{}, fmt.Errorf("the table for %s is listed without its view or its study", kind)
		}
		byKind[kind] = entry
		adapters = append(adapters, entry.Adapter)
	}
	games, err := table.NewGames(adapters...)
	return List{Games: games, entries: byKind}, err
}

// EntryOf returns the entry for a rule set. [New] has checked that there is one.
func (l List) EntryOf(rules catalog.RuleSet) Entry { return l.entries[rules.Kind] }

// ViewOf returns the view that draws a rule set.
func (l List) ViewOf(rules catalog.RuleSet) tables.View { return l.EntryOf(rules).View }

// Rules finds a rule set by the game and rules that a person typed.
func (l List) Rules(game, rules string) (*table.Rules, error) {
	found, err := l.Find(game)
	if err != nil {
		return nil, err
	}
	return found.Rules(rules)
}
