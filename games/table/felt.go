package table

import (
	"github.com/longrun-casino/casino/games"
)

// A Felt is the chips that a player has put on a casino's layout and not played yet.
type Felt struct {
	Slip  games.Slip
	Down  []string // bets to take down
	Keep  string   // a slip that many rolls keep working, besides what is on the layout
	Undo  string   // the states before the latest presses
	Spent bool     // Slip is the last spin's: it plays again as it is, and a new chip starts afresh

	Problem        string // why the chips could not be played as they are
	Total          int
	Expected, Gain float64 // the net, and the chance of a gain

	UsualLimit Limit // of each open bet at roulette

	// The rest is for craps.
	Limits    map[string]Limit
	Committed []string
	Rebet     games.Slip // what it takes to put the last roll's layout back
	Working   games.Slip // what many rolls would keep up
	Ready     []Ready
	NextRoll  []Prospect
}

// A Limit is what a spot takes now. Most is 0 while it is closed.
type Limit struct{ Unit, Most int }

// A Ready is a well-known slip, and what of it can be put down now.
type Ready struct {
	Name      ReadyName
	Slip, Now games.Slip
}

// A ReadyName identifies one.
type ReadyName int

// The ready slips.
const (
	PassWithOdds ReadyName = iota
	PlaceSixAndEight
	IronCross
)

// A Prospect is what one sum would do to a layout.
type Prospect struct {
	Sum, Net int
	HardNet  int // if it comes as a pair
}
