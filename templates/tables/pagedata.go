package tables

import (
	"slices"

	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/ui"
)

// PageData is what one player's page of one game shows, whether they play alone or in a room.
type PageData struct {
	table.Sitting
	Game    catalog.GameDescription
	RuleSet catalog.RuleSet
	Path    string  // the page's path; its forms post to paths under it
	Edge    float64 // the house edge on the latest slip
	Debug   bool    // show the slot machine's bank
	Chips   table.PendingChips
	// SeriesFigures is set after many rounds at one press, except at a craps layout.
	SeriesFigures *stats.SampleAndTheory
	Receipt       *table.LongRun // set once a sitting that had some rounds has ended

	Request
	RoomSettings
}

// A Request is what the player just sent, and what came of it.
type Request struct {
	Form      ui.Form // the refusal, if any, and the text to put back in the fields
	ChipInput table.ChipInput
	Animate   bool // the request made a draw, which the page is to animate
	WinLevel  int  // how much to celebrate that draw, from 0 for no gain to 3 for a top prize
	Unplayed  bool // the request came from an outdated page, so it played nothing
	// Linked is the bet in the link that led here, if the table takes it.
	Linked games.Slip
	// OtherRules is the rule set that the player asked to see while seated under another. Its Name is otherwise "".
	OtherRules catalog.RuleSet
}

// RoomSettings are what a room changes about a student's table. They are all zero for a player who is alone.
type RoomSettings struct {
	InRoom bool
	table.RoomLimits
	MaxRounds     int        // 0 means no limit
	FixedSlip     games.Slip // the bet, if the room chooses it for the student
	HideTheory    bool       // leave out the house edge and expected values
	BlockedReason string     // why the student cannot bet now, or ""
	BoardPath     string     // set for a student who has finished while the class plays on
	Lesson        LessonParts
	Shared        *SharedSeat // set if the teacher makes each draw, for the whole room
}

// LessonParts are what a lesson adds to a student's table. Any of them may be left out.
type LessonParts struct {
	// LargestStake, if it is set, lets the student choose their own stake on the room's fixed bet, up to that.
	LargestStake int
	QuickStakes  []int           // replaces the usual buttons for a stake
	Status       templ.Component // one more figure beside the balance
	Progress     templ.Component // replaces the chart of the balance
	Live         templ.Component // drawn with the parts that every bet changes
	Press        templ.Component // a button beside the chips that have been sent to a shared table
	MostAtOnce   int             // the most rounds that a button offers, or 0 for no limit
}

// Allows reports whether the room lets students place a bet.
func (t *PageData) Allows(bet string) bool {
	return !t.OutsideOnly || slices.Contains(t.RuleSet.OutsideBets, bet)
}

// CanPlay reports whether the table takes a bet now.
func (t *PageData) CanPlay() bool { return t.Seated() && t.BlockedReason == "" }

// InSitting is true while the player is seated, and just after the bet that ended their sitting.
func (t *PageData) InSitting() bool { return t.Seated() || t.Drawn() }

// CurrentSlip returns the slip to offer: the one in a link, or else the latest, or else the rule set's usual one.
func (t *PageData) CurrentSlip() games.Slip {
	if len(t.Linked) > 0 {
		return t.Linked
	}
	if len(t.Slip) > 0 {
		return t.Slip
	}
	return t.RuleSet.Usual
}
