package templates

import (
	"fmt"
	"math"
	"slices"
)

// An outlook is the forward stage's two charts and its figures.
type outlook struct {
	bets             int
	totals, averages [][]point
	expectedTotal    float64 // for the average student
	expectedPerToken float64
}

// averagesFrom leaves off the first bets, whose averages would dwarf the rest.
const averagesFrom = 20

func (b Board) outlook() outlook {
	o := outlook{bets: last(b.Futures[0].Path).Bets}
	for _, f := range sample(b.Futures) {
		var total, average []point
		for _, p := range f.Path {
			total = append(total, point{float64(p.Bets), float64(p.Bankroll)})
			if p.Bets >= averagesFrom {
				average = append(average, point{float64(p.Bets), float64(p.Bankroll) / float64(p.Bets*f.Stake)})
			}
		}
		o.totals, o.averages = append(o.totals, total), append(o.averages, average)
	}
	for _, f := range b.Futures {
		o.expectedTotal += f.Expected / float64(len(b.Futures))
		o.expectedPerToken += f.Expected / float64(o.bets*f.Stake*len(b.Futures))
	}
	return o
}

func (o outlook) chart(title string, lines [][]point, expected, finest float64) chart {
	low, high := extent(lines...)
	return chart{
		summary: title + " of each student over the simulated bets",
		x:       countAxis("More bets", 0, o.bets),
		y:       netAxis(title, min(low.y, expected), max(high.y, expected), finest),
	}
}

// spreadAt is the lowest and the highest of some lines after a number of bets.
func spreadAt(lines [][]point, bets int) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, line := range lines {
		if at := slices.IndexFunc(line, func(p point) bool { return p.x == float64(bets) }); at >= 0 {
			low, high = min(low, line[at].y), max(high, line[at].y)
		}
	}
	return low, high
}

func (b Board) forwardCaption(o outlook) string {
	students := len(b.Futures)
	then := countOf(b.Futures, func(f Future) bool { return f.NetNow+last(f.Path).Bankroll > 0 })
	text := fmt.Sprintf("Ahead now: %s of %s. After %s more bets each: %s. ", whole(b.ahead()), whole(students), whole(o.bets), whole(then))
	switch {
	case o.expectedPerToken > 0:
		return text + "These rules favour the player, so the long run is on the class’s side."
	case then == 0:
		return text + "Nobody’s luck outlasted the edge."
	case 10*then < students:
		return text + "Hardly anyone’s luck outlasted the edge."
	}
	return text + fmt.Sprintf("An edge of %s takes longer than this to wear luck down.", percent(-o.expectedPerToken, 2))
}
