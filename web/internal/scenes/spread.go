package scenes

import (
	"math"
	"slices"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/total"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/stats"
	"github.com/longrun-casino/casino/web/model"
)

// Sides works out each fixed slip's variance, and sets its students on its exact distribution.
func Sides(class classroom.Snapshot) (sides []model.Side) {
	for group, slip := range class.Slips() {
		odds := class.Odds[group]
		side := model.Side{Working: stats.Work(slip, odds)}
		side.Rest = rest(side.Working, 3)
		side.After = stats.Total(catalog.Bet{Slip: slip, Odds: odds}, total.Of(odds, class.Cap).Distribution(finalTotals), 24)
		var nets []int
		for _, student := range class.Students {
			switch {
			case class.Group(student.Number) != group:
			case student.Rounds == class.Cap:
				nets = append(nets, student.Net)
			case student.Finished:
				side.RanOut++
			}
		}
		first := side.After.Bars[0]
		side.Finished = pileUp(nets, int(math.Round(first.Right-first.Left)), int(math.Floor(first.Right)))
		for i := 0; first.Right == math.Floor(first.Right) && i < len(side.Finished.Piles); i++ {
			side.Finished.Piles[i].From-- // bars that share their edges have their middles there
		}
		for _, net := range nets {
			if net > 0 {
				side.Finished.Met++
			}
		}
		for _, bar := range side.After.Bars {
			side.Expected = append(side.Expected, bar.Chance*float64(max(len(nets), 1)))
		}
		sides = append(sides, side)
	}
	return sides
}

// longRounds is where the chart of being ahead ends.
const longRounds = 100_000

// byPowers lists counts from one to another, about evenly on a scale of powers of ten, with some that must be among them.
func byPowers(from, to int, among ...int) []int {
	for count := float64(from); count < float64(to); count *= 1.2 {
		among = append(among, int(count))
	}
	among = append(among, to)
	slices.Sort(among)
	return slices.Compact(among)
}

// Aheads follows each fixed slip's chance of being ahead.
func Aheads(class classroom.Snapshot) (aheads []model.Ahead) {
	// An even count can end in a tie, which would make the line zigzag. Early on every count is taken, as each changes the line.
	const early = 251
	counts := byPowers(early, longRounds)
	for i := range counts[1:] {
		counts[i] |= 1
	}
	for rounds := 1; rounds < early; rounds += 2 {
		counts = append(counts, rounds)
	}
	slices.Sort(counts)
	for _, odds := range class.Odds {
		ahead := model.Ahead{AtCap: stats.Ahead(odds, class.Cap), Last: stats.Ahead(odds, longRounds), Loses: odds.HouseEdge().Sign() > 0}
		for _, rounds := range counts {
			ahead.Line = append(ahead.Line, model.Point{X: float64(rounds), Y: stats.Ahead(odds, rounds)})
		}
		aheads = append(aheads, ahead)
	}
	return aheads
}
