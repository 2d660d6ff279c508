package ledger

import (
	"context"
	"database/sql"
)

// AddDesign stores a custom game under its digest, unless it is there already.
func (l *Ledger) AddDesign(digest, design string) error {
	return l.writer.commit(exec(`INSERT OR IGNORE INTO designs (digest, design) VALUES (?, ?)`, digest, design))
}

// Design returns the JSON of a stored custom game, or "" if none has that digest.
func (l *Ledger) Design(ctx context.Context, digest string) (design string, err error) {
	const query = `SELECT coalesce((SELECT design FROM designs WHERE digest = ?), '')`
	err = l.readers.QueryRowContext(ctx, query, digest).Scan(&design)
	return design, err
}

// DesignsPlayed returns the JSON of each stored custom game that a player has played alone at some place.
func (l *Ledger) DesignsPlayed(ctx context.Context, key Key) ([]string, error) {
	return list(ctx, l, func(rows *sql.Rows) (design string, _ error) {
		err := rows.Scan(&design)
		return design, err
	}, `SELECT design FROM designs WHERE digest IN (SELECT rules FROM trials WHERE place = ? AND player = ?)`,
		key.Place, key.Player[:])
}
