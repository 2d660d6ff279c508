package analysis

import (
	"math/big"
	"time"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/templates/ui"
)

// Odds is the page about one slip.
type Odds struct {
	stats.ExpectedValueTable
	Games                  []catalog.GameDescription
	Game                   catalog.GameDescription
	RuleSet                catalog.RuleSet
	Title                  string // the bet in words
	PlayPath, SimulatePath string
	// NetPerRoll is set at a craps layout, where a slip of several bets has no other figures.
	NetPerRoll *big.Rat
	Number     int // in a numbered game
	Form       ui.Form

	Rounds     int
	After      []stats.TotalDistribution // of this slip, and of any to compare it with
	TotalsPath string                    // of their CSV file

	Every       []stats.ExpectedValueTable // one unit of each of the rule set's bets
	Kinds       []stats.ExpectedValueTable // the first of those with each set of odds
	Compared    []ComparedRules
	Tree        []TreeBranch // of a craps game
	Best, Worst []int        // of the numbers in a numbered game
	FairPrice   *big.Rat     // of a spinner
	Own         Own
}

// Own is a player's rounds at some odds.
type Own struct {
	Rounds      int
	Slips       []string // that they were on, in their lowest terms
	Frequencies []stats.Frequency
}

// A ComparedRules is the usual bet of one of a game's rule sets.
type ComparedRules struct {
	stats.ExpectedValueTable
	RuleSet   catalog.RuleSet
	Costlier  *big.Rat // how much more of each token it costs than the cheapest that has an edge
	MeanRolls float64  // in a craps game
}

// A TreeBranch is the first rolls that a craps game's probability tree draws as one.
type TreeBranch struct {
	Sums      []int
	Ways      int
	Decided   bool
	Win, Lose *big.Rat // the chances from there
	Product   *big.Rat // the chance of getting there and winning
}

// A Simulator is the simulator's form and, once asked, its answers.
type Simulator struct {
	Form    ui.Form
	Games   []catalog.GameDescription
	RuleSet catalog.RuleSet // the one that is chosen; empty for the coin
	MaxRuns int
	MaxTime time.Duration

	Plans       []stats.Simulation // one, or two to compare
	Link, Again string             // the addresses of this very result, and of the same plans with fresh luck
}
