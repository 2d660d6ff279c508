package layout_test

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/layout"
	"github.com/longrun-casino/casino/games/random"
)

func Example() {
	slip, _ := layout.ParseSlip("pass:10 pass-odds:max")
	sitting, source := layout.Sitting{Balance: 100}, random.NewC(7)
	for range 2 {
		var turn games.Turn
		sitting, turn, _ = sitting.KeepWorking(slip).Roll(source)
		fmt.Println(turn.Draw, turn.Net(), sitting.Point, sitting.Balance)
	}
	perRoll, _ := layout.NetPerRoll(slip)
	fmt.Println(perRoll, "a roll")
	// Output:
	// [4 4] 0 8 90
	// [6 2] 70 0 170
	// -70/1671 a roll
}

// fixedDice is a source that throws the given faces, in order.
type fixedDice []int

func (d *fixedDice) IntN(int) int {
	face := (*d)[0]
	*d = (*d)[1:]
	return face - 1
}

func parse(t *testing.T, text string) games.Slip {
	t.Helper()
	slip, err := layout.ParseSlip(text)
	if err != nil {
		t.Fatal(err)
	}
	return slip
}

// referenceSettle settles 30 tokens on a bet, following the published pay table and using none of the package's code.
// It returns the net, and the bet that the chip is on afterwards, which is empty if the chip has left the layout.
func referenceSettle(bet string, point, a, b int) (net int, stays string) {
	sum := a + b
	kind := strings.TrimRight(bet, "-0123456789")
	number := point
	if kind != bet {
		number, _ = strconv.Atoi(bet[len(kind)+1:])
	} else if strings.Contains(bet, "come") {
		number = 0
	}
	numberOrSeven := func(win, lose int, up string) (int, string) {
		switch sum {
		case number:
			return win, up
		case 7:
			return lose, ""
		}
		return 0, bet
	}
	byNumber := func(four, five, six int) int {
		return map[int]int{4: four, 10: four, 5: five, 9: five, 6: six, 8: six}[number]
	}
	switch kind {
	case "pass", "come", "dont-pass", "dont-come":
		sign := 30
		if strings.HasPrefix(kind, "dont") {
			sign = -30
		}
		switch {
		case number != 0:
			return numberOrSeven(sign, -sign, "")
		case sum == 12 && sign < 0:
			return 0, ""
		case sum == 7 || sum == 11:
			return sign, ""
		case sum < 4 || sum == 12:
			return -sign, ""
		case strings.HasSuffix(kind, "come"):
			return 0, bet + "-" + strconv.Itoa(sum)
		}
		return 0, bet
	case "pass-odds", "come-odds":
		if point == 0 {
			return numberOrSeven(0, 0, "")
		}
		return numberOrSeven(byNumber(60, 45, 36), -30, "")
	case "dont-pass-odds", "dont-come-odds":
		return numberOrSeven(-30, byNumber(15, 20, 25), "")
	case "place":
		if point == 0 {
			return 0, bet
		}
		return numberOrSeven(byNumber(54, 42, 35), -30, bet)
	case "big":
		return numberOrSeven(30, -30, "")
	case "hard":
		if a != b {
			return numberOrSeven(-30, -30, "")
		}
		return numberOrSeven(byNumber(210, 0, 270), -30, "")
	}
	return 30 * cmp.Or(map[string]map[int]int{
		"field": {2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 2}, "any-seven": {7: 4}, "any-craps": {2: 7, 3: 7, 12: 7},
		"three": {3: 15}, "eleven": {11: 15}, "two": {2: 30}, "twelve": {12: 30},
	}[bet][sum], -1), ""
}

func allBetNames() (names []string) {
	for _, bet := range layout.Bets() {
		names = append(names, bet.Name)
	}
	for _, number := range []int{4, 5, 6, 8, 9, 10} {
		names = append(names, fmt.Sprint("come-", number), fmt.Sprint("dont-come-", number))
	}
	return names
}

func TestEveryBetAgainstEveryRollInEveryState(t *testing.T) {
	for _, bet := range allBetNames() {
		for _, point := range []int{0, 4, 5, 6, 8, 9, 10} {
			for roll := range 36 {
				if point == 0 && strings.HasSuffix(bet, "pass-odds") {
					continue
				}
				a, b := 1+roll/6, 1+roll%6
				net, stays := referenceSettle(bet, point, a, b)
				after, turn, err := layout.Sitting{
					Point: point,
					Chips: games.Slip{{Bet: bet, Stake: 30}},
				}.Roll(
					&fixedDice{a, b},
				)
				riding := 0
				if stays != "" {
					riding = 30
				}
				if err != nil || turn.Net() != net || after.Chips.Total() != riding ||
					after.Chips.On(stays) != riding ||
					after.Balance != 30+net-riding {
					t.Fatalf(
						"%s with the point %d, on %d+%d: %+v, %+v, %v; want %d and %q",
						bet,
						point,
						a,
						b,
						turn,
						after,
						err,
						net,
						stays,
					)
				}
			}
		}
	}
}

func TestPublishedEdges(t *testing.T) {
	edges := map[string]string{}
	for edge, names := range map[string]string{
		"7/495": "pass come", "3/220": "dont-pass dont-come", "1/15": "place-4 place-10", "1/25": "place-5 place-9", "1/66": "place-6 place-8",
		"1/11": "big-6 big-8 hard-6 hard-8", "1/9": "hard-4 hard-10 any-craps three eleven", "1/18": "field", "1/6": "any-seven", "5/36": "two twelve",
	} {
		for name := range strings.FieldsSeq(names) {
			edges[name] = edge
		}
	}
	bets := layout.Bets()
	for _, bet := range bets {
		if got := bet.Odds.EdgeOn(bet.Unit).RatString(); got != cmp.Or(edges[bet.Name], "0") {
			t.Errorf("%s has the edge %s", bet.Name, got)
		}
	}
	if len(bets) != len(edges)+14 {
		t.Errorf("there are %d bets", len(bets))
	}
}

func TestPublishedFigures(t *testing.T) {
	if odds, _ := layout.Odds(
		parse(t, "pass-odds:max pass"),
	); odds.ExpectedNet().String() != "-7/495" ||
		math.Abs(odds.StandardDeviation()-4.915632) > 5e-7 {
		t.Errorf("the pass line with full odds has %v", odds)
	}
	// A come bet is made on the 392 rolls in 557 that have a point.
	for text, want := range map[string]string{"pass:10": "-70/1671", "field:5 place-5:5 place-6:6 place-8:6": "-3569/10026", "come:495 come-odds-6:max": "-2744/557"} {
		if got, err := layout.NetPerRoll(parse(t, text)); err != nil || got.String() != want {
			t.Errorf("%s: %v a roll, %v; want %s", text, got, err, want)
		}
	}
}

// play runs a script on a sitting of 100 tokens, and stops at the first error. Steps are separated by "; ". Each is a
// slip to add, a sum to roll, or "-" followed by a bet to take down.
func play(script string) (s layout.Sitting, err error) {
	s.Balance = 100
	for step := range strings.SplitSeq(script, "; ") {
		if sum, parseErr := strconv.Atoi(step); parseErr == nil {
			s, _, err = s.Roll(&fixedDice{sum / 2, sum - sum/2})
		} else if bet, down := strings.CutPrefix(step, "-"); down {
			s, err = s.TakeDown(bet)
		} else {
			var slip games.Slip
			slip, err = layout.ParseSlip(step)
			if err == nil {
				s, err = s.Add(slip)
			}
		}
		if err != nil {
			break
		}
	}
	return s, err
}

func TestEdgeCasesOfSettlement(t *testing.T) {
	const comeOnFive = "pass:1; 4; come:10; 5; come-odds-5:20; 4; " // the second 4 wins the pass bet of 1
	for script, want := range map[string]string{
		"dont-pass:10; 12": "100 ", comeOnFive + "7": "91 ", comeOnFive + "5": "111 ",
		"pass:1; 4; dont-come:10; 10; dont-come-odds-10:20; 4; 7": "121 ",
		"place-6:12; 7": "88 place-6:12", "place-6:12; 6; 6": "102 place-6:12",
		"pass:10; 5; pass-odds:10; 5": "125 ", "pass:10; 5; pass-odds:10; 7": "80 ",
		"dont-pass:10; 6; dont-pass-odds:max; -dont-pass": "100 ", "pass:2; 9; pass-odds pass-odds: MAX; pass-odds:max": "90 pass:2 pass-odds:8",
		"pass:1; 4; come:5; 6; come:7; 6": "97 pass:1 come-6:7", "Don't-Pass place-06:3 place-6:3": "93 dont-pass:1 place-6:6",
	} {
		if s, err := play(script); err != nil || fmt.Sprint(s.Balance, " ", s.Chips) != want {
			t.Errorf("%s: %+v, %v; want %s", script, s, err, want)
		}
	}
}

func TestRefusalsNameTheBetAndTheCause(t *testing.T) {
	for script, phrase := range map[string]string{
		"dont-pass:5; 4; dont-pass-odds:1": "don’t pass odds must be a multiple of 2", "place-6:5": "place 6 must be a multiple of 6", "place-7": "at this table",
		"pass-odds:5": "need a bet on the pass line", "pass:5 pass-odds:5": "has a point", "pass:5; 4; pass-odds:16": "limit of 15",
		"pass:5; 6; -pass": "cannot be taken down", "-field": "nothing on", "come": "needs a point", "pass; 4; pass": "only before a point is set", "come-6": "Bet on come",
		"field:60 two:41": "come to 101", "field:max": "Only an odds bet", "7": "no chips",
	} {
		if _, err := play(script); err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("%s: got %v, want %q", script, err, phrase)
		}
	}
}

func TestTokensAreConserved(t *testing.T) {
	names := allBetNames()
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 1))
		s := layout.Sitting{Balance: 300}
		worth, settled := 300, 0
		for range 300 {
			before, was := s, fmt.Sprint(s)
			chip := games.Chip{Bet: names[rng.IntN(len(names))], Stake: rng.IntN(14) - 1}
			var turn games.Turn
			var err error
			switch rng.IntN(6) {
			case 0:
				s, err = s.TakeDown(chip.Bet)
			case 1:
				s, turn, err = s.Roll(rng)
				worth += turn.Net()
				settled += len(turn.Settled)
			case 2:
				unmoved := slices.DeleteFunc(
					slices.Clone(s.Chips),
					func(c games.Chip) bool { return layout.Origin(c.Bet) != c.Bet },
				)
				s = s.KeepWorking(
					append(games.Slip{{Bet: "pass", Stake: 2}, {Bet: "come", Stake: 2}, chip}, unmoved...),
				)
			default:
				s, err = s.Add(games.Slip{chip})
			}
			left, forfeited := s.Leave()
			if s.Balance < 0 || s.Balance+s.Chips.Total() != worth ||
				left != worth+(games.Turn{Settled: forfeited}).Net() ||
				fmt.Sprint(before) != was ||
				err != nil && fmt.Sprint(s) != was {
				t.Fatalf("seed %d: %s became %+v (%v), and should be worth %d", seed, was, s, err, worth)
			}
			for _, chip := range s.Chips {
				if unit, most := s.Limits(
					chip.Bet,
				); chip.Stake < 1 || chip.Stake%unit != 0 ||
					layout.IsOdds(chip.Bet) && chip.Stake > most {
					t.Fatalf("seed %d: %v should not be on %+v", seed, chip, s)
				}
			}
		}
		if settled == 0 {
			t.Fatalf("seed %d settled nothing", seed)
		}
	}
}

func FuzzParseSlip(f *testing.F) {
	for _, seed := range []string{"pass:10 pass-odds:max", "place-06;come-odds-6:5", "don't-come:1,000", "pass-odds pass-odds:3 pass"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		slip, err := layout.ParseSlip(text)
		if err != nil {
			return
		}
		if again, err := layout.ParseSlip(slip.String()); err != nil || !slices.Equal(again, slip) {
			t.Fatalf("%q reads as %v, then as %v: %v", text, slip, again, err)
		}
		_, refused := layout.Odds(slip)
		if _, err := layout.NetPerRoll(slip); (err == nil) != (refused == nil) {
			t.Fatalf("%v has odds (%v) or a cost (%v), but not both", slip, refused, err)
		}
	})
}

func TestOddsThatAreKeptWorkingFitEachPoint(t *testing.T) {
	for _, c := range []struct {
		line, odds string
		stake      int
		want       map[int]int // by point
	}{
		{"pass", "pass-odds", 17, map[int]int{4: 15, 5: 16, 6: 15, 8: 15, 9: 16, 10: 15}},
		{"pass", "pass-odds", 1, map[int]int{4: 1, 5: 2, 6: 5}},
		{"dont-pass", "dont-pass-odds", 10, map[int]int{4: 10, 5: 9, 6: 6}},
	} {
		for point, want := range c.want {
			sitting := layout.Sitting{Point: point, Balance: 100, Chips: games.Slip{{Bet: c.line, Stake: 5}}}
			got := sitting.KeepWorking(games.Slip{{Bet: c.odds, Stake: c.stake}}).Chips.On(c.odds)
			if got != want {
				t.Errorf("%d on %s with a point of %d became %d, want %d", c.stake, c.odds, point, got, want)
			}
		}
	}
}
