package prizewheel

import (
	"math/big"
	"strconv"

	"github.com/longrun-casino/casino/games/spinner"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/templates/ui"
)

// A Designer is the data of the page on which a visitor designs a spinner.
type Designer struct {
	stats.ExpectedValueTable // empty if the form was refused
	Form                     ui.Form
	Query                    string // the query string that reopens the form as it is now
	Design                   spinner.Design
	FairPrice                *big.Rat
}

// simulatePath returns the address that simulates 100 spins of the design, with enough tokens to pay for them all.
func (d Designer) simulatePath() string {
	bankroll := strconv.Itoa(100 * d.Design.Price())
	return "/simulate?game=spinner&goal=none&max-bets=100&bankroll=" + bankroll + "&" + query(d.Design.Name())
}
