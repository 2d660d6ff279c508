package ledger

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/table"
)

func saveSeats(code string, seats []lessons.Seat) (statements []statement) {
	for _, s := range seats {
		statements = append(statements, exec(`
			REPLACE INTO seats (room, player, browser, seat, name, real_name, simulated, removed, joined_late,
				own_code, teacher_code, teacher_code_expires, state)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			code, s.Player[:], s.Browser[:], s.Number, s.Name, s.RealName, s.Simulated, s.Removed, s.JoinedLate,
			s.OwnCode, s.TeacherCode, s.TeacherCodeExpires, asJSON(s.SeatState)))
	}
	return statements
}

func saveAnswers(code string, player table.Player, changes lessons.Answers) (statements []statement) {
	const insert = `REPLACE INTO answers (room, player, question, answer, late, verdict) VALUES (?, ?, ?, ?, ?, ?)`
	for name, answer := range changes {
		change := exec(`DELETE FROM answers WHERE room = ? AND player = ? AND question = ?`, code, player[:], name)
		if answer.Text != "" {
			change = exec(insert, code, player[:], name, answer.Text, answer.Late, string(answer.Verdict))
		}
		statements = append(statements, change)
	}
	return statements
}

// MoveSeat saves the seats that a move has changed, and records which browser lost its seat.
func (l *Ledger) MoveSeat(code string, from table.Player, seats ...lessons.Seat) error {
	record := exec(`INSERT OR IGNORE INTO former_browsers (room, browser) VALUES (?, ?)`, code, from[:])
	return l.writer.commit(append(saveSeats(code, seats), record)...)
}

// HasLostSeat reports whether a browser's seat in a room was ever moved to another device.
func (l *Ledger) HasLostSeat(ctx context.Context, code string, browser table.Player) (bool, error) {
	return value[bool](ctx, l, `SELECT true FROM former_browsers WHERE room = ? AND browser = ?`, code, browser[:])
}

// Seats returns a room's seats in order, with their answers.
func (l *Ledger) Seats(ctx context.Context, code string) ([]lessons.Seat, error) {
	return list(ctx, l, scanSeat, `
		SELECT player, browser, seat, name, real_name, simulated, removed, joined_late,
			own_code, teacher_code, teacher_code_expires, state,
			(SELECT json_group_object(question, 
					json_object('Text', answer, 'Late', json(iif(late, 'true', 'false')), 'Verdict', verdict))
				FROM answers
				WHERE answers.room = seats.room AND answers.player = seats.player)
		FROM seats WHERE room = ? ORDER BY seat`, code)
}

func scanSeat(rows *sql.Rows) (s lessons.Seat, err error) {
	var player, browser, state, answers []byte
	err = rows.Scan(&player, &browser, &s.Number, &s.Name, &s.RealName, &s.Simulated, &s.Removed, &s.JoinedLate,
		&s.OwnCode, &s.TeacherCode, &s.TeacherCodeExpires, &state, &answers)
	if err != nil {
		return s, err
	}
	copy(s.Player[:], player)
	copy(s.Browser[:], browser)
	if string(answers) != "{}" {
		err = json.Unmarshal(answers, &s.Answers)
	}
	return s, errors.Join(err, json.Unmarshal(state, &s.SeatState))
}
