// Package layout implements the rules of a casino's craps table for one player: line, come, odds, place, field,
// hard-way and one-roll bets. The point follows the standard rules.
//
// The "layout" is the betting surface of the table. To keep a slip "working" is to put its bets back before every roll.
package layout

import (
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
)

// A kind is a family of bets that are settled by the same rule.
type kind int

const (
	lineBet    kind = iota // pass, don't pass, come and don't come, before and after they have a number
	oddsBet                // a further stake behind a line bet that has its number, paid at true odds
	placeBet               // wins if its number comes before a 7; it is off while there is no point
	bigBet                 // wins if its number comes before a 7
	hardWayBet             // wins if its number comes as a pair, before a 7 or any other way of making the number
	oneRollBet             // is settled by the next roll
)

// A bet describes one spot on the layout.
type bet struct {
	name   string
	kind   kind
	number int         // 0 for a bet that follows the table's point, or that has no number yet
	come   bool        // it is a come or don't come bet, or the odds on one
	dont   bool        // it is on the "don't" side, and so wins when a 7 comes before its number
	parent string      // for an odds bet, the line bet that it stands behind
	origin string      // for a come bet that has moved to a number, the bet that it was placed on
	pays   ratio       // the payout of any bet but an odds bet; see ratioAt
	wins   map[int]int // for a one-roll bet, the tokens won for each token staked, by winning sum
}

// A ratio is a payout such as 7 to 6: win tokens for every stake tokens staked. The stake is also the bet's unit.
type ratio struct{ win, stake int }

// points lists the sums that can be a point.
func points() []int { return craps.Game{Rules: craps.Standard}.Sums(craps.PointSet) }

func numbered(name string, number int) string { return name + "-" + strconv.Itoa(number) }

// allBets holds every bet in the order in which they are listed, and betsByName indexes them.
var allBets, betsByName = listBets()

func listBets() (all []*bet, byName map[string]*bet) {
	evenMoney := ratio{1, 1}
	for _, side := range []bet{{name: "pass"}, {name: "dont-pass", dont: true}} {
		all = append(all,
			&bet{name: side.name, kind: lineBet, dont: side.dont, pays: evenMoney},
			&bet{name: side.name + "-odds", kind: oddsBet, dont: side.dont, parent: side.name})
	}
	for _, side := range []bet{{name: "come"}, {name: "dont-come", dont: true}} {
		line := bet{name: side.name, kind: lineBet, come: true, dont: side.dont, pays: evenMoney}
		all = append(all, &line)
		for _, n := range points() {
			moved, odds := line, bet{kind: oddsBet, number: n, come: true, dont: side.dont}
			moved.name, moved.number, moved.origin = numbered(side.name, n), n, side.name
			odds.name, odds.parent = numbered(side.name+"-odds", n), moved.name
			all = append(all, &moved, &odds)
		}
	}
	placePays := map[int]ratio{4: {9, 5}, 5: {7, 5}, 6: {7, 6}, 8: {7, 6}, 9: {7, 5}, 10: {9, 5}}
	for _, n := range points() {
		all = append(all, &bet{name: numbered("place", n), kind: placeBet, number: n, pays: placePays[n]})
	}
	for _, n := range []int{6, 8} {
		all = append(all, &bet{name: numbered("big", n), kind: bigBet, number: n, pays: evenMoney})
	}
	hardWayPays := map[int]ratio{4: {7, 1}, 6: {9, 1}, 8: {9, 1}, 10: {7, 1}}
	for _, n := range []int{4, 6, 8, 10} {
		all = append(all, &bet{name: numbered("hard", n), kind: hardWayBet, number: n, pays: hardWayPays[n]})
	}
	for _, b := range []bet{
		{name: "field", wins: map[int]int{2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 2}},
		{name: "any-seven", wins: map[int]int{7: 4}},
		{name: "any-craps", wins: map[int]int{2: 7, 3: 7, 12: 7}},
		{name: "two", wins: map[int]int{2: 30}},
		{name: "three", wins: map[int]int{3: 15}},
		{name: "eleven", wins: map[int]int{11: 15}},
		{name: "twelve", wins: map[int]int{12: 30}},
	} {
		b.kind = oneRollBet
		b.pays = evenMoney
		all = append(all, &b)
	}
	byName = map[string]*bet{}
	for _, b := range all {
		byName[b.name] = b
	}
	return all, byName
}

// numberAt returns the sum that the bet is waiting for when the table has the given point, or 0 if there is none.
func (b *bet) numberAt(point int) int {
	if b.number == 0 && !b.come && b.kind != oneRollBet {
		return point
	}
	return b.number
}

// ratioAt returns the bet's payout when the table has the given point. An odds bet pays the true odds of rolling its
// number before a 7, or the reverse on the "don't" side.
func (b *bet) ratioAt(point int) ratio {
	if b.kind != oddsBet {
		return b.pays
	}
	fairByWays := map[int]ratio{3: {2, 1}, 4: {3, 2}, 5: {6, 5}}
	fair, known := fairByWays[craps.Ways(b.numberAt(point))]
	switch {
	case !known:
		return ratio{1, 1}
	case b.dont:
		return ratio{fair.stake, fair.win}
	}
	return fair
}

// The reasons why a chip was settled.
const (
	Won      games.Reason = "won"
	Lost     games.Reason = "lost"
	Barred   games.Reason = "barred"   // a 12 on its first roll returns the stake of a don't pass or don't come bet
	Returned games.Reason = "returned" // odds on a come bet are off while there is no point, so their stake is returned
	Forfeit  games.Reason = "forfeit"  // the player left while the bet could not be taken down
)

// judge returns the net of a stake on the bet after a roll, given the point before that roll. The reason is empty if
// the roll does not settle the bet.
func (b *bet) judge(stake, point int, roll craps.Roll) (net int, _ games.Reason) {
	sum, number := roll.Sum(), b.numberAt(point)
	var wins, loses bool
	switch b.kind {
	case oneRollBet:
		if pays := b.wins[sum]; pays > 0 {
			return stake * pays, Won
		}
		loses = true
	case hardWayBet:
		wins = sum == number && roll[0] == roll[1]
		loses = !wins && (sum == number || sum == 7)
	default:
		_, verdict := craps.Game{Rules: craps.Standard, Point: number}.Judge(sum)
		wins, loses = verdict == craps.Win, verdict == craps.Lose
		if b.dont {
			wins, loses = loses, wins
		}
	}
	switch {
	case !wins && !loses, b.kind == placeBet && point == 0:
		return 0, ""
	case b.kind == oddsBet && !b.dont && point == 0:
		return 0, Returned
	case b.dont && number == 0 && sum == 12:
		return 0, Barred
	case loses:
		return -stake, Lost
	}
	pays := b.ratioAt(point)
	return stake / pays.stake * pays.win, Won
}
