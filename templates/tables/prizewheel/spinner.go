// Package prizewheel draws the spinner, and the page where one is designed.
package prizewheel

import (
	"fmt"
	"math"
	"net/url"
	"slices"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/spinner"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/format"
	"github.com/longrun-casino/casino/templates/tables"
)

// View draws a spinner of any design.
func View() tables.View { return view{} }

type view struct{}

var _ tables.FarewellWriter = view{}

// titleOf returns the title of one of the listed spinners.
func titleOf(name string) string {
	game, _ := catalog.Find("spinner")
	rules, _ := game.Rules(name)
	return rules.Describe().Title
}

func (view) PlayLabel() string { return "Spin" }

// designOf cannot fail, because the rules were checked when they were chosen.
func designOf(rules string) spinner.Design {
	design, _ := spinner.Parse(rules)
	return design
}

func query(rules string) string { return url.Values{"rules": {rules}}.Encode() }

func (view) PaidRow(t *tables.PageData) int {
	if !t.Drawn() {
		return 0
	}
	return 1 + designOf(t.RuleSet.Name).RowOf(t.Turn.Draw[0])
}

func (v view) prize(t *tables.PageData) int {
	return designOf(t.RuleSet.Name).Rows()[v.PaidRow(t)-1].Prize
}

func (v view) Explain(t *tables.PageData) string {
	price := format.Whole(t.RuleSet.Usual.Total())
	switch {
	case !t.Drawn():
		return "Spin, and take the prize under the pointer."
	case t.Turn.Net() == 0:
		return fmt.Sprintf("A prize of %s: you have your price back.", price)
	case v.prize(t) == 0:
		return fmt.Sprintf("No prize, for a price of %s: %s.", price, format.Signed(t.Turn.Net()))
	}
	return fmt.Sprintf(
		"A prize of %s, for a price of %s: %s.",
		format.Whole(v.prize(t)),
		price,
		format.Signed(t.Turn.Net()),
	)
}

func (view) Farewell(t *tables.PageData) string {
	if t.Phase == table.OutOfTokens && t.Balance > 0 {
		return "You cannot pay for another spin. You leave with " + format.Whole(t.Balance) + "."
	}
	return tables.DefaultFarewell(t)
}

const radius = 158

// A sector is the slice of the wheel for one row of a design. Its angle is in proportion to the row's chance.
type sector struct {
	outline, colour string
	label           string // empty where it would not fit
	turn            string // the SVG transform that points at the middle of the sector
	size            string // of the label's font
}

func sectors(design spinner.Design) (all []sector) {
	rows, cases := design.Rows(), design.Cases()
	before := 0
	for i, row := range rows {
		from, to := degrees(float64(before), cases), degrees(float64(before+row.Count), cases)
		s := sector{colour: colour(rows, i), turn: rotate((from + to) / 2), size: "26"}
		s.outline = fmt.Sprintf(
			"M0 0L%sA%d %[2]d 0 0 1 %sA%[2]d %[2]d 0 0 1 %[4]sZ",
			rim(from),
			radius,
			rim((from+to)/2),
			rim(to),
		)
		if to-from < 15 || row.Prize > 9_999 {
			s.size = "17"
		}
		if to-from >= 7 {
			s.label = format.Whole(row.Prize)
		}
		all = append(all, s)
		before += row.Count
	}
	return all
}

// colour returns the CSS class that colours a row. Rows with the same prize have the same colour.
func colour(rows []spinner.Row, index int) string {
	if rows[index].Prize == 0 {
		return "blank"
	}
	first := slices.IndexFunc(rows, func(row spinner.Row) bool { return row.Prize == rows[index].Prize })
	return fmt.Sprint("prize-", first%7)
}

// pegs returns the SVG path of the lines between the cases. It is empty if there are too many cases to count.
func pegs(design spinner.Design) (path string) {
	const maxPegs = 60
	for i := 0; design.Cases() <= maxPegs && i < design.Cases(); i++ {
		path += "M0 0L" + rim(degrees(float64(i), design.Cases()))
	}
	return path
}

func degrees(cases float64, of int) float64 { return 360 * cases / float64(of) }

func rotate(degrees float64) string { return fmt.Sprintf("rotate(%.2f)", degrees) }

func rim(degrees float64) string {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return fmt.Sprintf("%.2f %.2f", radius*sin, -radius*cos)
}

// restingRotation returns the SVG transform that turns the drawn case to the pointer.
func restingRotation(t *tables.PageData) string {
	if !t.Drawn() {
		return rotate(40)
	}
	return rotate(-degrees(float64(t.Turn.Draw[0])+0.5, designOf(t.RuleSet.Name).Cases()))
}
