package table

import "github.com/longrun-casino/casino/games"

// A BetInput is what a player typed or pressed in order to bet. Each table reads the fields that it has.
type BetInput struct {
	Bet    string  `form:"bet"` // a slip, such as "red:5 odd"
	Number string  `form:"number"`
	Stake  *string `form:"stake"`
	Down   string  `form:"down"` // bets to take off a craps layout
	Keep   *string `form:"keep"` // a slip to keep working over many rolls
	Times  string  `form:"times"`
}

// TypedStake returns the stake as it was typed, or "" if none was sent.
func (in BetInput) TypedStake() string {
	if in.Stake == nil {
		return ""
	}
	return *in.Stake
}

// Rounds returns the number of rounds that the player asks for, or 0 if they do not say.
func (in BetInput) Rounds() (int, error) {
	if games.Normalize(in.Times) == "" {
		return 0, nil
	}
	return games.Range{Field: "times", Name: "number of rounds", Min: 1, Max: MostTimes}.Parse(in.Times)
}
