// Package ledger is the durable record of every move and room, in one SQLite
// file. It holds all of the site's SQL.
package ledger

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
)

// A Ledger is an open database. It is safe for concurrent use.
type Ledger struct {
	readers  *sql.DB
	writer   *writer
	erased   chan struct{} // holds a value while an erasure is waiting for a purge
	erasures atomic.Int64
}

// Open opens the database at path, creating or upgrading it as needed. A file
// that is damaged, foreign or newer is reported and left as it is.
func Open(ctx context.Context, path string, log *slog.Logger) (*Ledger, error) {
	version, err := Inspect(ctx, path)
	if err != nil {
		return nil, err
	}
	// SQLite would create the file readable by everyone.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write the database: %w", err)
	}
	w, err := startWriter(ctx, path, version, log)
	if err != nil {
		return nil, fmt.Errorf("cannot write the database %s: %w", path, err)
	}
	readers, err := connect(path, "rw", "query_only(1)")
	if err != nil {
		return nil, errors.Join(err, w.close())
	}
	const connections = 4
	readers.SetMaxOpenConns(connections)
	readers.SetMaxIdleConns(connections)
	return &Ledger{readers: readers, writer: w, erased: make(chan struct{}, 1)}, nil
}

// Check returns [ErrGone] if the file that is open is no longer in its folder.
func (l *Ledger) Check() error { return l.writer.check() }

// Close waits for the queued writes, and closes the file.
func (l *Ledger) Close() error {
	return errors.Join(l.readers.Close(), l.writer.close())
}

const defaultBusyTimeout = "busy_timeout(5000)" // milliseconds

func connect(path, mode string, pragmas ...string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{
		Scheme:   "file",
		Path:     filepath.ToSlash(path),
		RawQuery: url.Values{"mode": {mode}, "_pragma": append(pragmas, defaultBusyTimeout)}.Encode(),
	}
	if !strings.HasPrefix(address.Path, "/") {
		address.Path = "/" + address.Path // before a Windows drive letter
	}
	return sql.Open("sqlite", address.String())
}

// each calls scan on every row of a query.
func (l *Ledger) each(ctx context.Context, scan func(*sql.Rows) error, query string, args ...any) error {
	rows, err := l.readers.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// list returns every row of a query.
func list[T any](
	ctx context.Context, l *Ledger, scan func(*sql.Rows) (T, error), query string, args ...any,
) (items []T, _ error) {
	err := l.each(ctx, func(rows *sql.Rows) error {
		item, err := scan(rows)
		items = append(items, item)
		return err
	}, query, args...)
	return items, err
}

// column returns the values of a query that has one column.
func column[T any](ctx context.Context, l *Ledger, query string, args ...any) ([]T, error) {
	return list(ctx, l, func(rows *sql.Rows) (item T, err error) {
		err = rows.Scan(&item)
		return item, err
	}, query, args...)
}

// value returns the first value of such a query, or the zero value if it has no rows.
func value[T any](ctx context.Context, l *Ledger, query string, args ...any) (item T, err error) {
	if err = l.readers.QueryRowContext(ctx, query, args...).Scan(&item); errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return item, err
}

// asJSON writes a value that cannot fail to be written: strings and finite numbers, and lists and structs of those.
func asJSON(plain any) string {
	text, _ := json.Marshal(plain)
	return string(text)
}
