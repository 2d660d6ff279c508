// Package random provides the two sources that the games draw from: an unpredictable one, and a seeded one that
// reproduces rand() in a C program on Linux.
package random

import (
	crypto "crypto/rand"
	"encoding/binary"
	"math/rand/v2"

	"github.com/longrun-casino/casino/games"
)

// Secure returns a source of unbiased draws from the operating system's
// generator. It is safe for concurrent use.
func Secure() games.Source { return secure{} }

type secure struct{}

func (s secure) IntN(n int) int { return rand.New(s).IntN(n) }

func (secure) Uint64() uint64 {
	var word [8]byte
	_, _ = crypto.Read(word[:]) // documented never to fail
	return binary.LittleEndian.Uint64(word[:])
}
