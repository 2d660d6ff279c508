package prizewheel

import (
	"math/big"

	"github.com/longrun-casino/casino/games/spinner"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/templates/ui"
)

// A Designer is the page where a spinner is made up.
type Designer struct {
	stats.ExpectedValueTable // empty while the form is refused
	Form                     ui.Form
	Query                    string // that brings the form back
	Design                   spinner.Design
	FairPrice                *big.Rat
}
