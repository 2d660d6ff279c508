package wheels

import (
	"slices"
	"strconv"
	"strings"
)

// numbers lists those from 1 to 36 that pass a test.
func numbers(test func(int) bool) (passed []int) {
	for n := 1; n <= 36; n++ {
		if test(n) {
			passed = append(passed, n)
		}
	}
	return passed
}

// newWheel lays out the cloth: twelve rows of three, under the zeros.
func newWheel(name string, pockets ...int) *Wheel {
	w := &Wheel{name: name, pockets: pockets, bets: map[string]bet{}}
	add := func(name string, covers ...int) {
		b := bet{pays: 36/len(covers) - 1} // rounded down for the five-number bet, which is why it is the worst
		for _, pocket := range covers {
			b.covers |= 1 << pocket
		}
		w.names, w.bets[name] = append(w.names, name), b
	}
	spell := func(kind string, groups ...[]int) {
		for _, covers := range groups {
			add(spelling(kind, covers), covers...)
		}
	}
	from := func(kind string, starts []int, steps ...int) {
		for _, start := range starts {
			covers := slices.Clone(steps)
			for i := range covers {
				covers[i] += start
			}
			add(spelling(kind, covers[:1]), covers...)
		}
	}

	add("red", numbers(func(n int) bool { return Colour(n) == "red" })...)
	add("black", numbers(func(n int) bool { return Colour(n) == "black" })...)
	add("odd", numbers(func(n int) bool { return n%2 == 1 })...)
	add("even", numbers(func(n int) bool { return n%2 == 0 })...)
	add("low", numbers(func(n int) bool { return n <= 18 })...)
	add("high", numbers(func(n int) bool { return n > 18 })...)
	for i := range 3 {
		add("dozen-"+strconv.Itoa(i+1), numbers(func(n int) bool { return (n-1)/12 == i })...)
	}
	for i := range 3 {
		add("column-"+strconv.Itoa(i+1), numbers(func(n int) bool { return (n-1)%3 == i })...)
	}
	from("straight", slices.DeleteFunc(clothOrder(), func(pocket int) bool { return pocket >= len(pockets) }), 0)
	splits, trios := [][]int{{0, 1}, {0, 2}, {0, 3}}, [][]int{{0, 1, 2}, {0, 2, 3}}
	basket, zeros := "first-four", []int{0}
	if len(pockets) > DoubleZero {
		splits = [][]int{{0, DoubleZero}, {0, 1}, {0, 2}, {DoubleZero, 2}, {DoubleZero, 3}}
		trios = [][]int{{0, 1, 2}, {0, DoubleZero, 2}, {DoubleZero, 2, 3}}
		basket, zeros = "first-five", []int{0, DoubleZero}
	}
	for n := 1; n < 36; n++ {
		if n%3 != 0 {
			splits = append(splits, []int{n, n + 1})
		}
		if n <= 33 {
			splits = append(splits, []int{n, n + 3})
		}
	}
	spell("split", splits...)
	from("street", numbers(func(n int) bool { return n%3 == 1 }), 0, 1, 2)
	spell("trio", trios...)
	from("corner", numbers(func(n int) bool { return n%3 != 0 && n < 33 }), 0, 1, 3, 4)
	add(basket, append(zeros, 1, 2, 3)...)
	from("line", numbers(func(n int) bool { return n%3 == 1 && n < 34 }), 0, 1, 2, 3, 4, 5)
	return w
}

func spelling(kind string, pockets []int) string {
	words := []string{kind}
	for _, pocket := range pockets {
		words = append(words, Label(pocket))
	}
	return strings.Join(words, "-")
}
