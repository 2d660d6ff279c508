package scenes

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/total"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/model"
)

// Sides works out each fixed slip's variance, and sets its students on its exact distribution.
func Sides(class classroom.Snapshot) (sides []model.Side) {
	for group, slip := range class.Slips() {
		odds := class.Odds[group]
		side := model.Side{Working: stats.NewExpectedValueTable(slip, odds)}
		side.Rest = rest(side.Working, 3)
		side.After = stats.NewTotalDistribution(catalog.Bet{Slip: slip, Odds: odds}, total.Of(odds, class.Cap).Distribution(finalTotals), 24)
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

// AheadFigures gives each fixed slip's chance of being ahead after the room's rounds, and in the long run.
func AheadFigures(class classroom.Snapshot) (aheads []model.Ahead) {
	for _, odds := range class.Odds {
		aheads = append(aheads, model.Ahead{
			AtCap:      total.Of(odds, class.Cap).Distribution(finalTotals).Ahead(),
			Last:       stats.ChanceAhead(odds, longRounds),
			LastRounds: longRounds,
			Loses:      odds.HouseEdge().Sign() > 0,
		})
	}
	return aheads
}

// Aheads adds the curves that lead to those figures.
func Aheads(class classroom.Snapshot) []model.Ahead {
	aheads := AheadFigures(class)
	for i, odds := range class.Odds {
		aheads[i].AheadCurve = stats.NewAheadCurve(odds, byPowers(1, longRounds, class.Cap))
	}
	return aheads
}

// compareRanges takes the groups as they are. If they have not played all their rounds, it uses the average number
// among the students who could have gone on.
func compareRanges(class classroom.Snapshot, results model.Results) model.Ranges {
	students, rounds := 0, 0
	for _, s := range class.Students {
		if s.Rounds > 0 && s.Balance >= max(class.Bet.Total(), class.Versus.Total()) {
			students, rounds = students+1, rounds+s.Rounds
		}
	}
	each := max(class.Cap, 1)
	if students > 0 {
		each = rounds / students
	}
	return ranges(class.Odds, class.Terms, each, [2]int{results.Groups[0].Students, results.Groups[1].Students})
}

// ranges simulates many classes, with a fixed seed, to find how often the bet with the larger variance fails to give
// the larger range of results.
func ranges(odds []games.Odds, terms model.Terms, rounds int, students [2]int) (r model.Ranges) {
	const classes, quantiles = 2000, 500
	comparison := odds[1].Variance().Cmp(odds[0].Variance())
	r.Wider, r.SameVariance = max(comparison, 0), comparison == 0

	var totals [2][quantiles]int // evenly spaced through each distribution, so that each is as likely as the others
	for bet := range totals {
		d := total.Of(odds[bet], rounds).Distribution(finalTotals)
		stake := []games.Slip{terms.Bet, terms.Versus}[bet].Total()
		played := betting{odds[bet], stake, terms.Amount, rounds}.simulate()
		for i := range totals[bet] {
			share := (float64(i) + 0.5) / quantiles
			if played.isCutShort() {
				totals[bet][i] = played.nets[int(share*float64(len(played.nets)))]
			} else {
				totals[bet][i] = d.Quantile(share)
			}
		}
		r.RunOut += played.ranOut / 2
	}
	source := rand.New(rand.NewPCG(1, 1))
	simulateRange := func(bet int) int {
		lowest, highest := quantiles-1, 0
		for range students[bet] {
			drawn := source.IntN(quantiles)
			lowest, highest = min(lowest, drawn), max(highest, drawn)
		}
		return totals[bet][highest] - totals[bet][lowest]
	}
	exceptions := 0
	for range classes {
		if simulateRange(r.Wider) <= simulateRange(1-r.Wider) {
			exceptions++
		}
	}
	r.Exception = games.Uncertain(float64(exceptions) / classes)
	return r
}
