package ledger

import (
	"context"
	"database/sql"
	"encoding/json"

	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/table"
)

// A Room is the stored row of a room.
type Room struct {
	// Progress has only the name of its stage. The rest of the stage is known to the lesson.
	lessons.Progress
	Code                string
	Lesson, Game, Rules string
	Settings            []byte // see [lessons.Store]
	Questions           []lessons.OwnQuestion
	Opened              int64 // in Unix microseconds
	Deleted             bool
}

// AddRoom records a new room.
func (l *Ledger) AddRoom(r Room) error {
	return l.writer.commit(exec(
		`INSERT INTO rooms (code, lesson, game, rules, settings, stage, questions, opened)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		r.Code, r.Lesson, r.Game, r.Rules, string(r.Settings), r.Stage.Name, questionsJSON(r.Questions), r.Opened))
}

func setProgress(code string, p lessons.Progress) statement {
	return exec(
		`UPDATE rooms SET stage = ?, locked = ?, covered = ?, uncovered = ?, next = ?, revealed = ?, pressed = ?
		WHERE code = ?`,
		p.Stage.Name, p.Locked, p.Covered, p.Uncovered, p.Next, p.Revealed, p.Pressed, code)
}

// SetProgress records how far a room has come.
func (l *Ledger) SetProgress(code string, p lessons.Progress) error {
	return l.writer.commit(setProgress(code, p))
}

func questionsJSON(questions []lessons.OwnQuestion) string {
	text, _ := json.Marshal(append([]lessons.OwnQuestion{}, questions...)) // strings and finite numbers cannot fail
	return string(text)
}

func setQuestions(code string, questions []lessons.OwnQuestion) statement {
	return exec(`UPDATE rooms SET questions = ? WHERE code = ?`, questionsJSON(questions), code)
}

// SetQuestions records the teacher's own questions. It deletes every answer to the one named by dropped, if any.
func (l *Ledger) SetQuestions(code string, questions []lessons.OwnQuestion, dropped string) error {
	return l.writer.commit(
		setQuestions(code, questions),
		exec(`DELETE FROM answers WHERE room = ? AND question = ?`, code, dropped))
}

const selectRooms = `SELECT code, lesson, game, rules, settings,
	stage, locked, covered, uncovered, next, revealed, pressed, questions, opened, deleted FROM rooms `

func scanRoom(rows *sql.Rows) (r Room, err error) {
	var questions []byte
	err = rows.Scan(&r.Code, &r.Lesson, &r.Game, &r.Rules, &r.Settings,
		&r.Stage.Name, &r.Locked, &r.Covered, &r.Uncovered, &r.Next, &r.Revealed, &r.Pressed,
		&questions, &r.Opened, &r.Deleted)
	if err != nil {
		return r, err
	}
	err = json.Unmarshal(questions, &r.Questions)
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

// OpenRoomOf returns the code of the newest room that is not closed and in which a browser holds a seat, or "".
func (l *Ledger) OpenRoomOf(ctx context.Context, browser table.Player) (code string, err error) {
	err = l.readers.QueryRowContext(ctx, `SELECT coalesce((
		SELECT code FROM seats JOIN rooms ON room = code
		WHERE browser = ? AND stage != ? ORDER BY opened DESC LIMIT 1), '')`, browser[:], lessons.Closed).Scan(&code)
	return code, err
}

// UnrevealedRoomsOf returns the rooms that have not shown their answers, in which a browser holds a seat that has not
// been removed, and whose teacher has pressed something since a time in Unix seconds. The newest comes first.
func (l *Ledger) UnrevealedRoomsOf(ctx context.Context, browser table.Player, pressedSince int64) ([]Room, error) {
	return list(ctx, l, scanRoom, selectRooms+`
		WHERE code IN (SELECT room FROM seats WHERE browser = ? AND NOT removed) AND NOT revealed AND pressed > ?
		ORDER BY opened DESC`, browser[:], pressedSince)
}
