package ledger

import (
	"context"
	"database/sql"
	"strings"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/table"
)

// A Key names one player's steps at one table.
type Key struct {
	Place  string // a game's name, or a room's code
	Player table.Player
}

// An Entry is a round as the ledger holds it.
type Entry struct {
	table.Round
	Place string
	At    time.Time
}

// Append records a move in one transaction. It fails if any of the move's steps has been recorded before.
func (l *Ledger) Append(key Key, result table.Result) error {
	if len(result.Rounds) > 1 {
		return l.writer.commitBulk(recordMove(key, result)...)
	}
	return l.writer.commit(recordMove(key, result)...)
}

func recordMove(key Key, result table.Result) []statement {
	const (
		insertRound = `INSERT INTO steps (place, player, step, at, state, round, rules, slip, outcome, net, balance)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`
		insertState = `INSERT INTO steps (place, player, step, at, state) VALUES (?, ?, ?, ?, ?)`
		setFee      = `UPDATE steps SET fee = ? WHERE place = ? AND player = ? AND step = ? AND round IS NOT NULL`
		countTrials = `INSERT INTO trials (place, player, rules, slip, net, count) VALUES (?, ?, ?, ?, ?, ?)
			ON CONFLICT DO UPDATE SET count = count + excluded.count`
	)
	place, player := key.Place, key.Player[:]
	at := time.Now().UnixMicro()
	last := result.State.Step
	// The state is stored with the last step. If that step is not a round, it gets a row of its own.
	state := table.Encode(result.State)
	// A fee is stored with the move's last round, or with the previous step if the move has no rounds.
	feeStep := last - 1

	statements := make([]statement, 0, len(result.Rounds)+len(result.Trials)+1)
	for _, round := range result.Rounds {
		var stored any
		feeStep = round.Step
		if round.Step == last {
			stored = state
			state = nil
		}
		statements = append(statements, exec(insertRound, place, player, round.Step, at, stored,
			round.Index, round.Rules, round.Slip.String(), strings.Join(round.Outcome, "|"), round.Net, round.Balance))
	}
	if state != nil {
		statements = append(statements, exec(insertState, place, player, last, at, state))
	}
	if result.Fee != 0 {
		statements = append(statements, exec(setFee, result.Fee, place, player, feeStep))
	}
	for trial, count := range result.Trials {
		statements = append(statements, exec(countTrials, place, player, trial.Rules, trial.Slip, trial.Net, count))
		statements = append(statements, useDesign(player, "rounds", Design{Digest: trial.Rules})...)
	}
	if rules := result.State.Rules; result.State.Began == last { // a new sitting takes the place of the last one
		const release = `DELETE FROM design_uses WHERE user = ? AND use = ? AND digest != ?`
		statements = append(statements, exec(release, player, place, rules))
		statements = append(statements, useDesign(player, place, Design{rules, result.Design})...)
	}
	return statements
}

// Latest returns the stored state after a player's last step, or nothing.
func (l *Ledger) Latest(ctx context.Context, key Key) ([]byte, error) {
	const query = `SELECT state FROM steps WHERE place = ? AND player = ? ORDER BY step DESC LIMIT 1`
	return value[[]byte](ctx, l, query, key.Place, key.Player[:])
}

const selectRounds = `
	SELECT place, step, at, round, rules, slip, outcome, net, balance, coalesce(fee, 0)
	FROM steps WHERE round IS NOT NULL AND place = ? AND player = ? `

func scanEntry(rows *sql.Rows) (e Entry, err error) {
	var at int64
	var slip, outcome string
	err = rows.Scan(&e.Place, &e.Step, &at, &e.Index, &e.Rules, &slip, &outcome, &e.Net, &e.Balance, &e.Fee)
	if err != nil {
		return e, err
	}
	e.At = time.UnixMicro(at)
	e.Outcome = strings.Split(outcome, "|")
	e.Slip, err = games.ParseStoredSlip(slip)
	return e, err
}

// RoundsBefore returns up to limit of a player's rounds below a step, newest first.
func (l *Ledger) RoundsBefore(ctx context.Context, key Key, step, limit int) ([]Entry, error) {
	const query = selectRounds + `AND step < ? ORDER BY step DESC LIMIT ?`
	return list(ctx, l, scanEntry, query, key.Place, key.Player[:], step, limit)
}

// Trials counts how often a player has had each net result on the given slips. The slips must be in their lowest terms,
// which means that their stakes have no common factor.
func (l *Ledger) Trials(ctx context.Context, key Key, rules string, slips []string) (map[table.Trial]int, error) {
	trials := map[table.Trial]int{}
	return trials, l.each(ctx, func(rows *sql.Rows) error {
		trial := table.Trial{Rules: rules}
		var count int
		err := rows.Scan(&trial.Slip, &trial.Net, &count)
		trials[trial] = count
		return err
	}, `SELECT slip, net, count FROM trials WHERE place = ? AND player = ? AND rules = ?
		AND slip IN (SELECT value FROM json_each(?))`,
		key.Place, key.Player[:], rules, asJSON(slips))
}
