package templates

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games/craps"
)

type crapsLook struct{}

func (crapsLook) blurb() string {
	return "Two dice for even money, under three sets of rules. One small change decides who wins."
}

func (crapsLook) verb() string { return "Roll" }

func (crapsLook) suits() string {
	return "Best for luck against the long run: choose Standard, and the class often ends ahead while the edge shows only later."
}

// A crapsGame is the latest game, judged again from its dice.
type crapsGame struct {
	rolls         []craps.Roll
	before, after craps.Game // the last roll
	verdict       craps.Verdict
}

func latestGame(t Table) crapsGame {
	start := craps.Game{Rules: craps.Rules(t.Rules)}
	g := crapsGame{before: start, after: start}
	for dice := range slices.Chunk(t.Draws, 2) {
		roll := craps.Roll{int(dice[0]), int(dice[1])}
		g.rolls, g.before = append(g.rolls, roll), g.after
		g.after, g.verdict = g.before.Judge(roll.Sum())
	}
	return g
}

// shownRolls bounds the reply's size in a very long game.
func (g crapsGame) shownRolls() []craps.Roll { return g.rolls[max(len(g.rolls)-8, 0):] }

// The rows of the pay table.
const (
	wonOutright = iota
	lostOutright
	madePoint
	missedPoint
)

func (crapsLook) litRow(t Table) int {
	switch g := latestGame(t); {
	case g.verdict == craps.Win && g.before.Point == 0:
		return wonOutright
	case g.verdict == craps.Lose && g.before.Point == 0:
		return lostOutright
	case g.verdict == craps.Win:
		return madePoint
	case g.verdict == craps.Lose:
		return missedPoint
	}
	return -1
}

func (l crapsLook) explain(t Table) string {
	if !t.drawn() {
		return "Set your stake and roll."
	}
	g := latestGame(t)
	roll := last(g.rolls)
	rolled := fmt.Sprintf("%d + %d = %d", roll[0], roll[1], roll.Sum())
	switch l.litRow(t) {
	case wonOutright:
		return fmt.Sprintf("%s, which wins outright: %s.", rolled, signed(t.Net))
	case lostOutright:
		return fmt.Sprintf("%s, which loses outright: %s.", rolled, signed(t.Net))
	case madePoint:
		return fmt.Sprintf("%s. You made the setpoint and win: %s.", rolled, signed(t.Net))
	case missedPoint:
		return fmt.Sprintf("%s came before your %d. The house wins: %s.", rolled, g.before.Point, signed(t.Net))
	}
	if g.verdict == craps.PointSet {
		return fmt.Sprintf("%s. The setpoint is %d, with %s riding on it.", rolled, g.after.Point, whole(t.Stake))
	}
	return rolled + ". Nothing is decided: roll again."
}

func (crapsLook) leave(t Table) string {
	if t.Open {
		return "Leave and forfeit " + whole(t.Stake)
	}
	return "Leave table"
}

func (crapsLook) farewell(t Table) (int, string) {
	if t.Balance == 0 {
		return 0, "You are out of tokens. You leave with 0."
	}
	return t.Balance, "You leave with " + whole(t.Balance) + "."
}

func nextRoll(t Table, game craps.Game) string {
	if t.Open {
		return "Next roll: " + whatDecides(game)
	}
	return "New game: " + whatDecides(game)
}

func whatDecides(game craps.Game) string {
	return either(game.Sums(craps.Win)) + " wins · " + either(game.Sums(craps.Lose)) + " loses"
}

func setpoints(rules craps.Rules) []int { return craps.Game{Rules: rules}.Sums(craps.PointSet) }

// laterLosers are the sums that lose once there is a setpoint.
func laterLosers(rules craps.Rules) string {
	return either(craps.Game{Rules: rules, Point: setpoints(rules)[0]}.Sums(craps.Lose))
}

// boxX is the middle of a setpoint's box on the felt.
func boxX(index int) int { return 45 + 54*index }

func puckPlace(game craps.Game) string {
	return shift(boxX(slices.Index(setpoints(game.Rules), game.Point)), 63)
}

func dieID(face int) string { return "#die" + strconv.Itoa(face) }

// pips are the centres of a face's spots.
func pips(face int) [][2]int {
	const gap = 13
	var spots [][2]int
	if face%2 == 1 {
		spots = append(spots, [2]int{})
	}
	for _, pair := range [][2]int{{gap, -gap}, {gap, gap}, {gap, 0}}[:face/2] {
		spots = append(spots, pair, [2]int{-pair[0], -pair[1]})
	}
	return spots
}

// A limb is a group of first rolls that the probability tree draws as one.
type limb struct {
	craps.Branch
	sums []int
}

func limbs(rules craps.Rules) []limb {
	var grouped []limb
	for _, branch := range rules.Tree() {
		same := slices.IndexFunc(grouped, func(l limb) bool { return l.Verdict == branch.Verdict && l.Win.Cmp(branch.Win) == 0 })
		if same < 0 {
			grouped = append(grouped, limb{branch, []int{branch.Sum}})
		} else {
			grouped[same].Ways += branch.Ways
			grouped[same].sums = append(grouped[same].sums, branch.Sum)
		}
	}
	slices.SortStableFunc(grouped, func(a, b limb) int { return int(b.Verdict - a.Verdict) })
	return grouped
}

func (l limb) next(rules craps.Rules) string {
	if l.Verdict == craps.PointSet {
		return "the same sum before " + laterLosers(rules)
	}
	return strings.Replace(whatDecides(craps.Game{Rules: rules}), " ·", ",", 1)
}
