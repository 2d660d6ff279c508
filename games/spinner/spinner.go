// Package spinner has the rules of a game that a person designs: a price to
// play, and rows of equally likely cases that each pay a prize.
package spinner

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/longrun-casino/casino/games"
)

// Bet is the name of a spinner's only bet, whose stake is the price.
const Bet = "spin"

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

func (d Design) net(row Row) int { return row.Prize - d.price }

// Play spins once, if the balance covers the price. The turn's Draw holds the number of the case that came up, and the
// caller adds the turn's net to the balance. Errors are [*games.Refusal] values.
func (d Design) Play(balance int, source games.Source) (games.Turn, error) {
	if len(d.rows) == 0 {
		return games.Turn{}, noRowsError()
	}
	if balance < d.price {
		return games.Turn{}, games.Refuse(
			"",
			"A spin costs %s, which is more than your balance.",
			humanize.Comma(int64(d.price)),
		)
	}
	drawn := source.IntN(d.Cases())
	row := d.rows[d.RowOf(drawn)]
	settled := games.Settled{Chip: games.Chip{Bet: Bet, Stake: d.price}, Net: d.net(row), Reason: "prize"}
	return games.Turn{Draw: []int{drawn}, Settled: []games.Settled{settled}}, nil
}

// Odds returns the exact odds of one spin.
func (d Design) Odds() games.Odds {
	counts := map[Row]int{}
	for _, row := range d.rows {
		counts[Row{Prize: row.Prize}] += row.Count
	}
	var outcomes []games.Outcome
	for row, count := range counts {
		label := "A prize of " + humanize.Comma(int64(row.Prize))
		if row.Prize == 0 {
			label = "No prize"
		}
		outcomes = append(outcomes, games.Outcome{Label: label, Net: d.net(row), Count: count})
	}
	return games.NewOdds(outcomes...)
}

// FairPrice is the mean prize: at that price neither side would have an edge.
func (d Design) FairPrice() *big.Rat {
	return new(big.Rat).Add(d.Odds().ExpectedNet(), big.NewRat(int64(d.price), 1))
}
