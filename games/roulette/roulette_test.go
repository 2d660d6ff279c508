package roulette_test

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/longrun-casino/casino/games/random"
	"github.com/longrun-casino/casino/games/roulette"
)

func Example() {
	source := random.NewC(2075)
	sitting := roulette.Sitting{Balance: 3}
	for _, number := range []int{9, 12} {
		var spin roulette.Spin
		sitting, spin, _ = sitting.Play(number, source)
		fmt.Println("ball", spin.Ball, "net", spin.Net())
	}
	ending := sitting.Leave()
	fmt.Println(ending.Balance, ending.Parting())
	// Output:
	// ball 15 net 0
	// ball 12 net 15
	// 17 Please play again.
}

func TestEveryBetAgainstEveryBall(t *testing.T) {
	for ball := range 65 {
		// Apply the pay table's rows from the last to the first, so that earlier rows overwrite later ones.
		nets := map[int]int{}
		for number := range 65 {
			nets[number] = -1
			if number%2 == ball%2 && number/33 == ball/33 {
				nets[number] = 0
			}
		}
		for above, net := range []int{15, 7, 3, 1, 1} {
			nets[ball+above] = net
		}
		for number := range 65 {
			want := nets[number]
			if ball == 0 && number != 0 {
				want = -1
			}
			if got := (roulette.Spin{Number: number, Ball: ball}).Net(); got != want {
				t.Errorf("bet %d, ball %d: net %d, want %d", number, ball, got, want)
			}
		}
	}
}

func TestExpectedNetOfEveryNumber(t *testing.T) {
	exceptions := map[int]int64{0: -33, 1: -34, 2: -26, 3: -23, 4: -21, 33: -18, 34: -18, 35: -19, 36: -19}
	for number := range 65 {
		want, special := exceptions[number]
		if !special {
			want = -20
		}
		odds, err := roulette.Odds(number)
		if err != nil || odds.Cases() != 65 || odds.ExpectedNet().Cmp(big.NewRat(want, 65)) != 0 {
			t.Errorf("number %d: %v, %v; want %d/65", number, odds, err, want)
		}
	}
}

func TestEndings(t *testing.T) {
	for balance, parting := range []string{"Pay the gambling fee.", "", "Please play again."} {
		if got := (roulette.Sitting{Balance: balance}).Leave(); got.Balance != balance-1 || got.Parting() != parting {
			t.Errorf("leaving with %d: %d %q", balance, got.Balance, got.Parting())
		}
	}
}

func TestRefusedBetsDrawNothing(t *testing.T) {
	for _, bet := range []struct{ balance, number int }{{5, -1}, {5, 65}, {0, 9}} {
		before := roulette.Sitting{Balance: bet.balance}
		if after, _, err := before.Play(bet.number, nil); err == nil || after != before {
			t.Errorf("%+v: %+v, %v", bet, after, err)
		}
	}
}
