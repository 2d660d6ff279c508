package wheels_test

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/random"
	"github.com/longrun-casino/casino/games/wheels"
)

func Example() {
	wheel := wheels.American()
	slip, _ := wheel.ParseSlip("red:5 straight-27")
	odds, _ := wheel.Odds(slip)
	fmt.Println("expected net", odds.ExpectedNet())
	source := random.NewC(7)
	for range 3 {
		turn, _ := wheel.Play(100, slip, source)
		fmt.Println(wheels.Label(turn.Draw[0]), turn.Net())
	}
	// Output:
	// expected net -6/19
	// 00 -6
	// 1 4
	// 27 40
}

// ball is a source that always draws the same pocket.
type ball int

func (b ball) IntN(int) int { return int(b) }

// referencePayout works out from a bet's name whether it wins and what it pays, using none of the package's tables.
func referencePayout(name string, ball int) (covers bool, pays int) {
	label, number := wheels.Label(ball), 1 <= ball && ball <= 36
	kind, rest, _ := strings.Cut(name, "-")
	n, _ := strconv.Atoi(rest)
	red := slices.Contains(strings.Fields("1 3 5 7 9 12 14 16 18 19 21 23 25 27 30 32 34 36"), label)
	named := slices.Contains(strings.Split(rest, "-"), label)
	covers = map[string]bool{
		"straight": named, "split": named, "trio": named, "first": !number || ball <= 3,
		"street": number && n <= ball && ball < n+3, "line": number && n <= ball && ball < n+6,
		"corner": number && slices.Contains([]int{0, 1, 3, 4}, ball-n),
		"dozen":  number && (ball+11)/12 == n, "column": number && ball%3 == n%3,
		"red": red, "black": number && !red, "odd": number && ball%2 == 1, "even": number && ball%2 == 0,
		"low": number && ball < 19, "high": number && ball >= 19,
	}[kind]
	return covers, cmp.Or(
		map[string]int{"first-four": 8, "first-five": 6}[name],
		map[string]int{"straight": 35, "split": 17, "street": 11, "trio": 11, "corner": 8, "line": 5, "dozen": 2, "column": 2}[kind],
		1,
	)
}

func TestEveryBetAgainstEveryBall(t *testing.T) {
	for wheel, want := range map[*wheels.Wheel]struct {
		bets, pockets int
		edge          string
	}{wheels.American(): {161, 38, "1/19"}, wheels.European(): {157, 37, "1/37"}} {
		if len(wheel.Bets()) != want.bets ||
			len(slices.Compact(slices.Sorted(slices.Values(wheel.Pockets())))) != want.pockets {
			t.Errorf("%s has %d bets and the pockets %v", wheel.Name(), len(wheel.Bets()), wheel.Pockets())
		}
		for _, bet := range wheel.Bets() {
			if edge := bet.Odds.HouseEdge().
				String(); edge != cmp.Or(
				map[string]string{"first-five": "3/38"}[bet.Name],
				want.edge,
			) {
				t.Errorf("%s %s has the edge %s", wheel.Name(), bet.Name, edge)
			}
			for pocket := range want.pockets {
				net := -3
				if covers, pays := referencePayout(bet.Name, pocket); covers {
					net = 3 * pays
				}
				if turn, err := wheel.Play(
					3,
					games.Slip{{Bet: bet.Name, Stake: 3}},
					ball(pocket),
				); err != nil ||
					turn.Net() != net {
					t.Errorf("%s %s on %d: %+v, %v; want %d", wheel.Name(), bet.Name, pocket, turn, err, net)
				}
			}
		}
	}
}

func TestColoursAlternateRoundTheWheel(t *testing.T) {
	for _, wheel := range []*wheels.Wheel{wheels.American(), wheels.European()} {
		pockets := wheel.Pockets()
		for i, pocket := range pockets {
			if next := pockets[(i+1)%len(pockets)]; wheels.Colour(pocket) == wheels.Colour(next) {
				t.Errorf("%s: %d and %d are both %s", wheel.Name(), pocket, next, wheels.Colour(next))
			}
		}
	}
}

func TestPublishedCases(t *testing.T) {
	for text, want := range map[string][2]int{"low:5 even:5 black:5": {0, -15}, "straight-7 red odd": {7, 37}} {
		slip, _ := wheels.European().ParseSlip(text)
		if turn, err := wheels.European().Play(15, slip, ball(want[0])); err != nil || turn.Net() != want[1] {
			t.Errorf("%s: %+v, %v", text, turn, err)
		}
	}
	for name, want := range map[string]float64{"red": 0.998614, "straight-17": 5.762617} {
		if odds, _ := wheels.American().
			Odds(games.Slip{{Bet: name, Stake: 1}}); math.Abs(
			odds.StandardDeviation()-want,
		) > 5e-7 {
			t.Errorf("%s has the standard deviation %v", name, odds.StandardDeviation())
		}
	}
}

func TestSlipsAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"Red:1,000,BLACK:1 000;odd": "red:1000 black:1000 odd:1", "red red:2 , red : +007\r\n": "red:10", "\ufeffｒｅｄ：５": "red:5",
		"split-20-17 trio-2-00-0:2": "split-17-20:1 trio-0-00-2:2", "green split-00-0": "split-0-00:2", "straight-00 straight-07": "straight-00:1 straight-7:1",
	} {
		if slip, err := wheels.American().ParseSlip(text); err != nil || slip.String() != want {
			t.Errorf("%q reads as %q, %v", text, slip, err)
		}
	}
}

func TestARefusalNamesTheBetAndTheCause(t *testing.T) {
	for text, phrases := range map[string][]string{
		"rde": {`"rde"`, "red"}, "17": {"straight-17"}, "red 5": {"red:5"}, "first-five": {"at this table"}, "straight-00": {"has no 00"},
		"split-17-19": {"split-17-19", "neighbours"}, "split-3-4": {"neighbours"}, "street-14": {"first number"}, "corner-18": {"lowest number"},
		"straight-37": {"from 0 to 36"}, "dozen-4": {"1 to 3"}, "red:0": {"red", "too low"}, "red:": {"Nothing was entered"}, "red:2.5": {"decimal point"},
		"red:6000 red:6000": {"red", "10,000"}, "red:max": {"odds bet"}, " ;": {"no chips"}, strings.Repeat("red ", 501): {"limit is 500"},
	} {
		_, err := wheels.European().ParseSlip(text)
		for _, phrase := range phrases {
			if err == nil || !strings.Contains(err.Error(), phrase) {
				t.Errorf("%.20q: got %v, want %q", text, err, phrase)
			}
		}
	}
}

func FuzzParseSlip(f *testing.F) {
	for _, seed := range []string{"red:5 straight-17:2", "split-00-3:1,000;green", "trio-3-2-0", "red: max", "line--1", "\xff:\x1b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		slip, err := wheels.American().ParseSlip(text)
		if refusal, refused := errors.AsType[*games.Refusal](err); refused {
			if len(refusal.Reason) > 700 || !utf8.ValidString(refusal.Reason) ||
				strings.ContainsAny(refusal.Reason, "\x1b\n") {
				t.Fatalf("unsafe message %q", refusal.Reason)
			}
			return
		}
		again, _ := wheels.American().ParseSlip(slip.String())
		if _, err := wheels.American().Play(slip.Total(), slip, ball(0)); err != nil || !slices.Equal(again, slip) {
			t.Fatalf("%q reads as %v, then as %v: %v", text, slip, again, err)
		}
	})
}
