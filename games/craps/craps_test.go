package craps_test

import (
	"fmt"
	"testing"

	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/random"
)

func Example() {
	source := random.NewC(107)
	sitting := craps.Sitting{Game: craps.Game{Rules: craps.Setpoint}, Balance: 100}
	for range 4 {
		var roll craps.Roll
		sitting, roll, _, _ = sitting.Play(10, source)
		fmt.Println(roll, "point", sitting.Game.Point, "balance", sitting.Balance)
	}
	// Output:
	// [6 6] point 0 balance 90
	// [3 6] point 9 balance 80
	// [3 2] point 9 balance 80
	// [6 1] point 0 balance 80
}

func ExampleMod8() {
	source := craps.Mod8(random.NewC(7))
	fmt.Println(craps.Throw(source), craps.Throw(source), craps.Throw(source))
	// Output: [5 3] [3 5] [3 2]
}

func TestEveryRollInEveryState(t *testing.T) {
	// One letter for each sum from 2 to 12: Win, Lose, Point set, or . to roll again.
	states := map[craps.Game]string{
		{Rules: craps.Simple}:   "LL...W...WL",
		{Rules: craps.Setpoint}: "LLPPPWPPPWL",
		{Rules: craps.Standard}: "LLPPPWPPPWL",
	}
	for _, point := range []int{4, 5, 6, 8, 9, 10} {
		for rules, row := range map[craps.Rules]string{craps.Setpoint: ".....L....L", craps.Standard: ".....L....."} {
			states[craps.Game{Rules: rules, Point: point}] = row[:point-2] + "W" + row[point-1:]
		}
	}
	verdicts := map[byte]craps.Verdict{'W': craps.Win, 'L': craps.Lose, 'P': craps.PointSet, '.': craps.RollAgain}
	for game, row := range states {
		for sum := 2; sum <= 12; sum++ {
			letter := row[sum-2]
			want := craps.Game{Rules: game.Rules}
			switch letter {
			case 'P':
				want.Point = sum
			case '.':
				want.Point = game.Point
			}
			if next, verdict := game.Judge(sum); next != want || verdict != verdicts[letter] {
				t.Errorf("%+v rolls %d: %+v, verdict %d; want %+v, %c", game, sum, next, verdict, want, letter)
			}
		}
	}
}

func TestExactFigures(t *testing.T) {
	for rules, want := range map[craps.Rules]string{
		craps.Simple:   "2/3 3/1", // 12 of the 36 rolls decide
		craps.Setpoint: "5569/11880 1043/330",
		craps.Standard: "244/495 557/165",
	} {
		if got := fmt.Sprint(rules.Odds().HitRate(), rules.MeanRolls()); got != want {
			t.Errorf("%s: %s, want %s", rules, got, want)
		}
	}
}

func TestTheStakeIsFixedUntilTheGameIsDecided(t *testing.T) {
	source := random.NewC(2018) // 8, 9, 7: a win under the simple rules
	sitting := craps.Sitting{Game: craps.Game{Rules: craps.Simple}, Balance: 10}
	for _, stake := range []int{10, -5} {
		sitting, _, _, _ = sitting.Play(stake, source)
		if sitting.Balance != 0 || sitting.Riding != 10 || sitting.Over() {
			t.Fatalf("after stake %d: %+v", stake, sitting)
		}
	}
	sitting, _, _, _ = sitting.Play(3, source)
	if sitting.Balance != 20 || sitting.Open() {
		t.Errorf("after the win: %+v", sitting)
	}
}

func TestRefusedStakesDrawNothing(t *testing.T) {
	for _, c := range []struct{ balance, stake int }{{5, 0}, {5, 6}, {20_000, 10_001}} {
		before := craps.Sitting{Game: craps.Game{Rules: craps.Standard}, Balance: c.balance}
		if after, _, _, err := before.Play(c.stake, nil); err == nil || after != before {
			t.Errorf("%+v: %+v, %v", c, after, err)
		}
	}
}
