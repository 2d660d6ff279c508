package table

import "github.com/longrun-casino/casino/games"

// A GameInfo is one of the site's tables.
type GameInfo struct {
	Name, Title string
	RuleSets    []RuleSet // the first is the default
}

// A RuleSet is one way to play a game.
type RuleSet struct {
	Words
	Game, Name string
	Bets       []Bet
	// Overlapping means that bets stay up over many draws, so that rounds are not independent.
	Overlapping  bool
	Designed     bool // made up by a person, and so in no list
	Usual        games.Slip
	OutsideBets  []string // the bets around the edge of a casino roulette layout, such as red
	Pockets      []string // of a wheel, by the draw that gives each
	Edge, Return float64  // the shares of the usual slip that the house keeps and pays back
}

// Words name and describe a rule set.
type Words struct {
	GameTitle string // Roulette
	Title     string // American
	FullTitle string // American roulette
	Blurb     string // on its card in the lobby; without one it has no card
	Designer  string // the page where rules of this game can be made up, if there is one
	Casino    bool   // found in casinos, and not only in an assignment
}

// A Bet is a place for chips, with the share of each token that the house keeps there.
type Bet struct {
	games.Bet
	Edge float64
}
