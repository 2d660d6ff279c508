package web

import (
	"github.com/longrun-casino/casino/games/spinner"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/static"
	"github.com/longrun-casino/casino/templates/tables/dice"
	"github.com/longrun-casino/casino/templates/tables/prizewheel"
	"github.com/longrun-casino/casino/templates/tables/reels"
	"github.com/longrun-casino/casino/templates/tables/wheel"
	"github.com/longrun-casino/casino/web/internal/floor"
	"github.com/longrun-casino/casino/web/internal/studies"
)

// offers is the one list of the site's tables. [Open] refuses one that disagrees with the catalog.
func offers() []floor.Offer {
	return []floor.Offer{
		{Game: "roulette", RuleSets: []string{"classic"}, Adapter: table.ClassicRoulette{}, View: wheel.Classic(), Study: studies.EveryNumber},
		{Game: "roulette", RuleSets: []string{"american", "european"}, Adapter: table.CasinoRoulette{}, View: wheel.Casino(), Study: studies.EveryBet},
		{Game: "slots", RuleSets: []string{"classic", "bell"}, Adapter: table.Slots{}, View: reels.Machines(), Study: studies.Compare},
		{Game: "craps", RuleSets: []string{"setpoint", "simple", "standard"}, Adapter: table.PassLine{}, View: dice.PassLine(), Study: studies.PassLine},
		{Game: "craps", RuleSets: []string{"casino"}, Adapter: table.CrapsLayout{}, View: dice.Layout(), Study: studies.EveryBet},
		{Game: "spinner", RuleSets: spinner.Names(), Adapter: table.Spinner{}, View: prizewheel.View(), Study: studies.FairPrice},
	}
}

// assets lists every file that the pages refer to.
func assets() []static.Asset {
	return []static.Asset{static.Styles, static.Script, static.HTMX, static.Font, static.Icon, wheel.ClothStyles, wheel.SpotStyles}
}
