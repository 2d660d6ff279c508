package table

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"slices"
)

// A Player is one browser's identity.
type Player [12]byte

// NewPlayer returns an identity that nobody can guess.
func NewPlayer() (p Player) {
	_, _ = rand.Read(p[:]) // documented never to fail
	return p
}

// A Phase is how far a player has come at a table. The values are stored.
type Phase int

// The phases of a table.
const (
	Away   Phase = iota // has never sat here
	Seated              // is in a sitting
	Ended               // has left or run out, and may sit again
)

// A State is all that one player has at one table. Its slices are never
// changed in place, so a copy is independent.
type State struct {
	Step  int // moves made at this table, over all sittings
	Began int // the step that began this sitting
	Phase Phase
	Rules string

	Brought int
	Balance int // before any fee, and without the stake of an open game
	Rounds  int // settled in this sitting

	Number, Stake int    // the latest bet
	Draws         []byte // what it has drawn: a ball, three stops, or pairs of dice
	Net           int    // what it gained, once settled
	Open          bool   // it is not settled yet

	Bank  int // the slot machine's tokens
	Point int // the craps setpoint

	Seed      int
	Generator []byte // the seeded generator's place; empty when there is no seed
}

// Seeded reports whether the sitting's draws come from a seed.
func (s State) Seeded() bool { return len(s.Generator) > 0 }

// SittingNet is the sum of the nets of the sitting's rounds.
func (s State) SittingNet() int {
	if s.Open {
		return s.Balance + s.Stake - s.Brought
	}
	return s.Balance - s.Brought
}

// A stored state is a version byte, a byte for Open, the numbers below as
// varints, then Rules, Draws and Generator, each after its length.
const stateVersion = 1

func (s *State) numbers() [12]*int {
	return [...]*int{
		&s.Step, &s.Began, (*int)(&s.Phase), &s.Brought, &s.Balance, &s.Rounds,
		&s.Number, &s.Stake, &s.Net, &s.Bank, &s.Point, &s.Seed,
	}
}

// Encode returns the state as cookies and the ledger store it.
func (s State) Encode() []byte {
	data := append(make([]byte, 0, 48+len(s.Draws)+len(s.Generator)), stateVersion, 0)
	if s.Open {
		data[1] = 1
	}
	for _, number := range s.numbers() {
		data = binary.AppendVarint(data, int64(*number))
	}
	for _, field := range [][]byte{[]byte(s.Rules), s.Draws, s.Generator} {
		data = append(binary.AppendVarint(data, int64(len(field))), field...)
	}
	return data
}

var errDamaged = errors.New("a stored table state is damaged, or from a newer version")

// Decode reads what [State.Encode] wrote.
func Decode(data []byte) (State, error) {
	if len(data) < 2 || data[0] != stateVersion {
		return State{}, errDamaged
	}
	s, rest, intact := State{Open: data[1] == 1}, data[2:], true
	number := func() int {
		n, size := binary.Varint(rest)
		intact, rest = intact && size > 0, rest[max(size, 0):]
		return int(n)
	}
	field := func() (value []byte) {
		if size := number(); size < 0 || size > len(rest) {
			intact = false
		} else if size > 0 {
			value, rest = slices.Clone(rest[:size]), rest[size:]
		}
		return value
	}
	for _, n := range s.numbers() {
		*n = number()
	}
	s.Rules, s.Draws, s.Generator = string(field()), field(), field()
	if !intact || len(rest) > 0 {
		return State{}, errDamaged
	}
	return s, nil
}
