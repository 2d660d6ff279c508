package ledger

import "context"

// Choice returns one of the teacher's choices for the whole site, or "" if they have not made it.
func (l *Ledger) Choice(ctx context.Context, name string) (string, error) {
	return value[string](ctx, l, `SELECT value FROM choices WHERE name = ?`, name)
}

// Choose records such a choice.
func (l *Ledger) Choose(name, value string) error {
	return l.writer.commit(exec(`REPLACE INTO choices (name, value) VALUES (?, ?)`, name, value))
}
