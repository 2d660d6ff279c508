// Package spinner has the short notation for the simplest game that a person can design: a price to play, and one
// wheel whose equal slices each pay a prize. Package custom plays it and works out its odds.
package spinner

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
)

// Bet is the name of a spinner's only bet, whose stake is the price. It is that of every custom game.
const Bet = custom.Bet

// A Design is a spinner's rules. Get one from [Parse] or [FromFields].
type Design struct {
	price int
	rows  []Row
}

// A Row is a number of equally likely cases that all pay the same prize.
type Row struct{ Count, Prize int }

// Price is what a spin costs.
func (d Design) Price() int { return d.price }

// Rows lists the rows in the order that their cases are counted.
func (d Design) Rows() []Row { return slices.Clone(d.rows) }

// Cases is the number of equally likely cases.
func (d Design) Cases() (cases int) {
	for _, row := range d.rows {
		cases += row.Count
	}
	return cases
}

// String writes the design as [Parse] reads it: "2:1x20,3x5,16x0".
func (d Design) String() string {
	rows := make([]string, len(d.rows))
	for i, row := range d.rows {
		rows[i] = fmt.Sprintf("%dx%d", row.Count, row.Prize)
	}
	return fmt.Sprintf("%d:%s", d.price, strings.Join(rows, ","))
}

// RowOf returns the index of the row that holds the drawn case, or -1 if there is none. Cases are numbered from 0,
// through the rows in order.
func (d Design) RowOf(drawn int) int {
	for i, row := range d.rows {
		drawn -= row.Count
		if drawn < 0 {
			return i
		}
	}
	return -1
}

// Game returns the spinner as a custom game with one wheel. Each row is a face, named by its number, with a prize.
func (d Design) Game() (*custom.Game, error) {
	wheel := custom.Draw{From: custom.Wheel}
	design := custom.Design{Price: custom.Number(strconv.Itoa(d.price))}
	for i, row := range d.rows {
		face := custom.Text(strconv.Itoa(i + 1))
		wheel.Faces = append(wheel.Faces, custom.FaceCount{Face: face, Count: custom.Number(strconv.Itoa(row.Count))})
		prize := custom.Prize{Pay: custom.Number(strconv.Itoa(row.Prize)), If: custom.Sum, Is: face}
		design.Prizes = append(design.Prizes, prize)
	}
	design.Draws = []custom.Draw{wheel}
	return custom.New(design)
}

// Play spins once, if the balance covers the price. The turn's Draw holds the number of the case that came up, and the
// caller adds the turn's net to the balance. Errors are [*games.Refusal] values.
func (d Design) Play(balance int, source games.Source) (games.Turn, error) {
	game, err := d.Game()
	if err != nil {
		return games.Turn{}, err
	}
	return game.Play(balance, source)
}

// Odds returns the exact odds of one spin. They are nil for the zero Design.
func (d Design) Odds() games.Odds {
	game, err := d.Game()
	if err != nil {
		return nil
	}
	return game.Odds()
}

// FairPrice is the mean prize: at that price neither side would have an edge.
func (d Design) FairPrice() *big.Rat {
	return new(big.Rat).Add(d.Odds().ExpectedNet(), big.NewRat(int64(d.price), 1))
}
