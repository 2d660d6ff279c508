package lessons

import (
	"encoding/binary"
	"math/rand/v2"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/random"
)

// A Purpose is what some random draws are for. The draws of seeded rooms depend on these values, so they never change.
type Purpose int

// The purposes.
const (
	ForSecret Purpose = iota
	ForRounds
	ForSimulatedChoices
)

// Source returns the draws for one purpose at one step of a seat. In a seeded room each such triple has a stream of its
// own, so that no student's draws depend on another's, and a restart has no generator to restore.
func (s Settings) Source(purpose Purpose, seat, step int) games.Source {
	if s.Seed == nil {
		return random.Secure()
	}
	var key [32]byte
	for i, number := range [...]int{*s.Seed, int(purpose), seat, step} {
		binary.LittleEndian.PutUint64(key[8*i:], uint64(number))
	}
	return rand.New(rand.NewChaCha8(key))
}
