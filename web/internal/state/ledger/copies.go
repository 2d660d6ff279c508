package ledger

import (
	"cmp"
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/longrun-casino/casino/games/table"
)

// The functions in this file work on database files that no server has open, in any released format.

// Copy writes a whole, owner-only copy of a database, even one that a server is using. The copy takes its name only
// once it is complete. If there are statements, they are run on the copy first.
func Copy(ctx context.Context, path, to string, statements ...string) (err error) {
	partial := to + ".partial"
	defer func() {
		if err != nil {
			_ = os.Remove(partial)
		}
	}()
	file, err := os.OpenFile(partial, os.O_RDWR|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	err = withFile(path, "ro", running(ctx, `VACUUM INTO ?`, partial))
	for i := 0; err == nil && i < len(statements); i++ {
		err = withFile(partial, "rw", running(ctx, statements[i]))
	}
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(partial, to)
}

// withFile lends some work a ledger that has only a connection to the file at path.
func withFile(path, mode string, work func(*Ledger) error) error {
	db, err := connect(path, mode, "secure_delete(1)")
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1)
	return errors.Join(work(&Ledger{readers: db}), db.Close())
}

func running(ctx context.Context, query string, args ...any) func(*Ledger) error {
	return func(l *Ledger) error {
		_, err := l.readers.ExecContext(ctx, query, args...)
		return err
	}
}

// markCopy labels a copy that was made before an upgrade. Older releases ignore the extra table. The copies that they
// made lack it, and belong to the user, so nothing is erased from those.
const markCopy = `CREATE TABLE IF NOT EXISTS follows_erasures (unused)`

// FollowsErasures reports whether the file at path is a copy that must lose whatever is erased from the database.
func FollowsErasures(ctx context.Context, path string) bool {
	return withFile(path, "ro", running(ctx, `SELECT * FROM follows_erasures`)) == nil
}

// Erasures lists what a database has been told to erase.
type Erasures struct {
	Players []table.Player // who asked to be forgotten
	Rooms   []string       // the codes of deleted rooms
	Names   []string       // the seats whose real names have been erased, as in "CODE/3"
}

// ReadErasures returns the erasures of the database at path, which a server may be using.
func ReadErasures(ctx context.Context, path string) (erasures Erasures, _ error) {
	err := withFile(path, "ro", func(l *Ledger) (err error) {
		ids, unread := column[[]byte](ctx, l, `SELECT player FROM forgotten`)
		erasures.Players = make([]table.Player, len(ids))
		for i, id := range ids {
			copy(erasures.Players[i][:], id)
		}
		version, unknown := value[int](ctx, l, `PRAGMA user_version`)
		erasures.Rooms, err = column[string](ctx, l, `SELECT code FROM rooms WHERE deleted`)
		if err = cmp.Or(unread, unknown, err); err == nil && version >= 6 {
			const unnamed = `SELECT room || '/' || seat FROM seats WHERE state ->> 'unnamed'`
			erasures.Names, err = column[string](ctx, l, unnamed)
		}
		return err
	})
	return erasures, err
}

// selectEach is a query whose rows are some texts. A script of several statements can have no parameters.
func selectEach(texts []string) string {
	list := strings.ReplaceAll(asJSON(append([]string{}, texts...)), "'", "''")
	return `(SELECT value FROM json_each('` + list + `'))`
}

// EraseFromCopy applies erasures to the database at path, and leaves no trace of the erased rows in it.
func EraseFromCopy(ctx context.Context, path string, erasures Erasures) error {
	ids := make([]string, len(erasures.Players))
	for i, player := range erasures.Players {
		ids[i] = hex.EncodeToString(player[:])
	}
	players := `SELECT unhex(value) FROM ` + selectEach(ids)
	erasedRooms := `NOT deleted AND code IN ` + selectEach(erasures.Rooms)
	erasedNames := `real_name != '' AND room || '/' || seat IN ` + selectEach(erasures.Names)

	var version, pending int
	err := withFile(path, "ro", func(l *Ledger) (err error) {
		if version, err = value[int](ctx, l, `PRAGMA user_version`); err != nil {
			return err
		}
		due := players + ` EXCEPT SELECT player FROM forgotten UNION ALL SELECT code FROM rooms WHERE ` + erasedRooms
		if version >= 5 {
			due += ` UNION ALL SELECT room FROM seats WHERE ` + erasedNames
		}
		pending, err = value[int](ctx, l, `SELECT count(*) FROM (`+due+`)`)
		return err
	})
	if err != nil || pending == 0 {
		return err
	}
	counts, seats := "trials", "seats"
	if version == 1 {
		counts, seats = "tallies", "students"
	}
	statements := []string{fmt.Sprintf(`BEGIN;
		INSERT OR IGNORE INTO forgotten %[1]s;
		UPDATE rooms SET deleted = 1 WHERE %[2]s;
		DELETE FROM steps WHERE %[5]s;
		DELETE FROM %[3]s WHERE %[5]s;
		DELETE FROM %[4]s WHERE room IN (SELECT code FROM rooms WHERE deleted);
		COMMIT`, players, erasedRooms, counts, seats, erasedRows)}
	if version >= 4 {
		statements = append(statements, `DELETE FROM answers WHERE room IN (SELECT code FROM rooms WHERE deleted)`)
	}
	if version >= 5 { // the settings hold the room's label
		statements = append(statements, `UPDATE rooms SET rules = '', settings = '{}', questions = '[]' WHERE deleted`,
			`DELETE FROM draws WHERE room IN (SELECT code FROM rooms WHERE deleted)`,
			`UPDATE seats SET real_name = '' WHERE `+erasedNames)
	}
	if version >= 6 {
		statements = append(statements, `DELETE FROM design_uses
			WHERE user IN (SELECT player FROM forgotten UNION SELECT CAST(code AS BLOB) FROM rooms WHERE deleted)`)
	}
	// The work is done in a second copy, which then replaces the first, so a crash cannot leave it half done.
	return Copy(ctx, path, path, append(statements, `VACUUM`)...)
}

// erasedRows matches the rows of deleted rooms, and the rows that forgotten players made at the solo tables.
const erasedRows = `place IN (SELECT code FROM rooms WHERE deleted)
	OR player IN (SELECT player FROM forgotten) AND place NOT IN (SELECT code FROM rooms)`
