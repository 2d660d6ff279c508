package sim

import (
	"maps"
	"math"
	"slices"
)

// maxMedianValues is the most different values that a medianFinder counts one by one.
const maxMedianValues = 1 << 16

// A medianFinder finds the exact median of independent values, none of them negative, in one pass and in bounded
// memory. It counts each value in a window around the median so far, and only how many fall on either side. When the
// window has too many different values, it is narrowed.
//
// The median of n independent values wanders by only about √n/2 places, so it stays in the window unless there are
// hundreds of millions of values and nearly all are different. If it does leave, the finder says so.
type medianFinder struct {
	low, high    int         // the window, inclusive
	counts       map[int]int // of the values in the window
	below, total int
	recent       repeats // not yet in counts, below or total
}

func newMedianFinder() *medianFinder {
	return &medianFinder{high: math.MaxInt, counts: map[int]int{}}
}

func (m *medianFinder) add(value int) { m.recent.add(value, m.store) }

func (m *medianFinder) store(value, count int) {
	m.total += count
	switch {
	case value < m.low:
		m.below += count
	case value <= m.high:
		m.counts[value] += count
		if len(m.counts) > maxMedianValues {
			values := slices.Sorted(maps.Keys(m.counts))
			middle := m.indexOfRank(values, m.total/2)
			if first := middle - maxMedianValues/4; first > 0 {
				m.narrow(values[first], m.high)
			}
			if last := middle + maxMedianValues/4; last < len(values) {
				m.narrow(m.low, values[last])
			}
		}
	}
}

// narrow shrinks the window to the part of it that lies from low to high.
func (m *medianFinder) narrow(low, high int) {
	m.low, m.high = max(m.low, low), min(m.high, high)
	for value, count := range m.counts {
		if value < m.low {
			m.below += count
		}
		if value < m.low || value > m.high {
			delete(m.counts, value)
		}
	}
}

// indexOfRank returns the index, among the window's sorted values, of the value that has rank others before it. It is
// -1 if that value is below the window, and len(values) if it is above.
func (m *medianFinder) indexOfRank(values []int, rank int) int {
	seen := m.below
	if rank < seen {
		return -1
	}
	for i, value := range values {
		if seen += m.counts[value]; rank < seen {
			return i
		}
	}
	return len(values)
}

func (m *medianFinder) merge(other *medianFinder) {
	other.recent.flush(other.store)
	m.narrow(other.low, other.high)
	m.below += other.below
	m.total += other.total
	for value, count := range other.counts {
		if value < m.low {
			m.below += count
		} else if value <= m.high {
			m.counts[value] += count
		}
	}
}

// median returns the middle value, or the mean of the middle two, less an offset. It returns nil if there are no values
// or if the median has left the window.
func (m *medianFinder) median(offset int) *float64 {
	m.recent.flush(m.store)
	values := slices.Sorted(maps.Keys(m.counts))
	lower, upper := m.indexOfRank(values, (m.total-1)/2), m.indexOfRank(values, m.total/2)
	if lower < 0 || upper == len(values) {
		return nil
	}
	return new(float64(values[lower]+values[upper]-2*offset) / 2)
}
