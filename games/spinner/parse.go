package spinner

import (
	"fmt"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/internal/slips"
)

// MaxRows is the most rows in a design.
const MaxRows = 20

// Each costs one token, as every other rule set's usual bet does.
func named() [][2]string {
	return [][2]string{
		{"fairground", "1:1x8,2x3,4x1,13x0"},
		{"chuck-a-luck", "1:1x4,15x3,75x2,125x0"},
		{"raffle", "1:1x500,10x25,989x0"},
	}
}

// Names lists the designs that have a name. The first is the default.
func Names() (names []string) {
	for _, design := range named() {
		names = append(names, design[0])
	}
	return names
}

// Name is the design's name if it has one, and otherwise the design itself.
func (d Design) Name() string {
	written := d.String()
	if at := slices.IndexFunc(named(), func(design [2]string) bool { return design[1] == written }); at >= 0 {
		return Names()[at]
	}
	return written
}

const notation = "A design is written PRICE:COUNTxPRIZE, with a comma between rows and none inside a number, as in 2:1x20,3x5,16x0."

// Parse reads a design, or the name of one. Its errors are [*games.Refusal] values that name the row at fault.
func Parse(text string) (Design, error) {
	if at := slices.Index(Names(), games.Normalize(text)); at >= 0 {
		text = named()[at][1]
	}
	price, rows := Fields(text)
	if rows == nil {
		return Design{}, games.Refuse("rules", "%s has no price, and is none of %s. %s", slips.Quote(price), strings.Join(Names(), ", "), notation)
	}
	if at := slices.IndexFunc(rows, func(row [2]string) bool { return row[0] == "" || row[1] == "" }); at >= 0 {
		return Design{}, games.Refuse("rules", "Row %d is not a count, an x and a prize. %s", at+1, notation)
	}
	design, err := FromFields(price, rows)
	if err != nil {
		return Design{}, games.Refuse("rules", "%v", err)
	}
	return design, nil
}

// Fields parts a written design into its price and each row's count and prize, unread.
func Fields(text string) (price string, rows [][2]string) {
	price, rest, priced := strings.Cut(strings.NewReplacer("×", "x", ";", ",").Replace(games.Normalize(text)), ":")
	for row := range strings.SplitSeq(strings.TrimRight(rest, ", "), ",") {
		if count, prize, _ := strings.Cut(row, "x"); priced {
			rows = append(rows, [2]string{strings.TrimSpace(count), strings.TrimSpace(prize)})
		}
	}
	return price, rows
}

// FromFields reads a typed price, and a typed count and prize for each row. It skips empty
// rows. Its errors are [*games.Refusal] values about a field such as price, count-1 or prize-1.
func FromFields(price string, rows [][2]string) (d Design, err error) {
	if d.price, err = (games.Range{Field: "price", Name: "price", Min: 1, Max: 1_000}).Parse(price); err != nil {
		return Design{}, err
	}
	for i, typed := range rows {
		if games.Normalize(typed[0]+typed[1]) == "" {
			continue
		}
		if len(d.rows) == MaxRows {
			return Design{}, games.Refuse("rules", "Row %d is one too many: a design has up to %d rows.", i+1, MaxRows)
		}
		var numbers [2]int
		for j, allowed := range []games.Range{{Name: "count", Min: 1, Max: 1_000_000}, {Name: "prize", Max: 100_000}} {
			if numbers[j], err = allowed.Parse(typed[j]); err != nil {
				return Design{}, games.Refuse(fmt.Sprintf("%s-%d", allowed.Name, i+1), "Row %d: %v", i+1, err)
			}
		}
		d.rows = append(d.rows, Row{Count: numbers[0], Prize: numbers[1]})
	}
	if len(d.rows) == 0 {
		return Design{}, noRows()
	}
	return d, nil
}

func noRows() error {
	return games.Refuse("count-1", "Row 1 is empty. A design needs at least one row of cases, with their prize.")
}
