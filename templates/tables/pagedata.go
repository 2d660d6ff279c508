package tables

import (
	"slices"

	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/ui"
)

// A PageData is one player's page of one game, alone or in a room.
type PageData struct {
	table.Sitting
	Game    table.GameInfo
	RuleSet table.RuleSet
	Path    string  // of the page; posts go to paths under it
	Edge    float64 // on the latest slip

	Felt     table.Felt
	Form     ui.Form
	Fresh    bool          // the draw was just made, and is to be played out
	Unplayed bool          // the post came too late, and was not the one that was played
	Win      int           // how much to celebrate the latest move, from 0 for no gain to 3
	Offered  table.RuleSet // other rules that a seated player asked to see
	Debug    bool

	InRoom      bool
	Cap         int
	Barrier     string // why a student cannot bet now
	Watch       string // the board's path, for a student who has finished while the class plays on
	HideTheory  bool
	Fixed       games.Slip // by the room
	MaxStake    int
	OutsideOnly bool
	Lesson      LessonParts
}

// LessonParts are what a lesson adds to a student's table. Any of them may be left out.
type LessonParts struct {
	// StakePrompt, if it is set, asks the student to choose their own stake on the room's fixed bet.
	StakePrompt string
	QuickStakes []int           // replaces the usual buttons for a stake
	Status      templ.Component // one more figure beside the balance
	Progress    templ.Component // replaces the chart of the balance
}

// Allows reports whether the room lets students place a bet.
func (t *PageData) Allows(bet string) bool {
	return !t.OutsideOnly || slices.Contains(t.RuleSet.OutsideBets, bet)
}

// CanPlay reports whether the table takes a bet now.
func (t *PageData) CanPlay() bool { return t.Seated() && t.Barrier == "" }

// InSitting is true while seated, and just after the bet that ended a sitting.
func (t *PageData) InSitting() bool { return t.Seated() || t.Drawn() }

// A PocketCount is how often the ball has come to a pocket.
type PocketCount struct {
	Pocket string
	Count  int
}
