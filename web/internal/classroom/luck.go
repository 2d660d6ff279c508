package classroom

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/random"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/model"
)

// What a room's draws are for. Seeded rooms depend on these values.
const (
	theSecret = iota
	aThrow
	aWhim // of a simulated student
)

// luck has a stream of its own for each step of each seat, so that no student's
// draws depend on another's, and a restart has no generator to restore.
func luck(seed *int, purpose, seat, step int) games.Source {
	if seed == nil {
		return random.Secure()
	}
	var key [32]byte
	for i, number := range [...]int{*seed, purpose, seat, step} {
		binary.LittleEndian.PutUint64(key[8*i:], uint64(number))
	}
	return rand.New(rand.NewChaCha8(key))
}

// drawBias tosses a coin for whether a wheel is biased, and draws where.
func drawBias(seed *int, pockets []string) string {
	if source := luck(seed, theSecret, 0, 0); source.IntN(2) == 1 {
		return pockets[source.IntN(len(pockets))]
	}
	return model.Unbiased
}

func (r *Room) sourceOf(seat int) func(*table.State) games.Source {
	favoured := slices.Index(r.Rules.Pockets, r.secrets.Bias)
	return func(state *table.State) games.Source {
		source := luck(r.secrets.Seed, aThrow, seat, state.Step)
		if favoured >= 0 {
			return biased{source, favoured}
		}
		return source
	}
}

// A biased source gives one pocket a second chance.
type biased struct {
	games.Source
	pocket int
}

func (b biased) IntN(pockets int) int {
	if drawn := b.Source.IntN(pockets + 1); drawn < pockets {
		return drawn
	}
	return b.pocket
}
