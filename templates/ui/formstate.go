package ui

import (
	"net/url"

	"github.com/longrun-casino/casino/games"
)

// A Form is what a person typed, and why it was refused if it was.
type Form struct {
	Typed   url.Values
	Refusal *games.Refusal
}
