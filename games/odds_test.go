package games_test

import (
	"fmt"

	"github.com/longrun-casino/casino/games"
)

// A die that pays 4 on a six has a variance of 16/6 + 5/6 - 1/36 = 125/36.
func ExampleNewOdds() {
	odds := games.NewOdds(
		games.Outcome{Label: "odd", Net: -1, Count: 3},
		games.Outcome{Label: "six", Net: 4, Count: 1},
		games.Outcome{Label: "seven", Net: 9, Count: 0},
		games.Outcome{Label: "two or four", Net: -1, Count: 2},
	)
	fmt.Println(odds)
	fmt.Println(odds.ExpectedNet(), odds.HitRate(), odds.Chance(-1))
	fmt.Printf("%.4f\n", odds.StandardDeviation())
	// Output:
	// [{six 4 1} {odd, or two or four -1 5}]
	// -1/6 1/6 5/6
	// 1.8634
}
