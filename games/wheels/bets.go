package wheels

import (
	"slices"
	"strconv"
	"strings"
)

// numbersWhere lists the numbers from 1 to 36 for which test returns true.
func numbersWhere(test func(int) bool) (passed []int) {
	for n := 1; n <= 36; n++ {
		if test(n) {
			passed = append(passed, n)
		}
	}
	return passed
}

// newWheel returns a wheel with the given pockets and every bet that its table offers. On the table the numbers lie in
// twelve rows of three, under the zeros.
func newWheel(name string, pockets ...int) *Wheel {
	w := &Wheel{name: name, pockets: pockets, bets: map[string]bet{}}
	add := func(name string, covers ...int) {
		// The division is exact for all but the five-number bet, which therefore has the largest house edge.
		b := bet{pays: 36/len(covers) - 1}
		for _, pocket := range covers {
			b.covers |= 1 << pocket
		}
		w.names = append(w.names, name)
		w.bets[name] = b
	}
	// addGroups adds a bet on each group of pockets, named for all of them, such as split-17-20.
	addGroups := func(kind string, groups ...[]int) {
		for _, covers := range groups {
			add(betName(kind, covers), covers...)
		}
	}
	// addPattern adds a bet on the pockets at the offsets from each start, named for the first, such as street-13.
	addPattern := func(kind string, starts []int, offsets ...int) {
		for _, start := range starts {
			covers := slices.Clone(offsets)
			for i := range covers {
				covers[i] += start
			}
			add(betName(kind, covers[:1]), covers...)
		}
	}

	add("red", numbersWhere(func(n int) bool { return Colour(n) == "red" })...)
	add("black", numbersWhere(func(n int) bool { return Colour(n) == "black" })...)
	add("odd", numbersWhere(func(n int) bool { return n%2 == 1 })...)
	add("even", numbersWhere(func(n int) bool { return n%2 == 0 })...)
	add("low", numbersWhere(func(n int) bool { return n <= 18 })...)
	add("high", numbersWhere(func(n int) bool { return n > 18 })...)
	for i := range 3 {
		add("dozen-"+strconv.Itoa(i+1), numbersWhere(func(n int) bool { return (n-1)/12 == i })...)
	}
	for i := range 3 {
		add("column-"+strconv.Itoa(i+1), numbersWhere(func(n int) bool { return (n-1)%3 == i })...)
	}
	ownPockets := slices.DeleteFunc(pocketsInTableOrder(), func(pocket int) bool { return pocket >= len(pockets) })
	addPattern("straight", ownPockets, 0)
	splits := [][]int{{0, 1}, {0, 2}, {0, 3}}
	trios := [][]int{{0, 1, 2}, {0, 2, 3}}
	topLine, zeros := "first-four", []int{0}
	if len(pockets) > DoubleZero {
		splits = [][]int{{0, DoubleZero}, {0, 1}, {0, 2}, {DoubleZero, 2}, {DoubleZero, 3}}
		trios = [][]int{{0, 1, 2}, {0, DoubleZero, 2}, {DoubleZero, 2, 3}}
		topLine, zeros = "first-five", []int{0, DoubleZero}
	}
	for n := 1; n < 36; n++ {
		if n%3 != 0 {
			splits = append(splits, []int{n, n + 1})
		}
		if n <= 33 {
			splits = append(splits, []int{n, n + 3})
		}
	}
	addGroups("split", splits...)
	addPattern("street", numbersWhere(func(n int) bool { return n%3 == 1 }), 0, 1, 2)
	addGroups("trio", trios...)
	addPattern("corner", numbersWhere(func(n int) bool { return n%3 != 0 && n < 33 }), 0, 1, 3, 4)
	add(topLine, append(zeros, 1, 2, 3)...)
	addPattern("line", numbersWhere(func(n int) bool { return n%3 == 1 && n < 34 }), 0, 1, 2, 3, 4, 5)
	return w
}

// betName joins a kind of bet and its pockets into a name, such as split-0-00.
func betName(kind string, pockets []int) string {
	words := []string{kind}
	for _, pocket := range pockets {
		words = append(words, Label(pocket))
	}
	return strings.Join(words, "-")
}
