package table

import (
	"encoding/binary"
	"errors"
	"math"

	"github.com/longrun-casino/casino/games"
)

// A stored state is a version byte, then the fields in the order of [codec.state].
// A number is a varint, and a text or a list follows its length.
const stateVersion = 2

// Encode returns a state as the ledger stores it.
func Encode(s State) []byte {
	c := codec{data: append(make([]byte, 0, 256), stateVersion)}
	c.state(&s)
	return c.data
}

// EncodeBrief returns a state as a cookie stores it. To keep the cookie small it leaves out the series, and the latest
// slip and turn if they have many chips. Those are only displayed, and the ledger still has them.
func EncodeBrief(s State) []byte {
	const fewChips = 4
	if len(s.Slip)+len(s.Turn.Settled) > fewChips {
		s.Slip = nil
		s.Turn = Turn{}
	}
	s.Series = Series{}
	return Encode(s)
}

var errDamaged = errors.New("a stored table state is damaged, or from a newer version")

// Decode reads a state that any release stored for this game. Empty data gives the zero state.
func (g *Game) Decode(data []byte) (s State, err error) {
	if len(data) == 0 {
		return s, nil
	}
	c := codec{data: data[1:], reading: true}
	switch data[0] {
	case 1:
		s = c.version1(g.Name)
	case stateVersion:
		c.state(&s)
		if g.Name == "slots" {
			s.Point, s.Bank = 0, s.Point
			s.Turn.PointBefore, s.Turn.BankBefore = 0, s.Turn.PointBefore
		}
	default:
		c.damaged = true
	}
	if c.damaged || len(c.data) > 0 {
		return State{}, errDamaged
	}
	return s, nil
}

// A codec either writes or reads a state. The same methods do both, so the order of the fields is written only once.
type codec struct {
	data             []byte
	reading, damaged bool
}

func (c *codec) state(s *State) {
	c.numbers(&s.Step, &s.Began, (*int)(&s.Phase), &s.Brought, &s.Balance, &s.Fee, &s.Rounds)
	// No game has both a point and a bank, so they are stored in the same place. They are read as the point,
	// and Decode moves them to the bank for a slot machine.
	if s.Bank != 0 || s.Turn.BankBefore != 0 {
		c.numbers(&s.Bank, &s.Turn.BankBefore)
	} else {
		c.numbers(&s.Point, &s.Turn.PointBefore)
	}
	c.text(&s.Rules)
	for _, slip := range []*games.Slip{&s.Slip, &s.Riding} {
		for i := range listLength(c, slip) {
			c.chip(&(*slip)[i])
		}
	}
	for i := range listLength(c, &s.Turn.Draw) {
		c.numbers(&s.Turn.Draw[i])
	}
	for i := range listLength(c, &s.Turn.Settled) {
		settled := &s.Turn.Settled[i]
		c.chip(&settled.Chip)
		c.numbers(&settled.Net)
		c.text((*string)(&settled.Reason))
	}
	c.numbers(&s.Series.Asked)
	if s.Series.Asked != 0 {
		millionths := int(math.Round(1e6 * s.Series.Expected))
		c.numbers(&s.Series.Played, &s.Series.Staked, &s.Series.Net, &millionths)
		s.Series.Expected = float64(millionths) / 1e6
		c.text(&s.Series.Stop)
	}
	c.numbers(&s.Post.Step, &s.Post.Digest)
	c.flag(&s.Post.ByHouse)
	c.flag(&s.Seeded)
	if s.Seeded {
		c.numbers(&s.Seed)
		position, _ := s.Generator.MarshalBinary()
		text := string(position)
		c.text(&text)
		c.damaged = c.damaged || s.Generator.UnmarshalBinary([]byte(text)) != nil
	}
}

func (c *codec) chip(chip *games.Chip) {
	c.text(&chip.Bet)
	c.numbers(&chip.Stake)
}

func (c *codec) numbers(numbers ...*int) {
	for _, number := range numbers {
		if !c.reading {
			c.data = binary.AppendVarint(c.data, int64(*number))
			continue
		}
		value, size := binary.Varint(c.data)
		*number = int(value)
		c.data = c.data[max(size, 0):]
		c.damaged = c.damaged || size <= 0
	}
}

func (c *codec) flag(flag *bool) {
	number := 0
	if *flag {
		number = 1
	}
	c.numbers(&number)
	*flag = number == 1
}

// length writes n, or reads a length. A length that the rest of the data could not hold marks the data as damaged.
func (c *codec) length(n int) int {
	c.numbers(&n)
	if c.reading && (n < 0 || n > len(c.data)) {
		c.damaged = true
		return 0
	}
	return n
}

func (c *codec) text(text *string) {
	n := c.length(len(*text))
	if c.reading {
		*text, c.data = string(c.data[:n]), c.data[n:]
	} else {
		c.data = append(c.data, *text...)
	}
}

// listLength writes a list's length, or reads it and makes room for the items.
func listLength[L ~[]T, T any](c *codec, list *L) int {
	n := c.length(len(*list))
	if c.reading && n > 0 {
		*list = make(L, n)
	}
	return n
}
