package ledger

import (
	"context"
	"time"

	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/table"
)

// CountHostedRooms counts the rooms that players have opened and not closed: all of them, and one player's.
func (l *Ledger) CountHostedRooms(ctx context.Context, host table.Player) (all, own int, err error) {
	err = l.readers.QueryRowContext(ctx, `SELECT count(*), count(*) FILTER (WHERE host = ?) FROM rooms
		WHERE host IS NOT NULL AND NOT deleted AND stage != ?`, host[:], lessons.Closed).Scan(&all, &own)
	return all, own, err
}

// HostedRoomsOf returns the codes of the rooms with a host in which a browser holds a seat, newest first.
func (l *Ledger) HostedRoomsOf(ctx context.Context, browser table.Player) ([]string, error) {
	return column[string](ctx, l, `SELECT code FROM seats JOIN rooms ON room = code
		WHERE browser = ? AND host IS NOT NULL ORDER BY opened DESC`, browser[:])
}

// ExpiredRooms returns the codes of the rooms with a host that have made no draw since one time, or that have made none
// at all and were opened before another. It also frees the codes of any that were deleted and are as old as that.
func (l *Ledger) ExpiredRooms(ctx context.Context, opened, drawn time.Time) ([]string, error) {
	const isOld = `host IS NOT NULL AND deleted AND max(opened / 1000000, pressed) < ?`
	old, err := column[string](ctx, l, `SELECT code FROM rooms WHERE `+isOld+` LIMIT 1`, drawn.Unix())
	if len(old) > 0 {
		err = l.writer.commit(exec(`DELETE FROM rooms WHERE `+isOld, drawn.Unix()))
	}
	if err != nil {
		return nil, err
	}
	return column[string](ctx, l, `SELECT code FROM rooms WHERE host IS NOT NULL AND NOT deleted
		AND iif(pressed = 0, opened < ?, pressed < ?)`, opened.UnixMicro(), drawn.Unix())
}
