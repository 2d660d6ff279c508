// Package slips parses the text form of a slip, such as "red:5 straight-17:2", and builds the error messages that every
// table shares.
package slips

import (
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/longrun-casino/casino/games"
)

const (
	// MaxStake is the largest total stake on one bet.
	MaxStake = 10_000
	maxChips = 500
)

// Stakes is the range of a stake on a bet. The name of the bet is used only in messages.
func Stakes(bet string) games.Range {
	return games.Range{Field: "bet", Name: "stake on " + bet, Min: 1, Max: MaxStake}
}

// Split divides text into its chips or bet names. A name begins with a letter, so a comma or a space that is followed
// by anything else is part of a stake, as in red:1,000.
func Split(text string) (parts []string) {
	const separators = " ,;"
	text = games.Normalize(text)
	startsWord := func(i int) bool {
		return 'a' <= text[i] && text[i] <= 'z' && strings.Contains(separators, text[i-1:i])
	}
	start := 0
	for i := 1; i <= len(text); i++ {
		if i < len(text) && !startsWord(i) {
			continue
		}
		part := strings.Trim(text[start:i], separators)
		if strings.HasSuffix(part, ":") && strings.HasPrefix(text[i:], "max") {
			continue // in "pass-odds: max", the word max is a stake and not a name
		}
		start = i
		if part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

// Parse reads chips in the order in which they are written, and does not merge chips on the same bet. The function find
// returns the canonical name for a typed name, or an error if there is no such bet.
func Parse(text string, find func(typed string) (string, error)) (games.Slip, error) {
	parts := Split(text)
	if len(parts) > maxChips {
		const reason = "That list has %s bets, and the limit is %d. Write each bet once, with its whole stake."
		return nil, games.Refuse("bet", reason, humanize.Comma(int64(len(parts))), maxChips)
	}
	slip := make(games.Slip, len(parts))
	for i, part := range parts {
		typed, stake, staked := strings.Cut(part, ":")
		name, err := find(strings.TrimSpace(typed))
		switch {
		case err != nil:
			return nil, err
		case !staked:
			slip[i] = games.Chip{Bet: name, Stake: games.OneUnit}
		case strings.TrimSpace(stake) == "max":
			slip[i] = games.Chip{Bet: name, Stake: games.MaxOdds}
		default:
			tokens, err := Stakes(name).Parse(stake)
			if err != nil {
				return nil, err
			}
			slip[i] = games.Chip{Bet: name, Stake: tokens}
		}
	}
	return slip, nil
}

// Add adds a stake to one bet of a slip and returns the slip. Like append, it may modify the slip that it is given.
func Add(slip games.Slip, bet string, stake int) games.Slip {
	if at := slices.IndexFunc(slip, func(chip games.Chip) bool { return chip.Bet == bet }); at >= 0 {
		slip[at].Stake += stake
		return slip
	}
	return append(slip, games.Chip{Bet: bet, Stake: stake})
}

// Simple parses a slip for a table where every bet has a unit of one token, and merges chips on the same bet. An empty
// slip is refused with a message that suggests the bet named by example.
func Simple(text, example string, find func(typed string) (string, error)) (slip games.Slip, _ error) {
	chips, err := Parse(text, find)
	if err != nil {
		return nil, err
	}
	if len(chips) == 0 {
		return nil, Empty(example)
	}
	for _, chip := range chips {
		if chip.Stake == games.MaxOdds {
			return nil, NoMax(chip.Bet)
		}
		slip = Add(slip, chip.Bet, max(chip.Stake, 1))
		if err := Stakes(chip.Bet).Check(slip.On(chip.Bet)); err != nil {
			return nil, err
		}
	}
	return slip, nil
}

// Empty returns the error for a slip with no chips. Its message suggests the bet named by example.
func Empty(example string) error {
	return games.Refuse("bet", "There are no chips on the table. Place a bet first, for example on %s.", example)
}

// NoMax returns the error for the stake "max" on a bet that is not an odds bet.
func NoMax(bet string) error {
	return games.Refuse("bet", "Only an odds bet at craps can have the stake “max”. Give %s a number of tokens.", bet)
}

// Afford returns an error if a slip costs more than the balance.
func Afford(slip games.Slip, balance int) error {
	if slip.Total() <= balance {
		return nil
	}
	return games.Refuse("bet", "Your bets come to %s, which is more than your balance of %s. Bet fewer tokens.",
		humanize.Comma(int64(slip.Total())), humanize.Comma(int64(balance)))
}
