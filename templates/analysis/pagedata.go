package analysis

import (
	"math/big"
	"time"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/templates/ui"
)

// Odds is the data of the odds page, which is about one slip.
type Odds struct {
	// The table has only its Slip if the slip has no single list of outcomes, as for several bets at a craps layout.
	stats.ExpectedValueTable
	GameFigures

	Games   []catalog.GameDescription // all the games, for the tabs
	Game    catalog.GameDescription
	RuleSet catalog.RuleSet
	Form    ui.Form

	Title                  string   // the bet in words
	Number                 int      // the number that is bet on, in a game whose bets are numbers
	NetPerRoll             *big.Rat // the expected net of each roll at a craps layout, and nil elsewhere
	PlayPath, SimulatePath string

	Totals Totals
	Player PlayerResults
}

// GameFigures is the data of the game's own section of the odds page. A game sets only the fields that its view shows.
type GameFigures struct {
	Every       []stats.ExpectedValueTable // the smallest stake on each of the rule set's bets
	Best, Worst []int                      // the indexes in Every of the bets that lose least and most
	Compared    []ComparedRules
	Tree        []stats.TreeBranch // the probability tree of a craps game
	FairPrice   *big.Rat           // the price at which a spinner would favour neither side
}

// ComparedRules is one column of [ComparisonTable]: the default bet of one of a game's rule sets.
type ComparedRules struct {
	stats.ExpectedValueTable
	RuleSet   catalog.RuleSet
	ExtraCost *big.Rat // see [stats.ExtraCosts]
	MeanRolls float64  // the mean number of rolls in a craps game
}

// Totals is the data of the section about the total net after many rounds. It is empty if the request was refused.
type Totals struct {
	Rounds        int
	Distributions []stats.TotalDistribution // the page's slip, and then any slip that it is compared with
	CSVPath       string
}

// PlayerResults counts the visitor's own rounds on bets with the same odds as the page's slip.
type PlayerResults struct {
	Rounds      int
	Slips       []string // the slips of those rounds, reduced to their smallest stakes
	Frequencies []stats.Frequency
}

// Simulator is the data of the simulator's page.
type Simulator struct {
	Form       ui.Form
	Games      []catalog.GameDescription
	GameChosen bool            // the visitor has just pressed a game's button
	RuleSet    catalog.RuleSet // the chosen rules, which are empty for the coin
	MaxRuns    int
	MaxTime    time.Duration

	Plans      []stats.Simulation // the results: none, one, or two to compare
	ResultPath string             // the address that repeats exactly these results
	RerunPath  string             // the address that runs the same plans with a new seed
}
