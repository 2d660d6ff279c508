// Package tables draws what every table has: its form, its figures, the lobby
// and the history. The packages below it have a [View] for each game.
package tables

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/analysis"
	"github.com/longrun-casino/casino/templates/chart"
	"github.com/longrun-casino/casino/templates/format"
)

// A View is all that differs between the tables' pages.
type View interface {
	Words(rules string) table.Words
	Class() string                        // names the table's layout in the stylesheet, beside its game
	Verb() string                         // on the play button
	Sprite(table.RuleSet) templ.Component // drawings that the rest refer to, sent once
	Stage(*PageData) templ.Component      // the wheel, reels or dice
	Control(*PageData) templ.Component    // how the bet is chosen
	Explain(*PageData) string             // the latest result, or what to do first
	Detail(*PageData) templ.Component     // the latest result, bet by bet
	Chip(table.Round) templ.Component     // a past result, in little room
	Bet(games.Slip) string                // a past slip, in the history
	BetName(bet string) string
	OutcomeKey([]string) []string // what any letters in an outcome stand for
	Edge(*PageData) (label, oddsPath string)
	Pays(*PageData) templ.Component
	PaidRow(*PageData) int // of the pay table, from 1; 0 for none
	About(*PageData) templ.Component
	Leave(table.Standing) string // on the button, with what it costs
	Farewell(*PageData) string
	Analysis(analysis.Odds) templ.Component // the game's own part of its odds page
}

// Plain is what a view does unless it says otherwise.
type Plain struct{}

// Class is that of a table with one bet a round.
func (Plain) Class() string { return "" }

// Detail is the stake, which lights up or is swept away.
func (Plain) Detail(t *PageData) templ.Component { return stakeChip(t) }

// Bet is the stake.
func (Plain) Bet(slip games.Slip) string { return format.Whole(slip.Total()) }

// BetName is not needed where a round has one bet.
func (Plain) BetName(bet string) string { return bet }

// OutcomeKey has nothing to explain.
func (Plain) OutcomeKey([]string) []string { return nil }

// Edge leads to the odds of the rule set.
func (Plain) Edge(t *PageData) (label, oddsPath string) {
	return "House edge", "/odds/" + t.RuleSet.Game + "?rules=" + t.RuleSet.Name
}

// Leave costs nothing.
func (Plain) Leave(table.Standing) string { return "Leave table" }

// Farewell says what the player leaves with.
func (Plain) Farewell(t *PageData) string {
	words := "You leave with " + format.Whole(t.EndingBalance()) + "."
	switch t.Phase {
	case table.BrokeBank:
		return "You broke the bank! " + words
	case table.OutOfTokens:
		return "You are out of tokens. " + words
	default:
		return words
	}
}

// A Table is a player's table with the view that draws it.
type Table struct {
	*PageData
	View View
}

// AtRest is a table where nobody sits.
func AtRest(rules table.RuleSet, view View) Table {
	return Table{&PageData{RuleSet: rules, InRoom: true}, view}
}

func (t Table) action() string {
	if t.Seated() || t.InRoom {
		return t.Path + "/play"
	}
	return t.Path + "/sit"
}

// class leaves the felt out where the room has fixed the bet.
func (t Table) class() string {
	if t.Fixed != nil {
		return "fixed"
	}
	return t.View.Class()
}

func quickStakes(t *PageData) (stakes []string) {
	all := []int{1, 5, 10, 25}
	if t.Lesson.QuickStakes != nil {
		all = t.Lesson.QuickStakes
	}
	for _, stake := range all {
		if t.MaxStake == 0 || stake <= t.MaxStake {
			stakes = append(stakes, strconv.Itoa(stake))
		}
	}
	return stakes
}

// Slip is the latest slip, or the usual one before any.
func Slip(t *PageData) games.Slip {
	if len(t.Slip) > 0 {
		return t.Slip
	}
	return t.RuleSet.Usual
}

const usualAmount = 100

func (t Table) prefilledAmount() string {
	if price := t.RuleSet.Usual.Total(); t.Brought < price {
		return strconv.Itoa(max(usualAmount, 20*price))
	}
	return strconv.Itoa(min(t.Brought, games.Amounts().Max))
}

// recent is the latest rounds that fit beside the Leave button. The reply that
// ends a student's play brings the whole table, and has room for fewer.
func (t Table) recent() []table.Round {
	most := 5
	if !t.CanPlay() {
		most = 2
	}
	return t.Recent[max(len(t.Recent)-most, 0):]
}

// balanceChart splits off the newest stretch, which must wait for the draw to be played out.
func (t Table) balanceChart() (c chart.Chart, older, newest []stats.Point) {
	const mostPoints = 100 // bounds the reply's size
	last := len(t.Balances) - 1
	first, stride := t.Rounds-last, (last+mostPoints-1)/mostPoints
	line, split := make([]stats.Point, 0, mostPoints+1), 0
	for i := last % stride; i <= last; i += stride {
		if i <= last-max(t.Series.Played, 1) {
			split = len(line)
		}
		line = append(line, chart.At(float64(first+i), float64(t.Balances[i])))
	}
	low, high := chart.Extent(line)
	c = chart.Chart{
		Summary: "Your balance went from " + format.Whole(t.Balances[0]) + " to " + format.Whole(t.Balances[last]),
		X:       chart.CountAxis("Round", first, max(t.Rounds, first+10)),
		Y:       chart.NewAxis("Tokens", max(low.Y-2, 0), high.Y+2, 1),
	}
	return c, line[:split+1], line[split:]
}

// seriesLine sums up many rounds beside what was expected of them.
func (t Table) seriesLine() string {
	s, played := t.Series, "round"
	if t.RuleSet.Overlapping {
		played = "roll"
	}
	if t.HideTheory {
		return strings.TrimSpace(fmt.Sprintf("%s, staking %s: %s. %s", format.Counted(s.Played, played), format.Whole(s.Staked), format.Signed(s.Net), t.earlyStop()))
	}
	return strings.TrimSpace(fmt.Sprintf("%s, staking %s: %s, against %s expected. %s",
		format.Counted(s.Played, played), format.Whole(s.Staked), format.Signed(s.Net), format.SignedDecimal(s.Expected, 1), t.earlyStop()))
}

// earlyStop leaves out what the page already says.
func (t Table) earlyStop() string {
	if t.Series.Stop == t.Barrier {
		return ""
	}
	return t.Series.Stop
}
