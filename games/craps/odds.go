package craps

import (
	"math/big"

	"github.com/longrun-casino/casino/games"
)

// A Branch is one first roll in the probability tree of a game.
type Branch struct {
	Sum     int
	Ways    int      // of the 36 rolls, how many make Sum
	Verdict Verdict  // what Sum means on the first roll
	Win     *big.Rat // the chance of winning once Sum has been rolled
	Rolls   *big.Rat // the mean number of rolls still to come
}

// Tree returns the branch of every first roll, from 2 to 12.
func (r Rules) Tree() []Branch {
	var tree []Branch
	for sum := 2; sum <= 12; sum++ {
		next, verdict := Game{Rules: r}.Judge(sum)
		branch := Branch{Sum: sum, Ways: Ways(sum), Verdict: verdict, Win: new(big.Rat), Rolls: new(big.Rat)}
		if verdict == Win {
			branch.Win.SetInt64(1)
		}
		if !verdict.Decided() {
			// Later rolls that decide nothing leave the game as it is, so the
			// result is that of the first roll that does decide.
			wins, losses := int64(Ways(next.Sums(Win)...)), int64(Ways(next.Sums(Lose)...))
			branch.Win.SetFrac64(wins, wins+losses)
			branch.Rolls.SetFrac64(36, wins+losses)
		}
		tree = append(tree, branch)
	}
	return tree
}

// Odds is the distribution of the net of one whole game. Games differ in length, so there are no equally likely cases
// to count. The counts come instead from the chance of winning, written as a fraction in lowest terms.
func (r Rules) Odds() games.Odds {
	win := r.average(func(b Branch) *big.Rat { return b.Win })
	wins, cases := int(win.Num().Int64()), int(win.Denom().Int64())
	return games.NewOdds(
		games.Outcome{Label: "Player wins", Net: Win.Net(), Count: wins},
		games.Outcome{Label: "House wins", Net: Lose.Net(), Count: cases - wins},
	)
}

// MeanRolls is the average length of a game.
func (r Rules) MeanRolls() *big.Rat {
	later := r.average(func(b Branch) *big.Rat { return b.Rolls })
	return later.Add(later, big.NewRat(1, 1))
}

// average is the mean of a value over the first rolls, each weighted by its chance.
func (r Rules) average(value func(Branch) *big.Rat) *big.Rat {
	total := new(big.Rat)
	for _, branch := range r.Tree() {
		chance := big.NewRat(int64(branch.Ways), 36)
		total.Add(total, chance.Mul(chance, value(branch)))
	}
	return total
}

// Ways counts the rolls of two dice that make any of sums.
func Ways(sums ...int) int {
	count := 0
	for _, sum := range sums {
		count += min(sum-1, 13-sum)
	}
	return count
}
