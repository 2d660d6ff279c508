package custom

import (
	"cmp"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"math/big"
	"strings"
	"sync"

	"github.com/longrun-casino/casino/games"
)

// The limits of a design.
const (
	MaxDraws     = 100 // in all, counting each draw's times
	MaxFaces     = 30  // in one list
	MaxSides     = 1_000
	MaxPrizes    = 20
	MaxEvents    = 20
	MaxQuestions = 20
	MaxBytes     = 12 << 10 // of JSON
)

// Prices is the range of a game's price.
func Prices() games.Range { return games.Range{Field: "price", Name: "price", Min: 1, Max: 1_000} }

// Payouts is the range of a prize.
func Payouts() games.Range { return games.Range{Name: "prize", Max: 100_000} }

// Counts is the range of how many there may be of one face.
func Counts() games.Range { return games.Range{Name: "count", Min: 1, Max: 1_000_000} }

// A Game is a design with a price and prizes, once it has been checked. It is safe for concurrent use.
type Game struct {
	*Experiment
	price int
	pays  []int // by prize, and then 0 for no prize
	odds  func() games.Odds
}

// Parse reads a game's JSON or the name of an example, checks it, and works out its odds. Its errors are
// [*games.Refusal] values.
func Parse(text string) (*Game, error) {
	design, err := ReadDesign(text)
	if err != nil {
		return nil, err
	}
	g, err := New(design)
	if err != nil {
		return nil, err
	}
	return g, g.Solve()
}

// New checks a game. That is always quick, because its odds wait for [Experiment.Solve]. Its errors are
// [*games.Refusal] values about a field of the designer's form, such as "price", "times-1" or "is-2".
func New(d Design) (*Game, error) {
	price, err := ParseTokens(Prices(), string(d.Price))
	switch {
	case d.Price == "" && d.Prizes == nil && d.Events != nil, d.Record != nil, d.Questions != nil:
		return nil, games.Refuse("rules", "This is an experiment, and not a game. Open it on the page of experiments.")
	case err != nil:
		return nil, err
	}
	e, err := checkExperiment(d)
	switch {
	case err != nil:
		return nil, err
	case len(d.Prizes) == 0:
		return nil, games.Refuse("prizes", "The game has no prizes yet. Add one.")
	case len(d.Prizes) > MaxPrizes:
		const reason = "The game has %d prizes, and the limit is %d. Remove some."
		return nil, games.Refuse("prizes", reason, len(d.Prizes), MaxPrizes)
	}
	g := &Game{Experiment: e, price: price}
	for i, written := range d.Prizes {
		pay, err := ParseTokens(Payouts(), string(written.Pay))
		if err == nil && written.Name != "" {
			err = games.Refuse("", "Only an event has a name. Leave it out.")
		}
		if err != nil {
			return nil, refusalIn("Prize", i, "pay", err)
		}
		prize, field, err := e.checkTest(written)
		if err != nil {
			return nil, refusalIn("Prize", i, field, err)
		}
		prize.Pay = numberOf(pay)
		g.pays, e.prizes = append(g.pays, pay), append(e.prizes, prize)
		e.design.Prizes = append(e.design.Prizes, prize.Test)
	}
	g.pays, g.odds, e.design.Price = append(g.pays, 0), sync.OnceValue(g.findOdds), numberOf(price)
	return g, e.seal()
}

// ParseTokens reads a price or a prize. If it is not a whole number, the refusal says how to scale the game up.
func ParseTokens(allowed games.Range, typed string) (int, error) {
	tokens, err := allowed.Parse(strings.Trim(games.NormalizeDigits(typed), "$£€ "))
	if err == nil {
		return tokens, nil
	}
	amount, unreadable := games.ParseNumber(allowed.Field, typed)
	if unreadable != nil || amount.IsInt() || amount.Sign() < 0 || amount.Denom().Cmp(big.NewInt(100)) > 0 {
		return 0, err
	}
	return 0, games.Refuse(allowed.Field, "Amounts are whole tokens, so the %s cannot be %s. Scale the game up: "+
		"multiply the price and every prize by %s. The chances and the house edge stay the same.",
		allowed.Name, games.Quote(typed), amount.Denom())
}

// refusalIn makes an error about one field of a numbered draw or prize. The message starts with "Draw 2" or the like.
func refusalIn(part string, index int, field string, err error) error {
	return games.Refuse(fmt.Sprintf("%s-%d", field, index+1), "%s %d: %v", part, index+1, err)
}

// Title is the game's name, or "Unnamed game".
func (g *Game) Title() string { return cmp.Or(string(g.design.Name), "Unnamed game") }

// Price is what one round costs.
func (g *Game) Price() int { return g.price }

const digestLength = 20

func digestOf(standardJSON string) string {
	sum := sha256.Sum256([]byte(standardJSON))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:]))[:digestLength]
}

// IsDigest reports whether a text has the form of a [Experiment.Digest].
func IsDigest(text string) bool {
	return len(text) == digestLength && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz234567") == ""
}

// ParseReturn reads a return that is typed as a percentage, with or without its sign.
func ParseReturn(field, typed string) (*big.Rat, error) {
	share, err := games.ParseNumber(field, strings.TrimSuffix(games.NormalizeDigits(typed), "%")+"%")
	if err != nil || share.Sign() < 0 || share.Cmp(big.NewRat(10, 1)) > 0 {
		return nil, games.Refuse(field, "%s is not a percentage from 0 to 1000, such as 90 or 94.7.",
			games.Quote(typed))
	}
	return share.Rat, nil
}
