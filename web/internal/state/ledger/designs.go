package ledger

import (
	"context"

	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/games/table"
)

// A Design is a custom game that is stored under its digest. The zero value is none.
type Design struct{ Digest, JSON string }

// useDesign records what a player or a room needs a design for, and stores the design if its JSON is given.
func useDesign(user []byte, use string, design Design) (statements []statement) {
	if design.JSON != "" {
		const insert = `INSERT OR IGNORE INTO designs (digest, design) VALUES (?, ?)`
		statements = append(statements, exec(insert, design.Digest, design.JSON))
	}
	if custom.IsDigest(design.Digest) {
		const insert = `INSERT OR IGNORE INTO design_uses (user, use, digest) VALUES (?, ?, ?)`
		statements = append(statements, exec(insert, user, use, design.Digest))
	}
	return statements
}

// releaseDesigns deletes the designs that only one player or room needs.
func releaseDesigns(user []byte) statement {
	return exec(`DELETE FROM design_uses WHERE user = ?`, user)
}

// ShareDesign keeps a design for a player's short link, until that player is forgotten.
func (l *Ledger) ShareDesign(player table.Player, design Design) error {
	return l.writer.commit(useDesign(player[:], "link", design)...)
}

// Erasures counts the times that a player has been forgotten or a room deleted since the ledger was opened. A design
// that was stored before the count last changed may have gone.
func (l *Ledger) Erasures() int64 { return l.erasures.Load() }

// Design returns the JSON of a stored custom game, or "" if none has that digest.
func (l *Ledger) Design(ctx context.Context, digest string) (string, error) {
	return value[string](ctx, l, `SELECT design FROM designs WHERE digest = ?`, digest)
}

// DesignsPlayed returns the JSON of each stored custom game that a player has played alone at some place.
func (l *Ledger) DesignsPlayed(ctx context.Context, key Key) ([]string, error) {
	const query = `SELECT design FROM designs WHERE digest IN (SELECT rules FROM trials WHERE place = ? AND player = ?)`
	return column[string](ctx, l, query, key.Place, key.Player[:])
}

// teacher stands for the teacher among the users of designs. No room or player has so short a name.
var teacher = []byte("T")

// KeepLesson keeps an experiment until [Ledger.DropLesson], in place of any kept one with its name.
func (l *Ledger) KeepLesson(design Design) error {
	if design.JSON == "" {
		return nil // it comes with the site
	}
	defer l.erasures.Add(1)
	replace := exec(`DELETE FROM design_uses WHERE user = ? AND digest != ?
		AND (SELECT design ->> 'name' FROM designs WHERE designs.digest = design_uses.digest) = ? ->> 'name'`,
		teacher, design.Digest, design.JSON)
	return l.writer.commit(append(useDesign(teacher, "lesson", design), replace)...)
}

// DropLesson takes an experiment off the teacher's list. Rooms that use it keep it.
func (l *Ledger) DropLesson(digest string) error {
	defer l.erasures.Add(1)
	return l.writer.commit(exec(`DELETE FROM design_uses WHERE user = ? AND digest = ?`, teacher, digest))
}

// Lessons returns the JSON of the experiments that the teacher has kept, in order of name.
func (l *Ledger) Lessons(ctx context.Context) ([]string, error) {
	return column[string](ctx, l, `SELECT design FROM designs JOIN design_uses USING (digest)
		WHERE user = ? ORDER BY design ->> 'name'`, teacher)
}
