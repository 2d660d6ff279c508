package ledger

import (
	"context"
	"database/sql"
	"time"

	"github.com/longrun-casino/casino/web/model"
)

// A Room is the terms that a teacher set, and the stage that the lesson is at.
type Room struct {
	model.Terms
	Code                       string
	Lesson, Game, Rules, Stage string
	Opened                     time.Time
	Deleted                    bool
}

// AddRoom records a new room.
func (l *Ledger) AddRoom(r Room) error {
	return l.writer.commit(exec(`INSERT INTO rooms (code, lesson, game, rules, amount, cap, stage, opened) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		r.Code, r.Lesson, r.Game, r.Rules, r.Amount, r.Cap, r.Stage, r.Opened.UnixMicro()))
}

const setStage = `UPDATE rooms SET stage = ? WHERE code = ?`

// SetStage records the stage of a room.
func (l *Ledger) SetStage(code, stage string) error {
	return l.writer.commit(exec(setStage, stage, code))
}

const selectRooms = `SELECT code, lesson, game, rules, amount, cap, stage, opened, deleted FROM rooms `

func scanRoom(rows *sql.Rows) (r Room, err error) {
	var opened int64
	err = rows.Scan(&r.Code, &r.Lesson, &r.Game, &r.Rules, &r.Amount, &r.Cap, &r.Stage, &opened, &r.Deleted)
	r.Opened = time.UnixMicro(opened)
	return r, err
}

// Rooms returns every room that has not been deleted, newest first.
func (l *Ledger) Rooms(ctx context.Context) ([]Room, error) {
	return list(ctx, l, scanRoom, selectRooms+`WHERE NOT deleted ORDER BY opened DESC`)
}

// Room returns the room that has or had a code, if there is one.
func (l *Ledger) Room(ctx context.Context, code string) (_ Room, found bool, _ error) {
	rooms, err := list(ctx, l, scanRoom, selectRooms+`WHERE code = ?`, code)
	if err != nil || len(rooms) == 0 {
		return Room{}, false, err
	}
	return rooms[0], true, nil
}

// OpenRoomOf returns the code of the newest room, not yet closed, in which a
// browser holds a seat, or "".
func (l *Ledger) OpenRoomOf(ctx context.Context, browser model.Player) (code string, err error) {
	err = l.readers.QueryRowContext(ctx, `SELECT coalesce((
		SELECT code FROM seats JOIN rooms ON room = code
		WHERE browser = ? AND stage != 'closed' ORDER BY opened DESC LIMIT 1), '')`, browser[:]).Scan(&code)
	return code, err
}

// SaveSeats adds seats to a room, or updates them.
func (l *Ledger) SaveSeats(code string, seats ...model.Seat) error {
	var statements []statement
	for _, s := range seats {
		statements = append(statements, exec(
			`REPLACE INTO seats (room, player, browser, seat, name, simulated, removed, prediction) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
			code, s.Player[:], s.Browser[:], s.Number, s.Name, s.Simulated, s.Removed, s.Prediction))
	}
	return l.writer.commit(statements...)
}

// Seats returns a room's seats in order.
func (l *Ledger) Seats(ctx context.Context, code string) ([]model.Seat, error) {
	return list(ctx, l, func(rows *sql.Rows) (s model.Seat, err error) {
		var player, browser []byte
		err = rows.Scan(&player, &browser, &s.Number, &s.Name, &s.Simulated, &s.Removed, &s.Prediction)
		copy(s.Player[:], player)
		copy(s.Browser[:], browser)
		return s, err
	}, `SELECT player, browser, seat, name, simulated, removed, prediction FROM seats WHERE room = ? ORDER BY seat`, code)
}
