package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"math"
	"time"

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
	RehearsalOf         string
	Host                *table.Player
	Deleted             bool
}

// AddRoom records a new room, with the design that its rules name, if any.
func (l *Ledger) AddRoom(r Room, designJSON string) error {
	var host any
	if r.Host != nil {
		host = r.Host[:]
	}
	return l.writer.commit(append(
		useDesign([]byte(r.Code), "room", Design{r.Rules, designJSON}),
		exec(`INSERT INTO rooms (code, lesson, game, rules, settings, stage, opened, rehearsal_of, host)
			VALUES (?, ?, ?, ?, ?, '', ?, ?, ?)`,
			r.Code, r.Lesson, r.Game, r.Rules, string(r.Settings), r.Opened, r.RehearsalOf, host),
		saveProgress(r.Code, r.Progress, r.Questions))...)
}

// A Change is what one action does to a room. Any part may be left out.
type Change struct {
	Room    *lessons.Room                    // for its progress and the teacher's questions
	Seats   []lessons.Seat                   // new or changed, but without their answers
	Answers map[table.Player]lessons.Answers // by seat
}

// Save records a change in one transaction.
func (l *Ledger) Save(code string, change Change) error {
	statements := saveSeats(code, change.Seats)
	if room := change.Room; room != nil {
		statements = append(statements, saveProgress(code, room.Progress, room.OwnQuestions))
	}
	for player, changes := range change.Answers {
		statements = append(statements, saveAnswers(code, player, changes)...)
	}
	if len(statements) == 0 {
		return nil
	}
	return l.writer.commit(statements...)
}

const progressColumns = `stage, locked, covered, uncovered, next, begun, revealed, closed_at, counts_late,
	last_question, pressed, quote, class`

// progressFields points to what is stored in those columns.
func progressFields(p *lessons.Progress) []any {
	return []any{
		&p.Stage.Name, &p.Locked, &p.Covered, &p.Uncovered, &p.Next, &p.Begun, &p.Revealed, &p.ClosedAt, &p.CountsLate,
		&p.LastQuestion, &p.Pressed, &p.Quote, &p.ClassID,
	}
}

func saveProgress(code string, p lessons.Progress, questions []lessons.OwnQuestion) statement {
	args := append(progressFields(&p), asJSON(append([]lessons.OwnQuestion{}, questions...)), code)
	return exec(`UPDATE rooms SET (`+progressColumns+`, questions) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		WHERE code = ?`, args...)
}

const selectRooms = `SELECT ` + progressColumns + `, questions,
	code, lesson, game, rules, settings, opened, rehearsal_of, host, deleted FROM rooms `

func scanRoom(rows *sql.Rows) (r Room, _ error) {
	var questions, host []byte
	err := rows.Scan(append(progressFields(&r.Progress), &questions,
		&r.Code, &r.Lesson, &r.Game, &r.Rules, &r.Settings, &r.Opened, &r.RehearsalOf, &host, &r.Deleted)...)
	if host != nil {
		r.Host = new(table.Player)
		copy(r.Host[:], host)
	}
	err = cmp.Or(err, json.Unmarshal(questions, &r.Questions))
	return r, err
}

// A RoomFilter picks rooms. The zero value picks them all.
type RoomFilter struct {
	Class    *int  // 0 picks those in no class
	Before   int64 // picks those that were opened earlier
	OnlyOpen bool
	Most     int
}

// Rooms returns some of the teacher's rooms, newest first. It leaves out rehearsals, and rooms that have been deleted.
func (l *Ledger) Rooms(ctx context.Context, f RoomFilter) ([]Room, error) {
	return list(ctx, l, scanRoom, selectRooms+`WHERE NOT deleted AND rehearsal_of = '' AND host IS NULL
		AND class = coalesce(?, class) AND opened < ? AND NOT (? AND stage = ?) ORDER BY opened DESC LIMIT ?`,
		f.Class, cmp.Or(f.Before, math.MaxInt64), f.OnlyOpen, lessons.Closed, cmp.Or(f.Most, -1))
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
func (l *Ledger) OpenRoomOf(ctx context.Context, browser table.Player) (string, error) {
	return value[string](ctx, l, `SELECT code FROM seats JOIN rooms ON room = code
		WHERE browser = ? AND stage != ? ORDER BY opened DESC LIMIT 1`, browser[:], lessons.Closed)
}

// RehearsalOf returns the code of a room's rehearsal, or "" if it has none.
func (l *Ledger) RehearsalOf(ctx context.Context, room string) (string, error) {
	return value[string](ctx, l, `SELECT code FROM rooms WHERE rehearsal_of = ? AND NOT deleted`, room)
}

// UnrevealedRoomOf returns the code of the newest room that has begun and has not shown its answers, in which a browser
// holds a seat that has not been removed, and whose teacher has pressed something since a time. It may be "".
func (l *Ledger) UnrevealedRoomOf(ctx context.Context, browser table.Player, since time.Time) (string, error) {
	return value[string](ctx, l, `SELECT code FROM seats JOIN rooms ON room = code
		WHERE browser = ? AND NOT removed AND begun AND NOT revealed AND pressed > ?
		ORDER BY opened DESC LIMIT 1`, browser[:], since.Unix())
}
