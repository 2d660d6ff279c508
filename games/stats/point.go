package stats

// A Point is a point on a chart.
type Point struct{ X, Y float64 }

// A Bar is one bar of a histogram.
type Bar struct {
	From, To    int     // the lowest and the highest value that the bar counts
	Left, Right float64 // where its edges are drawn on the x axis
	Chance      float64
}
