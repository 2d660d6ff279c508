package table

import "crypto/rand"

// A Player identifies whoever makes the moves at a table: a browser at the solo tables, or a seat in a room.
type Player [12]byte

// NewPlayer returns an identity that nobody can guess.
func NewPlayer() (p Player) {
	_, _ = rand.Read(p[:]) // documented never to fail
	return p
}
