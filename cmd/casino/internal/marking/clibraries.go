package marking

import (
	"cmp"
	"math"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/random"
)

// A cLibrary returns the source that its rand() is after srand(seed).
type cLibrary func(seed int) games.Source

// A randFunc is a C library's rand().
type randFunc func() int

func (rand randFunc) IntN(n int) int { return rand() % n }

// cLibraries lists the generators that the marker knows, so that it can tell how a program makes a die from any of
// them. They are those of glibc, Windows, macOS and musl.
func cLibraries() []cLibrary {
	return []cLibrary{
		func(seed int) games.Source { return random.NewC(int32(seed)) },
		func(seed int) games.Source {
			state := uint32(seed)
			return randFunc(func() int {
				state = state*214013 + 2531011
				return int(state >> 16 & 0x7fff)
			})
		},
		func(seed int) games.Source {
			state := cmp.Or(int64(seed), 123459876) // 0 would stay 0 for ever
			return randFunc(func() int {
				state = state * 16807 % math.MaxInt32
				return int(state)
			})
		},
		func(seed int) games.Source {
			state := uint64(uint32(seed) - 1)
			return randFunc(func() int {
				state = state*6364136223846793005 + 1
				return int(state >> 33)
			})
		},
	}
}

// isKnownLibrary reports whether a number is the first rand() after srand(1) in one of [cLibraries].
func isKnownLibrary(first int) bool {
	beginsSo := func(library cLibrary) bool { return library(1).IntN(math.MaxInt32) == first }
	return slices.ContainsFunc(cLibraries(), beginsSo)
}
