package random_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/random"
)

func ExampleNewC() {
	source := random.NewC(1)
	fmt.Println(source.Rand(), source.Rand())
	// Output: 1804289383 846930886
}

func TestCMatchesGlibc(t *testing.T) {
	for seed, want := range map[int32][3]int{
		0:             {1804289383, 846930886, 1681692777},
		1:             {1804289383, 846930886, 1681692777},
		-1:            {254925627, 1205188300, 366127624},
		math.MaxInt32: {1065668062, 2142264300, 1066566375},
		math.MinInt32: {1336741213, 1210407648, 1447044896},
	} {
		c := random.NewC(seed)
		if got := [3]int{c.Rand(), c.Rand(), c.Rand()}; got != want {
			t.Errorf("seed %d gives %v, want %v", seed, got, want)
		}
	}
}

func TestCResumesFromItsSavedState(t *testing.T) {
	c := random.NewC(1)
	for range 9_999 {
		c.Rand()
		saved, _ := c.MarshalBinary()
		c = new(random.C)
		if err := c.UnmarshalBinary(saved); err != nil {
			t.Fatal(err)
		}
	}
	if got := c.Rand(); got != 1908609430 {
		t.Errorf("the 10,000th output is %d", got)
	}
	if err := c.UnmarshalBinary([]byte{1, 2, 3}); err == nil {
		t.Error("a short state was accepted")
	}
}

func TestSecureCoversTheRangeAndDoesNotRepeat(t *testing.T) {
	draw := func(source games.Source) []int {
		draws := make([]int, 5_000) // missing a pocket has a chance below 1e-31
		for i := range draws {
			draws[i] = source.IntN(65)
		}
		return draws
	}
	first := draw(random.Secure())
	if slices.Equal(first, draw(random.Secure())) {
		t.Error("two sources gave the same draws")
	}
	slices.Sort(first)
	if seen := slices.Compact(first); len(seen) != 65 || seen[0] != 0 || seen[64] != 64 {
		t.Errorf("saw %v", seen)
	}
}
