package stats

import (
	"math/big"
	"slices"

	"github.com/longrun-casino/casino/games/craps"
)

// A TreeBranch is one branch of a craps game's probability tree. It covers all the first rolls that leave the player
// with the same chance of winning.
type TreeBranch struct {
	Sums      []int    // the first rolls
	Ways      int      // how many of the 36 throws give one of Sums
	Decided   bool     // whether the first roll ends the game
	Win, Lose *big.Rat // the chances after such a first roll
	Product   *big.Rat // the chance of taking this branch and then winning
}

// CrapsTree returns the branches of a craps game's probability tree.
func CrapsTree(rules craps.Rules) []TreeBranch {
	firstRolls := rules.Tree()
	slices.SortStableFunc(firstRolls, func(a, b craps.Branch) int { return int(b.Verdict - a.Verdict) })
	var tree []TreeBranch
	for _, roll := range firstRolls {
		i := slices.IndexFunc(tree, func(b TreeBranch) bool { return b.Win.Cmp(roll.Win) == 0 })
		if i < 0 {
			i = len(tree)
			lose := new(big.Rat).Sub(big.NewRat(1, 1), roll.Win)
			tree = append(tree, TreeBranch{Decided: roll.Verdict.Decided(), Win: roll.Win, Lose: lose})
		}
		branch := &tree[i]
		branch.Sums = append(branch.Sums, roll.Sum)
		branch.Ways += roll.Ways
		branch.Product = new(big.Rat).Mul(big.NewRat(int64(branch.Ways), 36), branch.Win)
	}
	return tree
}
