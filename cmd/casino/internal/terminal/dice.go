package terminal

import (
	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
)

// DieMethods lists the ways in which different editions of the craps lab turn rand() into the face of a die. The first
// is the default.
func DieMethods() games.Choice {
	return games.Choice{Field: "die", Name: "die method", Options: []string{"mod6", "mod8", "mod8-plus1"}}
}

// WithDie wraps a source so that its dice are made by one of [DieMethods].
func WithDie(method string, source games.Source) games.Source {
	switch method {
	case "mod8":
		return craps.Mod8(source)
	case "mod8-plus1":
		return mod8Plus1{source}
	}
	return source
}

// mod8Plus1 draws rand()%8 until it is below the number of faces. [craps.Throw] then adds 1.
type mod8Plus1 struct{ games.Source }

func (m mod8Plus1) IntN(faces int) int {
	for {
		if drawn := m.Source.IntN(8); drawn < faces {
			return drawn
		}
	}
}
