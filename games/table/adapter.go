package table

import (
	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
)

// An Adapter plays the rule sets of one kind, by calling their rules package.
// An adapter that needs to do more also implements some of the other interfaces in this file.
type Adapter interface {
	// Kind says which rule sets the adapter plays.
	Kind() catalog.Kind
	// readWager reads the bets in a player's input.
	readWager(rules *Rules, s State, in BetInput) (Wager, error)
	// playTurn makes one spin or roll. It returns the outcome of the round that this settled, or nil if it settled none.
	playTurn(rules *Rules, s *State, wager Wager, source games.Source) (outcome []string, err error)
}

// A sittingStarter has state of its own to set up when a player sits down.
type sittingStarter interface {
	startSitting(s *State)
}

// A chipClearer runs a game in which chips can still be on the table when the player leaves.
type chipClearer interface {
	// clearChips takes those chips off the table. It returns an outcome if the player forfeits any, and otherwise nil.
	clearChips(s *State) (outcome []string)
}

// A betKeeper runs a rule set that is Overlapping, so that bets stay on the table from one turn to the next.
type betKeeper interface {
	// changeBets adds and takes down bets, once, before a wager's first turn. It returns the wager for the turns to play.
	changeBets(s *State, wager Wager) (Wager, error)
	// originalBet returns the listed bet that a chip was first put on, before any roll moved it.
	// It returns "" for a bet whose stake and odds depend on the state of the game.
	originalBet(bet string) string
}

// A chipLayout runs a table where the player first puts chips down, and then plays them with another press.
type chipLayout interface {
	// startingChips returns the layout as it is before the chips in the input go on it.
	startingChips(rules *Rules, s State, in ChipInput) PendingChips
	// quote fills in what the chips stand to win or lose. Its error says why they could not be played.
	quote(rules *Rules, s State, chips *PendingChips) error
}

// A notationWriter replaces the default of [Rules.Notation].
type notationWriter interface {
	notation(Round) (bet, outcome string)
}

// These lines make the compiler check which adapters implement each optional interface.
var (
	_ = []sittingStarter{Slots{}, PassLine{}}
	_ = []chipClearer{PassLine{}, CrapsLayout{}}
	_ = []betKeeper{CrapsLayout{}}
	_ = []chipLayout{CasinoRoulette{}, CrapsLayout{}}
	_ = []notationWriter{CasinoRoulette{}, CrapsLayout{}, Custom{}}
)
