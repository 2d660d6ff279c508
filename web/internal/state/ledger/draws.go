package ledger

import (
	"context"
	"encoding/json"

	"github.com/longrun-casino/casino/games/table"
)

// A SharedDraw is one spin or roll that settles a whole room.
type SharedDraw struct {
	Room    string
	Round   int
	Numbers []int // as the random source gave them
}

// A Move is what one player's table became.
type Move struct {
	Key
	Result table.Result
}

// AppendTogether records many players' moves in one transaction, with the draw that settled them if there was one. It
// fails, and records nothing, if that round or any of the steps has been recorded before.
func (l *Ledger) AppendTogether(draw *SharedDraw, moves []Move) error {
	var statements []statement
	if draw != nil {
		const insert = `INSERT INTO draws (room, round, draw) VALUES (?, ?, ?)`
		statements = append(statements, exec(insert, draw.Room, draw.Round, asJSON(draw.Numbers)))
	}
	for _, move := range moves {
		statements = append(statements, recordMove(move.Key, move.Result)...)
	}
	return l.writer.commit(statements...)
}

// SharedDraws returns the random numbers of each of a room's draws, in order.
func (l *Ledger) SharedDraws(ctx context.Context, room string) (draws [][]int, _ error) {
	const query = `SELECT json_group_array(json(draw) ORDER BY round) FROM draws WHERE room = ?`
	stored, err := value[[]byte](ctx, l, query, room)
	if err == nil {
		err = json.Unmarshal(stored, &draws)
	}
	return draws, err
}
