package ledger

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"time"

	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/model"
)

// A Room is the terms that a teacher set, and how far the lesson has come.
type Room struct {
	model.Terms
	model.Progress
	Secrets
	Code                string
	Lesson, Game, Rules string
	Opened              time.Time
	Deleted             bool
}

// Secrets are the terms that students must not learn.
type Secrets struct {
	Seed  *int   // nil for unpredictable draws
	Bias  string // the pocket that is twice as likely, "none", or "" where nobody asks
	Drawn bool   // that was left to chance
}

// AddRoom records a new room.
func (l *Ledger) AddRoom(r Room) error {
	return l.writer.commit(exec(`
		INSERT INTO rooms (code, lesson, game, rules, amount, cap, bet, versus, max_stake, goal,
			outside_only, standout_count, seed, bias, drawn, stage, opened)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		r.Code, r.Lesson, r.Game, r.Rules, r.Amount, r.Cap, r.Bet.String(), r.Versus.String(), r.MaxStake, r.Goal,
		r.OutsideOnly, r.StandoutCount, r.Seed, r.Bias, r.Drawn, r.Stage.String(), r.Opened.UnixMicro()))
}

func setProgress(code string, p model.Progress) statement {
	return exec(
		`UPDATE rooms SET stage = ?, locked = ?, covered = ?, uncovered = ?, next = ?, fixed_seats = ? WHERE code = ?`,
		p.Stage.String(), p.Locked, p.Covered, p.Uncovered, p.Next, p.FixedSeats, code)
}

// SetProgress records how far a room has come.
func (l *Ledger) SetProgress(code string, p model.Progress) error {
	return l.writer.commit(setProgress(code, p))
}

const selectRooms = `SELECT code, lesson, game, rules, amount, cap, bet, versus, max_stake, goal, seed, bias, drawn,
	outside_only, standout_count, fixed_seats, stage, locked, covered, uncovered, next, opened, deleted FROM rooms `

func scanRoom(rows *sql.Rows) (r Room, err error) {
	var opened int64
	var bet, versus, stage string
	if err := rows.Scan(&r.Code, &r.Lesson, &r.Game, &r.Rules, &r.Amount, &r.Cap, &bet, &versus, &r.MaxStake, &r.Goal, &r.Seed, &r.Bias, &r.Drawn,
		&r.OutsideOnly, &r.StandoutCount, &r.FixedSeats, &stage, &r.Locked, &r.Covered, &r.Uncovered, &r.Next, &opened, &r.Deleted); err != nil {
		return r, err
	}
	if r.Opened, r.Stage = time.UnixMicro(opened), model.Stage(slices.Index(model.StageNames(), stage)); r.Stage < 0 {
		return r, fmt.Errorf("room %s is at the unknown stage %s", r.Code, stage)
	}
	if r.Bet, err = storedSlip(bet); err == nil {
		r.Versus, err = storedSlip(versus)
	}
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
func (l *Ledger) OpenRoomOf(ctx context.Context, browser table.Player) (code string, err error) {
	err = l.readers.QueryRowContext(ctx, `SELECT coalesce((
		SELECT code FROM seats JOIN rooms ON room = code
		WHERE browser = ? AND stage != 'closed' ORDER BY opened DESC LIMIT 1), '')`, browser[:]).Scan(&code)
	return code, err
}

// SaveSeats adds seats to a room, or updates them.
func (l *Ledger) SaveSeats(code string, seats ...model.Seat) error {
	return l.writer.commit(saveSeats(code, seats)...)
}

func saveSeats(code string, seats []model.Seat) (statements []statement) {
	for _, s := range seats {
		statements = append(statements, exec(`
			REPLACE INTO seats (room, player, browser, seat, name, simulated, removed, prediction, vote,
				own_code, teacher_code, teacher_code_expires)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			code, s.Player[:], s.Browser[:], s.Number, s.Name, s.Simulated, s.Removed, s.Prediction, s.Vote,
			s.OwnCode, s.TeacherCode, s.TeacherCodeExpires))
	}
	return statements
}

// MoveSeat saves the seats that a move has changed, and records which browser lost its seat.
func (l *Ledger) MoveSeat(code string, from table.Player, seats ...model.Seat) error {
	record := exec(`INSERT OR IGNORE INTO former_browsers (room, browser) VALUES (?, ?)`, code, from[:])
	return l.writer.commit(append(saveSeats(code, seats), record)...)
}

// HasLostSeat reports whether a browser's seat in a room was ever moved to another device.
func (l *Ledger) HasLostSeat(ctx context.Context, code string, browser table.Player) (lost bool, err error) {
	const query = `SELECT EXISTS (SELECT 1 FROM former_browsers WHERE room = ? AND browser = ?)`
	err = l.readers.QueryRowContext(ctx, query, code, browser[:]).Scan(&lost)
	return lost, err
}

// Seats returns a room's seats in order.
func (l *Ledger) Seats(ctx context.Context, code string) ([]model.Seat, error) {
	scan := func(rows *sql.Rows) (s model.Seat, err error) {
		var player, browser []byte
		err = rows.Scan(&player, &browser, &s.Number, &s.Name, &s.Simulated, &s.Removed, &s.Prediction, &s.Vote,
			&s.OwnCode, &s.TeacherCode, &s.TeacherCodeExpires)
		copy(s.Player[:], player)
		copy(s.Browser[:], browser)
		return s, err
	}
	return list(ctx, l, scan, `
		SELECT player, browser, seat, name, simulated, removed, prediction, vote,
			own_code, teacher_code, teacher_code_expires
		FROM seats WHERE room = ? ORDER BY seat`, code)
}
