package ledger

import (
	"context"
	"database/sql"
	"time"

	"github.com/longrun-casino/casino/web/internal/table"
)

// A Room is the terms that a teacher set, and the stage that the lesson is at.
type Room struct {
	Code   string
	Game   string
	Rules  string
	Amount int
	Cap    int // each student's rounds; 0 for no cap
	Stage  string
	Opened time.Time
}

// A Student is a seat in a room.
type Student struct {
	Player     table.Player
	Seat       int
	Name       string
	Simulated  bool
	Removed    bool
	Prediction string // yes, no, or empty
}

// CodeUsed reports whether any room, even a deleted one, has had a code.
func (l *Ledger) CodeUsed(ctx context.Context, code string) (used bool, err error) {
	err = l.readers.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM rooms WHERE code = ?)`, code).Scan(&used)
	return used, err
}

// AddRoom records a new room.
func (l *Ledger) AddRoom(r Room) error {
	return l.writer.commit(exec(`INSERT INTO rooms (code, game, rules, amount, cap, stage, opened) VALUES (?, ?, ?, ?, ?, ?, ?)`,
		r.Code, r.Game, r.Rules, r.Amount, r.Cap, r.Stage, r.Opened.UnixMicro()))
}

// SetStage records the stage of a room.
func (l *Ledger) SetStage(code, stage string) error {
	return l.writer.commit(exec(`UPDATE rooms SET stage = ? WHERE code = ?`, stage, code))
}

// DeleteRoom erases a room's students and rounds.
func (l *Ledger) DeleteRoom(code string) error {
	return l.writer.commit(
		exec(`UPDATE rooms SET deleted = 1 WHERE code = ?`, code),
		exec(`DELETE FROM students WHERE room = ?`, code),
		exec(`DELETE FROM steps WHERE place = ?`, code),
		exec(`DELETE FROM tallies WHERE place = ?`, code))
}

const selectRooms = `SELECT code, game, rules, amount, cap, stage, opened FROM rooms WHERE NOT deleted `

func scanRoom(rows *sql.Rows) (r Room, err error) {
	var opened int64
	err = rows.Scan(&r.Code, &r.Game, &r.Rules, &r.Amount, &r.Cap, &r.Stage, &opened)
	r.Opened = time.UnixMicro(opened)
	return r, err
}

// Rooms returns every room, newest first.
func (l *Ledger) Rooms(ctx context.Context) ([]Room, error) {
	return list(ctx, l, scanRoom, selectRooms+`ORDER BY opened DESC`)
}

// Room returns the room with a code, if there is one.
func (l *Ledger) Room(ctx context.Context, code string) (_ Room, found bool, _ error) {
	rooms, err := list(ctx, l, scanRoom, selectRooms+`AND code = ?`, code)
	if err != nil || len(rooms) == 0 {
		return Room{}, false, err
	}
	return rooms[0], true, nil
}

// OpenRoomOf returns the code of the newest room, not yet closed, in which a
// player has a seat, or "".
func (l *Ledger) OpenRoomOf(ctx context.Context, player table.Player) (code string, err error) {
	err = l.readers.QueryRowContext(ctx, `SELECT coalesce((
		SELECT code FROM rooms CROSS JOIN students ON room = code AND player = ?
		WHERE stage != 'closed' ORDER BY opened DESC LIMIT 1), '')`, player[:]).Scan(&code)
	return code, err
}

// DeleteSimulated erases a room's simulated students and their rounds.
func (l *Ledger) DeleteSimulated(code string) error {
	const simulated = `place = ?1 AND player IN (SELECT player FROM students WHERE room = ?1 AND simulated)`
	return l.writer.commit(
		exec(`DELETE FROM steps WHERE `+simulated, code),
		exec(`DELETE FROM tallies WHERE `+simulated, code),
		exec(`DELETE FROM students WHERE room = ? AND simulated`, code))
}

// SaveStudents adds seats to a room, or updates them.
func (l *Ledger) SaveStudents(code string, students ...Student) error {
	var statements []statement
	for _, s := range students {
		statements = append(statements, exec(
			`REPLACE INTO students (room, player, seat, name, simulated, removed, prediction) VALUES (?, ?, ?, ?, ?, ?, ?)`,
			code, s.Player[:], s.Seat, s.Name, s.Simulated, s.Removed, s.Prediction))
	}
	return l.writer.commit(statements...)
}

// Students returns a room's seats in order.
func (l *Ledger) Students(ctx context.Context, code string) ([]Student, error) {
	return list(ctx, l, func(rows *sql.Rows) (s Student, err error) {
		var player []byte
		err = rows.Scan(&player, &s.Seat, &s.Name, &s.Simulated, &s.Removed, &s.Prediction)
		copy(s.Player[:], player)
		return s, err
	}, `SELECT player, seat, name, simulated, removed, prediction FROM students WHERE room = ? ORDER BY seat`, code)
}

// ReplayRoom passes every round of a room to visit, in the order played.
func (l *Ledger) ReplayRoom(ctx context.Context, code string, visit func(Entry)) error {
	return l.each(ctx, func(rows *sql.Rows) error {
		entry, err := scanEntry(rows)
		if err == nil {
			visit(entry)
		}
		return err
	}, selectRounds+`ORDER BY at, step`, code)
}
