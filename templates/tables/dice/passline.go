// Package dice draws the craps tables.
package dice

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/tables"
)

// PassLine draws craps with one even-money bet.
func PassLine() tables.View { return passLine{} }

type passLine struct{}

func (passLine) PlayLabel() string { return "Roll" }

// shownRolls returns the last eight rolls of the game, so that a very long game does not make a large reply.
func shownRolls(t *tables.PageData) [][]int {
	return slices.Collect(slices.Chunk(t.Turn.Draw[max(len(t.Turn.Draw)-16, 0):], 2))
}

func lastRoll(t *tables.PageData) craps.Roll { return craps.Roll(t.Turn.Draw[len(t.Turn.Draw)-2:]) }

func describeRoll(t *tables.PageData) string {
	roll := lastRoll(t)
	return fmt.Sprintf("%d + %d = %d", roll[0], roll[1], roll.Sum())
}

// The rows of the pay table.
const (
	wonOutright = iota + 1
	lostOutright
	madePoint
	missedPoint
)

func (passLine) PaidRow(t *tables.PageData) int {
	if len(t.Turn.Settled) == 0 {
		return 0
	}
	rows := []games.Reason{table.WonOutright, table.LostOutright, table.PointMade, table.PointMissed}
	return 1 + slices.Index(rows, t.Turn.Settled[0].Reason)
}

func (v passLine) Explain(t *tables.PageData) string {
	if !t.Drawn() {
		return "Choose your stake, then press Roll."
	}
	net := format.Signed(t.Turn.Net())
	switch v.PaidRow(t) {
	case wonOutright:
		return fmt.Sprintf("%s, which wins on the first roll: %s.", describeRoll(t), net)
	case lostOutright:
		return fmt.Sprintf("%s, which loses on the first roll: %s.", describeRoll(t), net)
	case madePoint:
		return fmt.Sprintf("%s. You rolled the setpoint again and win: %s.", describeRoll(t), net)
	case missedPoint:
		return fmt.Sprintf("%s came before your %d. You lose: %s.", describeRoll(t), t.Turn.PointBefore, net)
	}
	if t.Point != t.Turn.PointBefore {
		prize := format.Whole(t.Riding.Total())
		return fmt.Sprintf("%s. The setpoint is %d. Roll it again to win %s.", describeRoll(t), t.Point, prize)
	}
	return describeRoll(t) + ". That neither wins nor loses. Roll again."
}

func nextRoll(t *tables.PageData) string {
	game := craps.Game{Rules: craps.Rules(t.RuleSet.Name), Point: t.Point}
	if t.Open() {
		return "Next roll: " + whatDecides(game)
	}
	return "New game: " + whatDecides(game)
}

func whatDecides(game craps.Game) string {
	return format.OrList(game.Sums(craps.Win)) + " wins · " + format.OrList(game.Sums(craps.Lose)) + " loses"
}

func setpoints(rules craps.Rules) []int { return craps.Game{Rules: rules}.Sums(craps.PointSet) }

// losingSumsAfterSetpoint lists the sums that lose once there is a setpoint.
func losingSumsAfterSetpoint(rules craps.Rules) string {
	return format.OrList(craps.Game{Rules: rules, Point: setpoints(rules)[0]}.Sums(craps.Lose))
}

// boxX returns the x coordinate of the centre of a setpoint's box.
func boxX(index int) int { return 45 + 54*index }

func puckPlace(point int) string {
	return fmt.Sprintf("translate(%d 63)", boxX(slices.Index(setpoints(craps.Setpoint), point)))
}

func dieID(face int) string { return "#die" + strconv.Itoa(face) }

// afterFirstRoll says what decides a game that its first roll did not.
func afterFirstRoll(rules craps.Rules) string {
	if len(setpoints(rules)) > 0 {
		return "the same sum again before " + losingSumsAfterSetpoint(rules)
	}
	game := craps.Game{Rules: rules}
	return format.OrList(game.Sums(craps.Win)) + " wins, " + format.OrList(game.Sums(craps.Lose)) + " loses"
}
