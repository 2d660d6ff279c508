// Package floor joins each rule set to the adapter that plays it and the view that draws it.
package floor

import (
	"fmt"
	"slices"

	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/studies"
)

// An Offer is some rule sets of one game, with all that the site needs to play them.
type Offer struct {
	Game     string
	RuleSets []string
	Adapter  table.Adapter
	View     tables.View
	Study    studies.Study
}

// A Floor is the site's tables.
type Floor struct {
	table.Floor
	offers []Offer
}

func New(offers []Offer) (Floor, error) {
	listings := make([]table.Listing, len(offers))
	for i, o := range offers {
		if o.View == nil || o.Study == nil {
			return Floor{}, fmt.Errorf("a table for %s is listed without its view or its study", o.Game)
		}
		listings[i] = table.Listing{Game: o.Game, RuleSets: o.RuleSets, Adapter: o.Adapter, Words: o.View.Words}
	}
	listed, err := table.NewFloor(listings...)
	if err != nil {
		return Floor{}, err
	}
	return Floor{listed, offers}, listed.CheckWhole()
}

// OfferOf cannot fail, since every rule set comes from an offer.
func (f Floor) OfferOf(rules table.RuleSet) Offer {
	return f.offers[slices.IndexFunc(f.offers, func(o Offer) bool {
		return o.Game == rules.Game && (rules.Designed || slices.Contains(o.RuleSets, rules.Name))
	})]
}

func (f Floor) ViewOf(rules table.RuleSet) tables.View { return f.OfferOf(rules).View }

// Rules finds a rule set by two typed names.
func (f Floor) Rules(game, rules string) (*table.Rules, error) {
	found, err := f.Find(game)
	if err != nil {
		return nil, err
	}
	return found.Rules(rules)
}
