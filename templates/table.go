package templates

import (
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
)

// A Table is one player's view of one game, alone or in a room.
type Table struct {
	Game catalog.Game
	Path string // of the page; posts go to paths under it
	Step int

	Seated, Ended bool
	Rules         string
	Brought       int
	Balance       int
	SittingNet    int
	Rounds        int
	Seeded        bool
	Seed          int

	Number, Stake int // the latest bet
	Draws         []byte
	Net           int
	Open          bool
	Bank, Point   int

	Balances []int // oldest first, ending with the current one
	Recent   []Round

	Fresh                    bool // the draws were just made, and are to be played out
	BalanceBefore, NetBefore int  // what to show until they have been

	Debug bool
	Form  Form

	InRoom     bool
	Cap        int
	Barrier    string // why a student cannot bet now
	Watch      string // the board's path, for a student who has finished while the class plays on
	HideTheory bool
}

// A Round is a settled bet.
type Round struct {
	Index   int
	Rules   string
	Number  int
	Stake   int
	Outcome string
	Net     int
	Balance int
}

// A look is all that differs between the games' pages.
type look interface {
	blurb() string
	verb() string                               // on the play button
	sprite() templ.Component                    // drawings that the stage refers to, sent once
	stage(Table) templ.Component                // the wheel, reels or dice
	control(Table) templ.Component              // how the bet is chosen
	explain(Table) string                       // the latest result, or what to do first
	chip(rules, outcome string) templ.Component // a past result, in little room
	litRow(Table) int                           // of the pay table, or -1
	pays(t Table, lit int) templ.Component
	about(Table) templ.Component
	leave(Table) string // on the button, with what it costs
	farewell(Table) (balance int, words string)
	analysis(Odds) templ.Component // the game's own part of its odds page
	suits() string                 // which lesson the game is good for
}

func lookOf(game catalog.Game) look {
	switch game.Name() {
	case "roulette":
		return rouletteLook{}
	case "slots":
		return slotsLook{}
	case "craps":
		return crapsLook{}
	}
	panic("no look for " + game.Name())
}

func (t Table) look() look    { return lookOf(t.Game) }
func (t Table) drawn() bool   { return len(t.Draws) > 0 }
func (t Table) canPlay() bool { return t.Seated && t.Barrier == "" }

// inSitting is true while seated, and just after the bet that ended a sitting.
func (t Table) inSitting() bool { return t.Seated || t.drawn() }

func (t Table) action() string {
	if t.Seated || t.InRoom {
		return t.Path + "/play"
	}
	return t.Path + "/sit"
}

// odds are those of the latest bet. The rules and the number were checked when
// they were chosen.
func (t Table) odds() games.Odds {
	odds, _ := t.Game.Odds(t.Rules, t.Number)
	return odds
}

func (t Table) oddsPath() string { return oddsPath(t.Game, t.Rules, t.Number) }

func oddsPath(game catalog.Game, rules string, number int) string {
	if game.Numbered() {
		return "/odds/" + game.Name() + "?number=" + strconv.Itoa(number)
	}
	return "/odds/" + game.Name() + "?rules=" + rules
}

func (t Table) edge() string { return percent(float(t.odds().HouseEdge()), 2) }

func (t Table) edgeLabel() string {
	if t.Game.Numbered() {
		return "House edge on " + strconv.Itoa(t.Number)
	}
	return "House edge"
}

func (t Table) prefilledAmount() string {
	if t.Brought == 0 {
		return "100"
	}
	return strconv.Itoa(min(t.Brought, games.Amounts().Max))
}

// shortOutcome fits an outcome on a chip: a craps game shows its last roll.
func shortOutcome(outcome string) string {
	if strings.Contains(outcome, "+") {
		return outcome[strings.LastIndex(outcome, "|")+1:]
	}
	return spacedOutcome(outcome)
}

func spacedOutcome(outcome string) string { return strings.ReplaceAll(outcome, "|", " ") }

// balanceChart splits off the newest stretch, which must wait for the draws to be played out.
func (t Table) balanceChart() (c chart, older, newest []point) {
	first := t.Rounds + 1 - len(t.Balances)
	line := make([]point, len(t.Balances))
	for i, balance := range t.Balances {
		line[i] = point{float64(first + i), float64(balance)}
	}
	low, high := extent(line)
	c = chart{
		summary: "Your balance went from " + whole(t.Balances[0]) + " to " + whole(last(t.Balances)),
		x:       countAxis("Round", first, max(t.Rounds, first+10)),
		y:       newAxis("Tokens", max(low.y-2, 0), high.y+2, 1),
	}
	return c, line[:len(line)-1], line[len(line)-2:]
}
