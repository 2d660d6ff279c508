package ledger_test

import (
	"errors"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/table"
)

// Writes that arrive together share a transaction, so the duplicates must fail without sinking the rest.
func TestEachStepIsRecordedOnce(t *testing.T) {
	l, err := ledger.Open(t.Context(), filepath.Join(t.TempDir(), "casino.db"))
	if err != nil {
		t.Fatal(err)
	}
	key := ledger.Key{Place: "craps", Player: table.NewPlayer()}
	var group sync.WaitGroup
	var saved atomic.Int64
	for i := range 100 {
		group.Go(func() {
			if l.Append(key, table.State{Step: 1 + i%20}, &table.Round{Stake: 3, Net: -3}) == nil {
				saved.Add(1)
			}
		})
	}
	group.Wait()
	tallies, err := l.Tallies(t.Context(), key, "")
	if err != nil || saved.Load() != 20 || len(tallies) != 1 || tallies[0] != (ledger.Tally{Net: -1, Count: 20}) {
		t.Errorf("%v: %d saved, with tallies %v", err, saved.Load(), tallies)
	}
	if err := errors.Join(l.Close(), l.Append(key, table.State{Step: 21}, nil)); !errors.Is(err, ledger.ErrNotSaved) {
		t.Errorf("writing after closing: %v", err)
	}
}
