package slots_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/longrun-casino/casino/games/random"
	"github.com/longrun-casino/casino/games/slots"
)

func Example() {
	machine, _ := slots.Find("classic")
	sitting, spin, _ := machine.Sit(50).Play(5, random.NewC(27295))
	fmt.Println(machine.Faces(spin.Stops), spin.Payout, sitting.Balance, sitting.Bank)
	// Output: [7 7 7] 100 145 905
}

// fixedDraws is a source that stops the reels at the given indexes, in order.
type fixedDraws []int

func (r *fixedDraws) IntN(int) int {
	draw := (*r)[0]
	*r = (*r)[1:]
	return draw
}

func find(t *testing.T, name string) *slots.Machine {
	t.Helper()
	machine, err := slots.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return machine
}

func classicPays(left, middle, right string) int {
	named := map[string]int{"7": 20, "13": 4, "19": 4, "2": 3}
	switch {
	case left == middle && middle == right:
		return max(named[left], 2)
	case left == "7" && middle == "7":
		return 5
	}
	return 0
}

func bellPays(left, middle, right string) int {
	table := map[string]int{
		"777": 200, "BBB": 100, "MMM": 100, "MMB": 100,
		"LLL": 18, "LLB": 18, "PPP": 14, "PPB": 14, "OOO": 10, "OOB": 10, "CC": 5, "C": 2,
	}
	best := 0
	for _, a := range left {
		for _, b := range middle {
			for _, c := range right {
				reading := string([]rune{a, b, c})
				best = max(best, table[reading], table[reading[:2]], table[reading[:1]])
			}
		}
	}
	return best
}

func TestEveryPositionOfTheReels(t *testing.T) {
	for _, m := range []struct {
		name           string
		stops, bank    int
		pays           func(left, middle, right string) int
		returned, hits int64
	}{
		{"classic", 22, 1_000, classicPays, 172, 43},
		{"bell", 20, 10_000, bellPays, 7556, 1073},
	} {
		machine, cases := find(t, m.name), m.stops*m.stops*m.stops
		for i := range cases {
			left, middle, right := i/m.stops/m.stops, i/m.stops%m.stops, i%m.stops
			after, spin, err := machine.Sit(50).Play(3, &fixedDraws{left, middle, right})
			faces := machine.Faces(spin.Stops)
			want := 3 * m.pays(faces[0], faces[1], faces[2])
			if err != nil || spin.Payout != want || after.Balance != 47+want || after.Bank != m.bank+3-want {
				t.Fatalf("%s %v: %+v, %+v, %v; want payout %d", m.name, faces, spin, after, err, want)
			}
		}
		odds := machine.Odds()
		if odds.Cases() != cases ||
			odds.ExpectedNet().Cmp(big.NewRat(m.returned-int64(cases), int64(cases))) != 0 ||
			odds.HitRate().Cmp(big.NewRat(m.hits, int64(cases))) != 0 {
			t.Errorf("%s: odds %v", m.name, odds)
		}
	}
}

func TestFirstSpinOfKnownSeeds(t *testing.T) {
	machine := find(t, "classic")
	for seed, want := range map[int32]string{3986: "7 7 1", 3466: "2 2 2", 1107: "13 13 13", 1060: "19 19 19", 14226: "5 5 5"} {
		_, spin, _ := machine.Sit(1).Play(1, random.NewC(seed))
		if got := strings.Join(machine.Faces(spin.Stops), " "); got != want {
			t.Errorf("seed %d: %s, want %s", seed, got, want)
		}
	}
}

func TestRefusedStakesDrawNothing(t *testing.T) {
	machine := find(t, "classic")
	for _, c := range []struct {
		balance, bank, stake int
		reason               string
	}{
		{50, 1000, 0, "from 1 to 10"},
		{50, 1000, 11, "from 1 to 10"},
		{4, 1000, 5, "more than your balance"},
		{0, 1000, 1, "no tokens"},
		{50, 94, 5, "largest stake it can take is 4"},
		{50, 18, 1, "broken the bank"},
	} {
		before := slots.Sitting{Machine: machine, Balance: c.balance, Bank: c.bank}
		after, _, err := before.Play(c.stake, nil)
		if err == nil || !strings.Contains(err.Error(), c.reason) || after != before {
			t.Errorf("%+v: %+v, %v", c, after, err)
		}
	}
}

func TestTheLastPrizeEmptiesTheBankExactly(t *testing.T) {
	sitting := slots.Sitting{Machine: find(t, "classic"), Balance: 50, Bank: 95}
	after, _, err := sitting.Play(5, &fixedDraws{6, 6, 6})
	if err != nil || after.Bank != 0 || !after.BankBroken() || !after.Over() {
		t.Errorf("%+v, %v", after, err)
	}
}

func TestStripsAreLoops(t *testing.T) {
	machine := find(t, "classic")
	if above, below := machine.Symbols(0, -1), machine.Symbols(0, 22); above[0] != "22" || below[0] != "1" {
		t.Errorf("neighbours %v and %v", above, below)
	}
}
