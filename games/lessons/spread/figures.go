package spread

import (
	"math"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/total"
)

// BetFigures are one of the two bets, with the students who played it.
type BetFigures struct {
	Table     stats.ExpectedValueTable
	OtherRows stats.OtherRows         // the rows of the table that the board has no room for
	Total     stats.TotalDistribution // after the room's rounds
	// Finished is the students who played all their rounds, in piles that match the bars of Total.
	Finished lessons.Group
	Totals   stats.SampleAndTheory // of those students
	Expected []float64             // the expected number of those students in each bar
	RanOut   int                   // students who ran out of tokens before their last round
}

// BothBets works out the Reveal stage: each bet's variance, and its students on its exact distribution.
func BothBets(class lessons.Class) []BetFigures {
	return []BetFigures{betFigures(class, 0), betFigures(class, 1)}
}

func betFigures(class lessons.Class, group int) BetFigures {
	const rowsOnBoard, mostBars = 3, 24
	slip := class.FixedBets[group]
	odds := class.Plan.Common().OddsOf(slip)
	distribution := total.Of(odds, class.Cap).Distribution(total.PrintedTotals)
	f := BetFigures{
		Table: stats.NewExpectedValueTable(slip, odds),
		Total: stats.NewTotalDistribution(catalog.Bet{Slip: slip, Odds: odds}, distribution, mostBars),
	}
	f.OtherRows = lessons.OtherRows(f.Table, rowsOnBoard)

	var nets []int
	for _, student := range class.Students {
		switch {
		case class.Group(student.Number) != group:
		case student.Rounds == class.Cap:
			nets = append(nets, student.Net)
		case student.Finished:
			f.RanOut++
		}
	}
	f.Totals = stats.SampleAndTheory{
		OfTotals: true,
		Sample:   stats.SampleOf(nets),
		Mu:       f.Total.Mean,
		Sigma:    f.Total.StandardDeviation,
	}
	f.Finished = pileOnBars(nets, f.Total.Bars[0])
	for _, net := range nets {
		if net > 0 {
			f.Finished.TrulyYes++
		}
	}
	for _, bar := range f.Total.Bars {
		f.Expected = append(f.Expected, bar.Chance*float64(max(len(nets), 1)))
	}
	return f
}

// pileOnBars makes piles whose middles are those of a chart's bars.
func pileOnBars(nets []int, firstBar stats.Bar) lessons.Group {
	edge := math.Floor(firstBar.Right)
	group := lessons.PileUp(nets, int(math.Round(firstBar.Right-firstBar.Left)), int(edge))
	if edge == firstBar.Right { // bars that meet at whole numbers each cover both of their edges
		for i := range group.Piles {
			group.Piles[i].From--
		}
	}
	return group
}

// LongRounds is the number of rounds that stands for the long run.
const LongRounds = 100_000

// An AheadChance is one bet's chance of being ahead as the rounds grow.
type AheadChance struct {
	stats.AheadCurve
	AtCap, InLongRun float64
	Loses            bool // the house has the edge
}

// AheadChances gives each bet's chance of being ahead after the room's rounds and in the long run, with no curves.
func AheadChances(room lessons.Room) (chances []AheadChance) {
	for _, slip := range room.FixedBets {
		odds := room.Plan.Common().OddsOf(slip)
		chances = append(chances, AheadChance{
			AtCap:     total.Of(odds, room.Cap).Distribution(total.PrintedTotals).Ahead(),
			InLongRun: stats.ChanceAhead(odds, LongRounds),
			Loses:     odds.HouseEdge().Sign() > 0,
		})
	}
	return chances
}

// AheadCurves works out the Forward stage. It adds the curves to [AheadChances], which takes much longer.
func AheadCurves(room lessons.Room) []AheadChance {
	chances, counts := AheadChances(room), lessons.LogSpaced(1, LongRounds, room.Cap)
	for i, slip := range room.FixedBets {
		chances[i].AheadCurve = stats.NewAheadCurve(room.Plan.Common().OddsOf(slip), counts)
	}
	return chances
}
