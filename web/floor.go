package web

import (
	"fmt"
	"slices"

	"github.com/longrun-casino/casino/games/spinner"
	"github.com/longrun-casino/casino/static"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/templates/tables/dice"
	"github.com/longrun-casino/casino/templates/tables/prizewheel"
	"github.com/longrun-casino/casino/templates/tables/reels"
	"github.com/longrun-casino/casino/templates/tables/wheel"
	"github.com/longrun-casino/casino/web/internal/stats"
	"github.com/longrun-casino/casino/web/internal/table"
	"github.com/longrun-casino/casino/web/model"
)

// An offer is some rule sets of one game, with all that the site needs to play them.
type offer struct {
	game     string
	ruleSets []string
	adapter  table.Adapter
	view     tables.View
	study    stats.Study
}

// offers is the one list of the site's tables. [Open] refuses one that disagrees with the catalog.
func offers() []offer {
	return []offer{
		{"roulette", []string{"classic"}, table.ClassicRoulette{}, wheel.Classic(), stats.EveryNumber},
		{"roulette", []string{"american", "european"}, table.CasinoRoulette{}, wheel.Casino(), stats.EveryBet},
		{"slots", []string{"classic", "bell"}, table.Slots{}, reels.Machines(), stats.Compare},
		{"craps", []string{"setpoint", "simple", "standard"}, table.PassLine{}, dice.PassLine(), stats.PassLine},
		{"craps", []string{"casino"}, table.CrapsLayout{}, dice.Layout(), stats.EveryBet},
		{"spinner", spinner.Names(), table.Spinner{}, prizewheel.View(), stats.FairPrice},
	}
}

// assets lists every file that the pages refer to.
func assets() []static.Asset {
	return []static.Asset{static.Styles, static.Script, static.HTMX, static.Font, static.Icon, wheel.ClothStyles, wheel.SpotStyles}
}

// A floor is the site's tables.
type floor struct {
	table.Floor
	offers []offer
}

func newFloor(offers []offer) (floor, error) {
	listings := make([]table.Listing, len(offers))
	for i, o := range offers {
		if o.view == nil || o.study == nil {
			return floor{}, fmt.Errorf("a table for %s is listed without its view or its study", o.game)
		}
		listings[i] = table.Listing{Game: o.game, RuleSets: o.ruleSets, Adapter: o.adapter, Words: o.view.Words}
	}
	listed, err := table.NewFloor(listings...)
	if err != nil {
		return floor{}, err
	}
	return floor{listed, offers}, listed.CheckWhole()
}

// offerOf cannot fail, since every rule set comes from an offer.
func (f floor) offerOf(rules model.RuleSet) offer {
	return f.offers[slices.IndexFunc(f.offers, func(o offer) bool {
		return o.game == rules.Game && (rules.Designed || slices.Contains(o.ruleSets, rules.Name))
	})]
}

func (f floor) viewOf(rules model.RuleSet) tables.View { return f.offerOf(rules).view }

// rules finds a rule set by two typed names.
func (f floor) rules(game, rules string) (*table.Rules, error) {
	found, err := f.Find(game)
	if err != nil {
		return nil, err
	}
	return found.Rules(rules)
}
