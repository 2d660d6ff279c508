package sim

import (
	"maps"
	"slices"
)

const (
	mostFinals = 4096
	mostBars   = 39
)

// finalCounts counts the runs by their final bankroll, less as few of its low
// bits as keep the counts few. The order of the runs makes no difference to that.
type finalCounts struct {
	runs  map[int]int
	shift int
}

func (f *finalCounts) add(final, runs int) {
	if f.runs == nil {
		f.runs = map[int]int{}
	}
	for f.runs[final>>f.shift] += runs; len(f.runs) > mostFinals; {
		f.coarsen()
	}
}

func (f *finalCounts) coarsen() {
	halved := map[int]int{}
	for final, runs := range f.runs {
		halved[final>>1] += runs
	}
	f.runs, f.shift = halved, f.shift+1
}

func (f *finalCounts) merge(other finalCounts) {
	for f.shift < other.shift {
		f.coarsen()
	}
	for final, runs := range other.runs {
		f.add(final<<other.shift, runs)
	}
}

// histogram gives each bin equally many of the totals that occur, so that no
// pattern comes from the binning. The luckiest 1 in 200, who would squeeze the rest, share one more.
func (f *finalCounts) histogram(runs, highest int) (bins []Bin) {
	finals := slices.Sorted(maps.Keys(f.runs))
	low, top, stride := finals[0], len(finals)-1, 0
	for beyond := f.runs[finals[top]]; 200*beyond < runs; beyond += f.runs[finals[top]] {
		top--
	}
	for _, final := range finals {
		for gap := final - low; gap > 0; {
			stride, gap = gap, stride%gap
		}
	}
	stride = max(stride, 1)
	width := stride * ((finals[top]-low)/stride/mostBars + 1)
	for _, final := range finals {
		from := low + min((final-low)/width, (finals[top]-low)/width+1)*width
		if len(bins) == 0 || bins[len(bins)-1].From != from<<f.shift {
			bins = append(bins, Bin{From: from << f.shift, To: (from+width-stride+1)<<f.shift - 1})
		}
		bins[len(bins)-1].Runs += f.runs[final]
	}
	bins[len(bins)-1].To = highest
	return bins
}
