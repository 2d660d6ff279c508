package table

import "github.com/longrun-casino/casino/games"

// PendingChips are the chips that a player has put on a layout and has not played yet.
type PendingChips struct {
	Slip games.Slip
	Down []string // bets on the table that are to be taken down
	Keep string   // a slip to replace before each of many rolls, as well as the bets on the layout
	Undo string   // the earlier states, for the Undo button
	// FromLastSpin is true while Slip is the bet of the last spin. It can be played again as it is,
	// but putting down a new chip clears it first.
	FromLastSpin bool
	Rebet        games.Slip // the chips that would put the last turn's bets back

	Problem string // why the chips cannot be played as they are, or ""
	// Unreadable is true if the player typed bets that could not be read. The page keeps their text.
	Unreadable bool
	Total      int

	// These fields are for roulette.
	ExpectedNet  float64
	ChanceOfGain float64
	DefaultLimit Limit // applies to every bet that the room allows

	// These fields are for craps.
	Limits    map[string]Limit // by bet
	Committed []string         // bets that cannot be taken down
	Repeated  games.Slip       // the bets that would be replaced before each of many rolls
	Presets   []Preset
	NextRoll  []RollPreview
}

// OnlyTakesDown reports whether playing these chips would take every bet off the layout, and so roll no dice.
func (c PendingChips) OnlyTakesDown() bool { return len(c.Down) > 0 && c.Total == 0 }

// A Limit says what a bet accepts now: a multiple of Unit, up to Max. Max is 0 while the bet is closed.
type Limit struct{ Unit, Max int }

// A Preset is a well-known combination of bets that one button puts down.
type Preset struct {
	Title     string
	Slip      games.Slip
	Available games.Slip // the part of Slip that can be added now
}

// A RollPreview is what one sum of the dice would win or lose.
type RollPreview struct {
	Sum, Net int
	HardNet  int // the net if the sum comes as a pair
}
