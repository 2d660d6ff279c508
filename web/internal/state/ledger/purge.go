package ledger

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"slices"
)

// ErrLogInUse means that a purge could not empty the write-ahead log, because another program is reading it. A backup
// does that for a few seconds.
var ErrLogInUse = errors.New("another program is reading the database")

// Purge removes every trace of deleted rows from the database's files, while the ledger stays in use.
//
// SQLite's secure_delete overwrites a row where it is when it is deleted, but two kinds of copy remain. A row that was
// moved to another page earlier may have left a copy in the unused middle of its old page. And the write-ahead log
// holds earlier versions of whole pages. VACUUM would remove both, but it would stop all bets for seconds.
func (l *Ledger) Purge(ctx context.Context) error {
	const pagesAtOnce = 256 // 1 MB, which holds up other writes for a few milliseconds
	pages, err := value[int](ctx, l, `PRAGMA page_count`)
	if err != nil {
		return err
	}
	for first := 1; first <= pages; first += pagesAtOnce {
		stale, err := l.pagesWithLeftovers(ctx, first, first+pagesAtOnce-1)
		if err == nil && len(stale) > 0 {
			err = l.writer.runExclusive(func() error { return l.writer.clearLeftovers(stale) })
		}
		if err != nil {
			return err
		}
	}
	return l.writer.runExclusive(l.writer.emptyLog)
}

// pagesWithLeftovers returns the numbers of the pages in a range whose unused space is not all zeros.
func (l *Ledger) pagesWithLeftovers(ctx context.Context, first, last int) (stale []int, _ error) {
	const query = `
		WITH RECURSIVE wanted (n) AS (SELECT ? UNION ALL SELECT n + 1 FROM wanted WHERE n < ?)
		SELECT pgno, data FROM wanted CROSS JOIN sqlite_dbpage ON pgno = n`
	err := l.each(ctx, func(rows *sql.Rows) error {
		var number int
		var page sql.RawBytes
		err := rows.Scan(&number, &page)
		if slices.ContainsFunc(unusedSpace(page), func(b byte) bool { return b != 0 }) {
			stale = append(stale, number)
		}
		return err
	}, query, first, last)
	return stale, err
}

// unusedSpace returns the part of a b-tree page between its cell pointers and its cells, which SQLite never reads. It
// returns nothing for any other page. The layout is in section 1.6 of https://www.sqlite.org/fileformat.html.
func unusedSpace(page []byte) []byte {
	if len(page) < 512 {
		return nil
	}
	// Overflow and freelist pages begin with a page number, whose first byte is 0 or 1 in any file under 128 GB. The
	// first page, which holds only the schema, begins with "S".
	var headerSize int
	switch page[0] {
	case 0x02, 0x05: // interior
		headerSize = 12
	case 0x0a, 0x0d: // leaf
		headerSize = 8
	default:
		return nil
	}
	cells, contentStart := int(binary.BigEndian.Uint16(page[3:])), int(binary.BigEndian.Uint16(page[5:]))
	pointersEnd := headerSize + 2*cells
	if pointersEnd > contentStart || contentStart > len(page) {
		return nil
	}
	return page[pointersEnd:contentStart]
}

// clearLeftovers zeroes the unused space of some pages. It reads each again, since it may have changed meanwhile.
func (w *writer) clearLeftovers(pages []int) error {
	return w.inTransaction(func() error {
		for _, number := range pages {
			var page []byte
			row := w.conn.QueryRowContext(context.Background(), `SELECT data FROM sqlite_dbpage WHERE pgno = ?`, number)
			if err := row.Scan(&page); err != nil {
				return err
			}
			clear(unusedSpace(page))
			if err := w.execute(exec(`UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?`, page, number)); err != nil {
				return err
			}
		}
		return nil
	})
}

// emptyLog copies the write-ahead log into the database, and cuts it to nothing. It waits only briefly for readers,
// because the bets are waiting too.
func (w *writer) emptyLog() error {
	ctx := context.Background()
	if _, err := w.conn.ExecContext(ctx, `PRAGMA busy_timeout = 50`); err != nil {
		return err
	}
	var busy bool
	var frames, copied int
	err := w.conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &frames, &copied)
	if err == nil && busy {
		err = ErrLogInUse
	}
	_, resetErr := w.conn.ExecContext(ctx, `PRAGMA `+defaultBusyTimeout)
	return errors.Join(err, resetErr)
}
