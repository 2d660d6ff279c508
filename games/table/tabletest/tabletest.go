// Package tabletest sets up tables and ledgers for tests.
package tabletest

import (
	"net/url"
	"testing"

	"github.com/longrun-casino/casino/games/spinner"
	"github.com/longrun-casino/casino/games/table"
)

// Floor lists the adapters without their views.
func Floor(tb testing.TB) table.Floor {
	tb.Helper()
	words := func(rules string) table.Words { return table.Words{Title: rules} }
	floor, err := table.NewFloor(
		table.Listing{Game: "roulette", RuleSets: []string{"classic"}, Adapter: table.ClassicRoulette{}, Words: words},
		table.Listing{Game: "roulette", RuleSets: []string{"american", "european"}, Adapter: table.CasinoRoulette{}, Words: words},
		table.Listing{Game: "slots", RuleSets: []string{"classic", "bell"}, Adapter: table.Slots{}, Words: words},
		table.Listing{Game: "craps", RuleSets: []string{"setpoint", "simple", "standard"}, Adapter: table.PassLine{}, Words: words},
		table.Listing{Game: "craps", RuleSets: []string{"casino"}, Adapter: table.CrapsLayout{}, Words: words},
		table.Listing{Game: "spinner", RuleSets: spinner.Names(), Adapter: table.Spinner{}, Words: words},
	)
	if err != nil {
		tb.Fatal(err)
	}
	return floor
}

// Game returns one game of the floor.
func Game(tb testing.TB, name string) *table.Game {
	tb.Helper()
	game, err := Floor(tb).Find(name)
	if err != nil {
		tb.Fatal(err)
	}
	return game
}

// Form reads fields such as "amount=5&seed=7".
func Form(query string) url.Values {
	form, _ := url.ParseQuery(query)
	return form
}

// Make applies a move that must be accepted.
func Make(tb testing.TB, state table.State, move table.Move) table.Result {
	tb.Helper()
	result, err := move(state)
	if err != nil {
		tb.Fatal(err)
	}
	return result
}

// Sit returns the state after sitting down with some fields.
func Sit(tb testing.TB, game *table.Game, query string) table.State {
	tb.Helper()
	return Make(tb, table.State{}, game.Sit(Form(query))).State
}

// Bet reads the fields of a bet, such as "number=17&times=10".
func Bet(query string) table.BetInput {
	form := Form(query)
	in := table.BetInput{Bet: form.Get("bet"), Number: form.Get("number"), Down: form.Get("down"), Times: form.Get("times")}
	if form.Has("stake") {
		in.Stake = new(form.Get("stake"))
	}
	return in
}
