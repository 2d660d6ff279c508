package ledger

import (
	"context"
	"database/sql"
	"encoding/json"
	"time"

	"github.com/longrun-casino/casino/games/roster"
	"github.com/longrun-casino/casino/games/table"
)

// NextClassID returns an ID that no class has ever had.
func (l *Ledger) NextClassID(ctx context.Context) (int, error) {
	return value[int](ctx, l, `SELECT coalesce(max(id), 0) + 1 FROM classes`)
}

// SaveClass stores a class, new or changed.
func (l *Ledger) SaveClass(class *roster.Class) error {
	return l.writer.commit(exec(`INSERT INTO classes (id, name, students, made, roster) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET name = excluded.name, students = excluded.students, roster = excluded.roster`,
		class.ID, class.Name, len(class.Students), time.Now().UnixMicro(), asJSON(class)))
}

// DeleteClass empties a class's row, which stays so that its ID is never used again.
func (l *Ledger) DeleteClass(id int) error {
	return l.writer.commit(exec(`UPDATE classes SET name = '', students = 0, roster = NULL WHERE id = ?`, id))
}

// Class returns the class with an ID, or nil.
func (l *Ledger) Class(ctx context.Context, id int) (*roster.Class, error) {
	stored, err := value[[]byte](ctx, l, `SELECT roster FROM classes WHERE id = ?`, id)
	if stored == nil {
		return nil, err
	}
	class := &roster.Class{ID: id}
	return class, json.Unmarshal(stored, class)
}

// Classes lists at most so many classes, beginning with the one that was last made or taught. -1 lists them all.
func (l *Ledger) Classes(ctx context.Context, most int) ([]roster.Summary, error) {
	return list(ctx, l, func(rows *sql.Rows) (c roster.Summary, err error) {
		err = rows.Scan(&c.ID, &c.Name, &c.Students)
		return c, err
	}, `SELECT id, name, students FROM classes WHERE name != ''
		ORDER BY max(made, coalesce((SELECT max(opened) FROM rooms WHERE class = id), 0)) DESC LIMIT ?`, most)
}

// TypedName returns the name that was last typed in a browser to join one of a class's rooms, or "".
func (l *Ledger) TypedName(ctx context.Context, browser table.Player, class int) (string, error) {
	return value[string](ctx, l, `SELECT real_name FROM seats JOIN rooms ON room = code
		WHERE browser = ? AND class = ? AND state ->> 'moved' ISNULL
		ORDER BY state ->> 'joined' DESC, opened DESC LIMIT 1`, browser[:], class)
}
