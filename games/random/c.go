package random

import (
	"encoding/binary"
	"errors"
	"math"

	"github.com/longrun-casino/casino/games"
)

// The generator is additive: each new word is the sum of the words 31 and 3 places before it in the sequence.
const (
	longLag  = 31
	shortLag = 3
)

const stateVersion = 1

// C generates the same numbers as rand() does in a C program on Linux (glibc). Make one with [NewC], or restore one
// with [C.UnmarshalBinary].
type C struct {
	words  [longLag]uint32 // a ring buffer of the latest words
	oldest int             // the index of the oldest word in the ring
}

// Seeds is the range of a C int.
func Seeds() games.Range {
	return games.Range{Field: "seed", Name: "seed", Min: math.MinInt32, Max: math.MaxInt32}
}

// ParseSeed reads a seed within a range, such as [Seeds]. Empty text or the word "random" asks for unpredictable draws,
// and then fixed is false.
func ParseSeed(text string, allowed games.Range) (seed int, fixed bool, err error) {
	if clean := games.Normalize(text); clean == "" || clean == "random" {
		return 0, false, nil
	}
	seed, err = allowed.Parse(text)
	return seed, err == nil, err
}

// NewC returns the generator as it stands after srand(seed).
func NewC(seed int32) *C {
	const multiplier, modulus, discarded = 16807, math.MaxInt32, 310
	word := int64(seed)
	if word == 0 {
		word = 1
	}
	// Words 31 to 33 repeat words 0 to 2, so the ring starts three places on.
	c := &C{oldest: shortLag}
	for i := range c.words {
		c.words[i] = uint32(word)
		word = (word*multiplier%modulus + modulus) % modulus
	}
	for range discarded {
		c.Rand()
	}
	return c
}

// Rand returns the next value of rand().
func (c *C) Rand() int {
	recent := (c.oldest + longLag - shortLag) % longLag
	word := c.words[c.oldest] + c.words[recent]
	c.words[c.oldest] = word
	c.oldest = (c.oldest + 1) % longLag
	return int(word >> 1)
}

// IntN returns rand()%n. As in C, that slightly favours the smaller numbers.
func (c *C) IntN(n int) int { return c.Rand() % n }

// MarshalBinary saves the generator's state, so that it can continue later without repeating its draws. The error is
// always nil.
func (c *C) MarshalBinary() ([]byte, error) {
	data := append(make([]byte, 0, 1+4*longLag), stateVersion)
	for i := range longLag {
		data = binary.BigEndian.AppendUint32(data, c.words[(c.oldest+i)%longLag])
	}
	return data, nil
}

// UnmarshalBinary restores what [C.MarshalBinary] saved.
func (c *C) UnmarshalBinary(data []byte) error {
	if len(data) != 1+4*longLag || data[0] != stateVersion {
		return errors.New("random: not a saved generator")
	}
	c.oldest = 0
	for i := range c.words {
		c.words[i] = binary.BigEndian.Uint32(data[1+4*i:])
	}
	return nil
}
