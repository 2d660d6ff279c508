package sim

import (
	"maps"
	"slices"

	"github.com/longrun-casino/casino/games"
)

const (
	maxFinalCounts = 4096
	maxBins        = 39
)

// finalCounts counts runs by their final bankroll. To keep at most maxFinalCounts entries, it drops as many low bits of
// the bankroll as it needs to. The result does not depend on the order in which runs are added.
type finalCounts struct {
	runs   map[int]int // keyed by the final bankroll >> shift
	shift  int
	recent repeats // not yet in runs
}

func (f *finalCounts) add(final int) { f.recent.add(final, f.store) }

func (f *finalCounts) store(final, runs int) {
	if f.runs == nil {
		f.runs = map[int]int{}
	}
	f.runs[final>>f.shift] += runs
	for len(f.runs) > maxFinalCounts {
		f.coarsen()
	}
}

// coarsen drops one more bit from every key.
func (f *finalCounts) coarsen() {
	halved := map[int]int{}
	for final, runs := range f.runs {
		halved[final>>1] += runs
	}
	f.runs = halved
	f.shift++
}

func (f *finalCounts) merge(other *finalCounts) {
	other.recent.flush(other.store)
	for f.shift < other.shift {
		f.coarsen()
	}
	for final, runs := range other.runs {
		f.store(final<<other.shift, runs)
	}
}

// histogram groups the counts into bins, given the number of runs and the highest final bankroll. The width of a bin
// is a multiple of the spacing of the final bankrolls, so that the binning itself adds no pattern. The highest 1 in 200
// of the runs would stretch the scale, so those beyond the ordinary bins share one last bin.
func (f *finalCounts) histogram(runs, highest int) (bins []Bin) {
	f.recent.flush(f.store)
	finals := slices.Sorted(maps.Keys(f.runs))
	low := finals[0]
	top := len(finals) - 1
	for beyond := f.runs[finals[top]]; 200*beyond < runs; beyond += f.runs[finals[top]] {
		top--
	}
	span := finals[top] - low

	stride := 0
	for _, final := range finals {
		stride = games.GCD(stride, final-low)
	}
	stride = max(stride, 1)
	width := stride * (span/stride/maxBins + 1)
	overflowBin := span/width + 1

	for _, final := range finals {
		first := low + min((final-low)/width, overflowBin)*width
		last := first + width - stride
		if len(bins) == 0 || bins[len(bins)-1].From != first<<f.shift {
			bins = append(bins, Bin{From: first << f.shift, To: (last+1)<<f.shift - 1})
		}
		bins[len(bins)-1].Runs += f.runs[final]
	}
	bins[len(bins)-1].To = highest
	return bins
}
