package web

import (
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/static"
	"github.com/longrun-casino/casino/templates/tables/designed"
	"github.com/longrun-casino/casino/templates/tables/dice"
	"github.com/longrun-casino/casino/templates/tables/prizewheel"
	"github.com/longrun-casino/casino/templates/tables/reels"
	"github.com/longrun-casino/casino/templates/tables/wheel"
	"github.com/longrun-casino/casino/web/internal/studies"
	"github.com/longrun-casino/casino/web/internal/tablelist"
)

// tableEntries is the one list of the site's tables. It has a line for each kind of rule set in the catalog,
// and [Open] fails if one is missing.
func tableEntries() []tablelist.Entry {
	return []tablelist.Entry{
		{Adapter: table.ClassicRoulette{}, View: wheel.Classic(), Study: studies.EveryNumber},
		{Adapter: table.CasinoRoulette{}, View: wheel.Casino(), Study: studies.EveryBet},
		{Adapter: table.Slots{}, View: reels.Machines(), Study: studies.Compare},
		{Adapter: table.PassLine{}, View: dice.PassLine(), Study: studies.PassLine},
		{Adapter: table.CrapsLayout{}, View: dice.Layout(), Study: studies.EveryBet},
		{Adapter: table.Spinner{}, View: prizewheel.View(), Study: studies.None},
		{Adapter: table.Custom{}, View: designed.View(), Study: studies.None},
	}
}

// assets lists every file that the pages refer to.
func assets() []static.Asset {
	return []static.Asset{
		static.Site.Styles,
		static.Site.Script,
		static.Solo.Styles,
		static.Solo.Script,
		static.HTMX,
		static.Font,
		static.Icon,
		wheel.ClothStyles,
		wheel.SpotStyles,
	}
}
