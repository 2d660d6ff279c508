// Package prizewheel draws the spinner, and the page where one is designed.
package prizewheel

import (
	"fmt"
	"math"
	"net/url"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games/spinner"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/format"
	"github.com/longrun-casino/casino/templates/tables"
)

// View draws any design.
func View() tables.View { return view{} }

type view struct{ tables.Plain }

const longestTitle = 26

func (view) Words(rules string) table.Words {
	words, named := map[string]table.Words{
		"fairground":   {Title: "Fairground", FullTitle: "Fairground spinner", Blurb: "A wheel of prizes. Spin a ready one, or design your own and see if it is fair."},
		"chuck-a-luck": {Title: "Chuck-a-luck", FullTitle: "Chuck-a-luck spinner"},
		"raffle":       {Title: "Raffle", FullTitle: "Raffle spinner"},
	}[rules]
	if !named {
		words = table.Words{Title: "Own design", FullTitle: "Spinner " + rules}
		if len(rules) > longestTitle {
			words.FullTitle = "Spinner " + rules[:strings.LastIndex(rules[:longestTitle], ",")] + ",…"
		}
	}
	words.GameTitle, words.Designer = "Spinner", "/design"
	return words
}

func (view) Verb() string { return "Spin" }

// designOf relies on the rules having been checked when they were chosen.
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
	return fmt.Sprintf("A prize of %s, for a price of %s: %s.", format.Whole(v.prize(t)), price, format.Signed(t.Turn.Net()))
}

func (v view) Farewell(t *tables.PageData) string {
	if t.Phase == table.OutOfTokens && t.Balance > 0 {
		return "You cannot pay for another spin. You leave with " + format.Whole(t.Balance) + "."
	}
	return v.Plain.Farewell(t)
}

const radius = 158

// A sector is a row's true share of the wheel.
type sector struct {
	outline, colour string
	label, turn     string // the label is empty where it would not fit
	size            string
}

func sectors(design spinner.Design) (all []sector) {
	rows, cases, before := design.Rows(), design.Cases(), 0
	for i, row := range rows {
		from, to := degrees(float64(before), cases), degrees(float64(before+row.Count), cases)
		s := sector{colour: colour(rows, i), turn: rotate((from + to) / 2), size: "26"}
		s.outline = fmt.Sprintf("M0 0L%sA%d %[2]d 0 0 1 %sA%[2]d %[2]d 0 0 1 %[4]sZ", rim(from), radius, rim((from+to)/2), rim(to))
		if to-from < 15 || row.Prize > 9_999 {
			s.size = "17"
		}
		if to-from >= 7 {
			s.label = format.Whole(row.Prize)
		}
		all, before = append(all, s), before+row.Count
	}
	return all
}

// colour is the same for rows with the same prize.
func colour(rows []spinner.Row, index int) string {
	if rows[index].Prize == 0 {
		return "blank"
	}
	return fmt.Sprint("prize-", slices.IndexFunc(rows, func(row spinner.Row) bool { return row.Prize == rows[index].Prize })%7)
}

// pegs part the cases, where they are few enough to count.
func pegs(design spinner.Design) (path string) {
	const mostPegs = 60
	for i := 0; design.Cases() <= mostPegs && i < design.Cases(); i++ {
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

// resting turns the drawn case to the pointer.
func resting(t *tables.PageData) string {
	if !t.Drawn() {
		return rotate(40)
	}
	return rotate(-degrees(float64(t.Turn.Draw[0])+0.5, designOf(t.RuleSet.Name).Cases()))
}
