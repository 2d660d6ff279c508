package sim

import "slices"

// A Trail keeps evenly spaced points of an endless path. Whenever it holds more
// than Most, it drops every other one and doubles its stride. It only appends
// to its slice or replaces it, so a copy can be read while the original grows.
type Trail[T any] struct {
	Most int

	points   []T
	halvings int
}

// Stride is the number of bets between two points.
func (t *Trail[T]) Stride() int { return 1 << t.halvings }

// Add offers the point after some bets, counted from 0. It is kept if they are
// a multiple of the stride.
func (t *Trail[T]) Add(bets int, point T) {
	if bets%t.Stride() != 0 {
		return
	}
	if t.points = append(t.points, point); len(t.points) > t.Most {
		half := make([]T, 0, t.Most+1)
		for i := 0; i < len(t.points); i += 2 {
			half = append(half, t.points[i])
		}
		t.points = half
		t.halvings++
	}
}

// Points returns those kept: the one at index i is after i strides.
func (t *Trail[T]) Points() []T { return slices.Clip(t.points) }
