// Package craps implements three rule sets for a game of two dice that is played for an even-money stake. The full
// casino table, with its many bets, is in package layout.
package craps

import (
	"slices"

	"github.com/longrun-casino/casino/games"
)

// Rules names a rule set. In all of them a first roll of 7 or 11 wins, and one
// of 2, 3 or 12 loses. The zero value plays as [Setpoint].
type Rules string

// The rule sets differ in what follows any other first roll.
const (
	Setpoint Rules = "setpoint" // that sum again wins; 7 or 12 loses
	Simple   Rules = "simple"   // every roll is judged like the first
	Standard Rules = "standard" // that sum again wins; 7 loses
)

// RuleSets returns every rule set. The first is the default.
func RuleSets() []Rules { return []Rules{Setpoint, Simple, Standard} }

// A Roll is the faces of the two dice.
type Roll [2]int

// Sum is the total of the faces.
func (r Roll) Sum() int { return r[0] + r[1] }

// Throw rolls the two dice.
func Throw(source games.Source) Roll {
	return Roll{source.IntN(6) + 1, source.IntN(6) + 1}
}

// Mod8 wraps a source so that [Throw] makes each die as some editions of the
// assignment do: by drawing from 0..7 until the draw is 1 to 6.
func Mod8(source games.Source) games.Source { return mod8{source} }

type mod8 struct{ games.Source }

func (m mod8) IntN(n int) int {
	if n != 6 {
		return m.Source.IntN(n)
	}
	for {
		if face := m.Source.IntN(8); 1 <= face && face <= 6 {
			return face - 1
		}
	}
}

// A Verdict is what one roll means.
type Verdict int

// The verdicts. Only Win and Lose decide a game.
const (
	RollAgain Verdict = iota
	PointSet
	Win
	Lose
)

// Decided reports whether the verdict ends the game.
func (v Verdict) Decided() bool { return v == Win || v == Lose }

// Net is what the verdict gains for each token staked.
func (v Verdict) Net() int {
	switch v {
	case Win:
		return 1
	case Lose:
		return -1
	default:
		return 0
	}
}

// A Game is the state of a game of craps between two rolls.
type Game struct {
	Rules Rules
	Point int // the setpoint, or 0 while there is none
}

// Judge returns the game after a roll of sum, and what that roll meant. After
// a deciding roll the game is ready to start again.
func (g Game) Judge(sum int) (Game, Verdict) {
	fresh := Game{Rules: g.Rules}
	switch {
	case g.Point == 0 && (sum == 7 || sum == 11), sum == g.Point:
		return fresh, Win
	case g.Point == 0 && slices.Contains([]int{2, 3, 12}, sum):
		return fresh, Lose
	case g.Point == 0 && g.Rules != Simple:
		return Game{Rules: g.Rules, Point: sum}, PointSet
	case g.Point != 0 && (sum == 7 || sum == 12 && g.Rules != Standard):
		return fresh, Lose
	default:
		return g, RollAgain
	}
}

// Sums lists the sums that would get the given verdict on the next roll.
func (g Game) Sums(verdict Verdict) []int {
	var sums []int
	for sum := 2; sum <= 12; sum++ {
		if _, got := g.Judge(sum); got == verdict {
			sums = append(sums, sum)
		}
	}
	return sums
}
