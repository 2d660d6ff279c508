// Package tabletest sets up tables and ledgers for tests.
package tabletest

import (
	"log/slog"
	"net/url"
	"path/filepath"
	"testing"

	"github.com/longrun-casino/casino/games/spinner"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/table"
	"github.com/longrun-casino/casino/web/model"
)

// Floor lists the adapters without their views.
func Floor(tb testing.TB) table.Floor {
	tb.Helper()
	words := func(rules string) model.Words { return model.Words{Title: rules} }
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
func Make(tb testing.TB, state model.State, move table.Move) table.Result {
	tb.Helper()
	result, err := move(state)
	if err != nil {
		tb.Fatal(err)
	}
	return result
}

// Sit returns the state after sitting down with some fields.
func Sit(tb testing.TB, game *table.Game, query string) model.State {
	tb.Helper()
	return Make(tb, model.State{}, game.Sit(Form(query))).State
}

// Ledger opens an empty ledger for the length of a test.
func Ledger(tb testing.TB) *ledger.Ledger {
	tb.Helper()
	l, err := ledger.Open(tb.Context(), filepath.Join(tb.TempDir(), "casino.db"), slog.Default())
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = l.Close() })
	return l
}
