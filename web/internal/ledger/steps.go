package ledger

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/longrun-casino/casino/web/internal/table"
)

// A Key names one player's seat at one table.
type Key struct {
	Place  string // a game's name, or a room's code
	Player table.Player
}

// An Entry is a round as the ledger holds it.
type Entry struct {
	table.Round
	Key
	Step int
	At   time.Time
}

// Append records a move: the state after it, and the round if it settled one.
// It fails if the step has been recorded before.
func (l *Ledger) Append(key Key, state table.State, round *table.Round) error {
	at := time.Now().UnixMicro()
	if round == nil {
		return l.writer.commit(exec(`INSERT INTO steps (place, player, step, at, state) VALUES (?, ?, ?, ?, ?)`,
			key.Place, key.Player[:], state.Step, at, state.Encode()))
	}
	return l.writer.commit(
		exec(`INSERT INTO steps (place, player, step, at, state, round, rules, number, stake, outcome, net, balance)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			key.Place, key.Player[:], state.Step, at, state.Encode(),
			round.Index, round.Rules, round.Number, round.Stake, round.Outcome, round.Net, round.Balance),
		exec(`INSERT INTO tallies (place, player, rules, number, net, count) VALUES (?, ?, ?, ?, ?, 1)
			ON CONFLICT DO UPDATE SET count = count + 1`,
			key.Place, key.Player[:], round.Rules, round.Number, round.Net/round.Stake),
	)
}

// Latest returns the state after a seat's last step, or the zero state.
func (l *Ledger) Latest(ctx context.Context, key Key) (table.State, error) {
	var data []byte
	err := l.readers.QueryRowContext(ctx,
		`SELECT state FROM steps WHERE place = ? AND player = ? ORDER BY step DESC LIMIT 1`,
		key.Place, key.Player[:]).Scan(&data)
	if errors.Is(err, sql.ErrNoRows) {
		return table.State{}, nil
	}
	if err != nil {
		return table.State{}, err
	}
	return table.Decode(data)
}

const selectRounds = `
	SELECT place, player, step, at, round, rules, number, stake, outcome, net, balance
	FROM steps WHERE round IS NOT NULL AND place = ? `

func scanEntry(rows *sql.Rows) (e Entry, err error) {
	var player []byte
	var at int64
	err = rows.Scan(&e.Place, &player, &e.Step, &at, &e.Index, &e.Rules, &e.Number, &e.Stake, &e.Outcome, &e.Net, &e.Balance)
	copy(e.Player[:], player)
	e.At = time.UnixMicro(at)
	return e, err
}

// RoundsBefore returns up to limit of a seat's rounds below a step, newest first.
func (l *Ledger) RoundsBefore(ctx context.Context, key Key, step, limit int) ([]Entry, error) {
	return list(ctx, l, scanEntry, selectRounds+`AND player = ? AND step < ? ORDER BY step DESC LIMIT ?`,
		key.Place, key.Player[:], step, limit)
}

// A Tally counts a player's rounds on one number that had one net per token.
type Tally struct {
	Number, Net, Count int
}

// Tallies returns how a seat's rounds under one rule set have gone.
func (l *Ledger) Tallies(ctx context.Context, key Key, rules string) ([]Tally, error) {
	return list(ctx, l, func(rows *sql.Rows) (t Tally, err error) {
		err = rows.Scan(&t.Number, &t.Net, &t.Count)
		return t, err
	}, `SELECT number, net, count FROM tallies WHERE place = ? AND player = ? AND rules = ?`, key.Place, key.Player[:], rules)
}

// Forget erases a player's solo rounds and leaves a tombstone. Their rounds in
// rooms stay.
func (l *Ledger) Forget(player table.Player) error {
	statements := []statement{exec(`INSERT OR IGNORE INTO forgotten (player) VALUES (?)`, player[:])}
	for _, game := range table.Games() {
		statements = append(statements,
			exec(`DELETE FROM steps WHERE place = ? AND player = ?`, game.Name(), player[:]),
			exec(`DELETE FROM tallies WHERE place = ? AND player = ?`, game.Name(), player[:]))
	}
	return l.writer.commit(statements...)
}

// Forgotten reports whether a player has a tombstone.
func (l *Ledger) Forgotten(ctx context.Context, player table.Player) (forgotten bool, err error) {
	err = l.readers.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM forgotten WHERE player = ?)`, player[:]).Scan(&forgotten)
	return forgotten, err
}
