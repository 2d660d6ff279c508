package ledger

import (
	"context"
	"database/sql"
	"iter"
	"math"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/table"
)

// A Cursor holds, for each place, the last step already read. Reading resumes
// from it at the cost of an index lookup, however long the history.
type Cursor map[string]int

// rowsPerRead is how many rows one query reads. Short queries stop a slow download from holding a connection, or the
// write-ahead log, open.
const rowsPerRead = 200

// NewestFirst yields a player's rounds at some places, going back in time.
func (l *Ledger) NewestFirst(
	ctx context.Context,
	player table.Player,
	places []string,
	from Cursor,
) iter.Seq2[Entry, error] {
	return merge(places, -1, func(place string, last *Entry) ([]Entry, error) {
		step, resumed := from[place]
		if last != nil {
			step = last.Step
		} else if !resumed {
			step = math.MaxInt
		}
		return l.RoundsBefore(ctx, Key{place, player}, step, rowsPerRead)
	})
}

// OldestFirst yields all of a player's rounds at some places, in the order played.
func (l *Ledger) OldestFirst(ctx context.Context, player table.Player, places ...string) iter.Seq2[Entry, error] {
	return merge(places, +1, func(place string, last *Entry) ([]Entry, error) {
		step := 0
		if last != nil {
			step = last.Step
		}
		return list(ctx, l, scanEntry, selectRounds+`AND step > ? ORDER BY step LIMIT ?`,
			place, player[:], step, rowsPerRead)
	})
}

// merge interleaves the rounds of several places by time: oldest first if direction is +1, and newest first if it is
// -1. Each place keeps its order of steps even if the clock was once set back. read returns the rounds that follow last
// at a place, or the first ones if last is nil.
func merge(
	places []string,
	direction int,
	read func(place string, last *Entry) ([]Entry, error),
) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		pending := make([][]Entry, len(places))
		refill := func(i int, last *Entry) bool {
			var err error
			pending[i], err = read(places[i], last)
			if err != nil {
				yield(Entry{}, err)
			}
			return err == nil
		}
		for i := range places {
			if !refill(i, nil) {
				return
			}
		}
		for {
			next := -1
			for i, entries := range pending {
				if len(entries) > 0 && (next < 0 || direction*entries[0].At.Compare(pending[next][0].At) < 0) {
					next = i
				}
			}
			if next < 0 {
				return
			}
			entry := pending[next][0]
			pending[next] = pending[next][1:]
			if !yield(entry, nil) {
				return
			}
			if len(pending[next]) == 0 && !refill(next, &entry) {
				return
			}
		}
	}
}

// Stakes is a quicker [Ledger.OldestFirst] for adding rounds up, between two steps. It leaves out their outcomes,
// numbers and balances.
func (l *Ledger) Stakes(
	ctx context.Context,
	player table.Player,
	places []string,
	after, last int,
) iter.Seq2[Entry, error] {
	const rowsPerRead = 2_000
	slips := map[string]games.Slip{}
	return merge(places, +1, func(place string, before *Entry) ([]Entry, error) {
		from := after
		if before != nil {
			from = before.Step
		}
		return list(ctx, l, func(rows *sql.Rows) (e Entry, err error) {
			var at int64
			var slip string
			err = rows.Scan(&e.Step, &at, &e.Rules, &slip, &e.Net, &e.Fee)
			if err == nil && slips[slip] == nil {
				slips[slip], err = games.ParseStoredSlip(slip)
			}
			e.Place, e.At, e.Slip = place, time.UnixMicro(at), slips[slip]
			return e, err
		}, `SELECT step, at, rules, slip, net, coalesce(fee, 0) FROM steps
			WHERE round IS NOT NULL AND place = ? AND player = ? AND step > ? AND step <= ? ORDER BY step LIMIT ?`,
			place, player[:], from, last, rowsPerRead)
	})
}

// Account adds up a player's rounds at one place, after one step and up to another, inclusive.
func (l *Ledger) Account(ctx context.Context, key Key, rules *table.Rules, after, last int) (*table.Account, error) {
	account := new(table.Account)
	for entry, err := range l.Stakes(ctx, key.Player, []string{key.Place}, after, last) {
		if err != nil {
			return nil, err
		}
		account.Add(rules, entry.Round)
	}
	return account, nil
}
