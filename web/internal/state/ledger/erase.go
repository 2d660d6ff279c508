package ledger

import (
	"context"
	"database/sql"

	"github.com/longrun-casino/casino/games/table"
)

// Forget leaves a tombstone for a player, withdraws their links, and marks their rounds at some places for
// [Ledger.Erase].
func (l *Ledger) Forget(player table.Player, places []string) error {
	defer l.erasures.Add(1)
	statements := []statement{
		exec(`INSERT OR IGNORE INTO forgotten (player) VALUES (?)`, player[:]), releaseDesigns(player[:]),
	}
	for _, place := range places {
		statements = append(statements,
			exec(`INSERT OR IGNORE INTO erasures (place, player) VALUES (?, ?)`, place, player[:]),
			exec(`DELETE FROM trials WHERE place = ? AND player = ?`, place, player[:]))
	}
	return l.writer.commit(statements...)
}

// Forgotten reports whether a player has a tombstone.
func (l *Ledger) Forgotten(ctx context.Context, player table.Player) (bool, error) {
	return value[bool](ctx, l, `SELECT true FROM forgotten WHERE player = ?`, player[:])
}

// DeleteRoom removes a room and its seats, and marks their rounds for [Ledger.Erase].
func (l *Ledger) DeleteRoom(code string) error {
	defer l.erasures.Add(1)
	return l.writer.commit(
		releaseDesigns([]byte(code)),
		exec(`UPDATE rooms SET deleted = 1, host = iif(host IS NULL, NULL, x''),
			rules = '', settings = '{}', questions = '[]', quote = '' WHERE code = ?`, code),
		exec(`DELETE FROM answers WHERE room = ?`, code),
		exec(`DELETE FROM former_browsers WHERE room = ?`, code),
		exec(`DELETE FROM draws WHERE room = ?`, code),
		exec(`UPDATE rooms SET next = '' WHERE next = ?`, code),
		exec(`INSERT OR IGNORE INTO erasures SELECT room, player FROM seats WHERE room = ?`, code),
		exec(`DELETE FROM seats WHERE room = ?`, code))
}

// Erased receives a value after each call of [Ledger.Erase], when it is time for [Ledger.Purge].
func (l *Ledger) Erased() <-chan struct{} { return l.erased }

// erasedAtOnce is the steps that one transaction deletes, which takes a few milliseconds.
const erasedAtOnce = 1000

// Erase deletes the rounds that are marked, a few at a time between other
// writes. What a crash leaves undone is finished at the next start.
func (l *Ledger) Erase() error {
	defer func() {
		select {
		case l.erased <- struct{}{}:
		default: // a purge is already due
		}
	}()
	type erasure struct {
		place       string
		player      []byte
		first, last int
	}
	marked, err := list(context.Background(), l, func(rows *sql.Rows) (e erasure, err error) {
		err = rows.Scan(&e.place, &e.player, &e.first, &e.last)
		return e, err
	}, `SELECT place, player,
			coalesce((SELECT min(step) FROM steps WHERE place = erasures.place AND player = erasures.player), 0),
			coalesce((SELECT max(step) FROM steps WHERE place = erasures.place AND player = erasures.player), 0)
		FROM erasures`)
	if err != nil {
		return err
	}
	var statements []statement
	steps := 0
	for _, e := range marked {
		for from := e.first; from <= e.last; from += erasedAtOnce {
			const deleteSteps = `DELETE FROM steps WHERE place = ? AND player = ? AND step < ?`
			statements = append(statements, exec(deleteSteps, e.place, e.player, from+erasedAtOnce))
			steps += min(e.last+1-from, erasedAtOnce)
			if steps >= erasedAtOnce {
				if err := l.writer.commitBulk(statements...); err != nil {
					return err
				}
				statements, steps = nil, 0
			}
		}
		statements = append(statements, exec(`DELETE FROM erasures WHERE place = ? AND player = ?`, e.place, e.player))
	}
	if len(statements) == 0 {
		return nil
	}
	return l.writer.commitBulk(statements...)
}
