package classroom

import "slices"

// A trail keeps evenly spaced points of an endless path. Whenever it holds more
// than most, it drops every other one and doubles its stride. It only appends
// to its slice or replaces it, so a copy can be read while the original grows.
type trail[T any] struct {
	most int

	points   []T
	halvings int
}

// stride is the number of bets between two points.
func (t *trail[T]) stride() int { return 1 << t.halvings }

// add offers the point after some bets, counted from 0. It is kept if they are
// a multiple of the stride.
func (t *trail[T]) add(bets int, point T) {
	if bets%t.stride() != 0 {
		return
	}
	if t.points = append(t.points, point); len(t.points) > t.most {
		half := make([]T, 0, t.most+1)
		for i := 0; i < len(t.points); i += 2 {
			half = append(half, t.points[i])
		}
		t.points = half
		t.halvings++
	}
}

// kept returns the points: the one at index i is after i strides.
func (t *trail[T]) kept() []T { return slices.Clip(t.points) }
