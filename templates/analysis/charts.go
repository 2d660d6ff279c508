package analysis

import (
	"cmp"
	"slices"

	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/templates/chart"
	"github.com/longrun-casino/casino/templates/format"
)

// tallestPercent returns the height of the tallest bar, as a percentage.
func tallestPercent(bars []stats.Bar) float64 {
	return 100 * slices.MaxFunc(bars, func(a, b stats.Bar) int { return cmp.Compare(a.Chance, b.Chance) }).Chance
}

// histogramChart returns the axes for one slip's totals, and its normal curve in percentages. The x axis covers all the
// slips, so that their spreads can be compared.
func histogramChart(totals Totals, d stats.TotalDistribution) (chart.Chart, []stats.Point) {
	var extremes []stats.Point
	for _, each := range totals.Distributions {
		first, last := each.Bars[0], each.Bars[len(each.Bars)-1]
		extremes = append(extremes, each.Normal...)
		extremes = append(extremes, chart.At(first.Left, 0), chart.At(last.Right, 0))
	}
	low, high := chart.Extent(extremes)
	curve := chart.Percents(d.Normal)
	_, peak := chart.Extent(curve)
	return chart.Chart{
		Summary: "The chance of each total of " + d.Slip.String() + ", under its normal curve",
		X:       chart.NetAxis("Total net", low.X, high.X, 1),
		Y:       chart.NewAxis("Chance, %", 0, 1.1*max(tallestPercent(d.Bars), peak.Y), 0.01),
	}, curve
}

// aheadChart returns the axes for every slip's chance of being ahead.
func aheadChart(totals Totals) chart.Chart {
	var lines [][]stats.Point
	for _, d := range totals.Distributions {
		lines = append(lines, d.AheadByRounds.Line, d.AheadByRounds.Tops)
	}
	_, high := chart.Extent(lines...)
	return chart.Chart{
		Summary: "The chance of being ahead, as the rounds go by",
		X:       chart.CountAxis("Rounds", 0, int(high.X)),
		Y:       chart.NewAxis("Ahead, %", 0, min(115*high.Y, 100), 0.1),
	}
}

// aheadLabel returns the position and the CSS class of a curve's label. The first series is labelled two thirds of the
// way along and the second one third, so that the labels do not overlap.
func aheadLabel(series int, curve stats.AheadCurve) (at stats.Point, class string) {
	samples := chart.Percents(curve.Samples)
	if series == 0 {
		return samples[len(samples)*2/3], "exact"
	}
	return samples[len(samples)/3], "exact second"
}

// pathChart returns the axes and, for each plan, the lines of its first runs. Two plans get half as many lines each.
func pathChart(plans []simulation) (c chart.Chart, lines [][][]stats.Point) {
	for _, s := range plans {
		shown := (len(s.Result.Paths) + len(plans) - 1) / len(plans)
		lines = append(lines, chart.PathLines(s.Result.Paths[:shown]))
	}
	low, high := chart.Extent(slices.Concat(lines...)...)
	if goal := float64(plans[0].Job.Goal); goal > 0 && plans[0].Result.ReachedGoal > 0 {
		high.Y = max(high.Y, goal)
	}
	return chart.Chart{
		Summary: "The bankroll of the first runs, as they go on",
		X:       chart.NewAxis(format.Capitalize(plans[0].stepNoun())+"s", 0, high.X, 1),
		Y:       chart.NewAxis("Bankroll", low.Y, high.Y, 1),
	}, lines
}

// bankrollAxis returns an axis that runs exactly from low to high.
func bankrollAxis(low, high float64) chart.Axis {
	axis := chart.NewAxis("Final bankroll", max(low, 0), high, 1)
	axis.Low, axis.High = low, high
	return axis
}

// finalBankrollChart returns the axes for a plan's histogram of final bankrolls. They include the starting bankroll.
func finalBankrollChart(s simulation) chart.Chart {
	start := float64(s.Job.Bankroll)
	first, last := s.Bars[0], s.Bars[len(s.Bars)-1]
	return chart.Chart{
		Summary: "How many runs ended with each bankroll",
		X:       bankrollAxis(min(first.Left, start-2), max(last.Right, start+2)),
		Y:       chart.NewAxis("% of runs", 0, min(1.2*tallestPercent(s.Bars), 100), 0.1),
	}
}

// comparisonChart returns the axes and a line for each of two plans. The line is the percentage of runs that ended with
// at least each bankroll, so it falls in steps from 100 to 0.
func comparisonChart(plans []simulation) (c chart.Chart, lines [][]stats.Point) {
	low, high := chart.Extent(plans[0].AtLeast, plans[1].AtLeast)
	margin := max((high.X-low.X)/40, 1)
	for _, s := range plans {
		x := low.X - margin
		line := []stats.Point{chart.At(x, 100)}
		for _, p := range chart.Percents(s.AtLeast) {
			line = append(line, chart.At(x, p.Y), p)
			x = p.X
		}
		line = append(line, chart.At(x, 0), chart.At(high.X+margin, 0))
		lines = append(lines, line)
	}
	return chart.Chart{
		Summary: "For each plan, the share of runs that ended with each bankroll or more",
		X:       bankrollAxis(low.X-margin, high.X+margin),
		Y:       chart.NewAxis("% with that or more", 0, 100, 1),
	}, lines
}
