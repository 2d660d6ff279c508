// Package layout has the rules of a casino's craps table, for one player: line,
// come, odds, place, field, hard-way and one-roll bets, with the standard point.
package layout

import (
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
)

// A kind is how a bet is settled.
type kind int

const (
	line      kind = iota // pass, come and their reverses, before and after they have a number
	behind                // the odds on one of those
	place                 // its number before 7, while there is a point
	bigNumber             // its number before 7
	hard                  // its pair, before 7 or its number made otherwise
	oneRoll
)

type bet struct {
	name   string
	kind   kind
	number int         // 0 for a bet that follows the table's point, or has no number yet
	come   bool        // its game begins on a roll with a point
	dont   bool        // it backs the 7
	parent string      // the line bet that odds stand behind
	origin string      // what a come bet was called before it moved to its number
	pays   ratio       // where that does not depend on the point
	wins   map[int]int // what a one-roll bet pays to 1 on each sum
}

// A ratio pays so many tokens for so many staked. The second is the bet's unit.
type ratio struct{ win, stake int }

// points lists the sums that can be a point.
func points() []int { return craps.Game{Rules: craps.Standard}.Sums(craps.PointSet) }

func numbered(name string, number int) string { return name + "-" + strconv.Itoa(number) }

// listed holds every bet, and byName finds them.
var listed, byName = listBets()

func listBets() (all []*bet, byName map[string]*bet) {
	evens := ratio{1, 1}
	for _, side := range []bet{{name: "pass"}, {name: "dont-pass", dont: true}} {
		all = append(all,
			&bet{name: side.name, kind: line, dont: side.dont, pays: evens},
			&bet{name: side.name + "-odds", kind: behind, dont: side.dont, parent: side.name})
	}
	for _, side := range []bet{{name: "come"}, {name: "dont-come", dont: true}} {
		all = append(all, &bet{name: side.name, kind: line, come: true, dont: side.dont, pays: evens})
		for _, n := range points() {
			moved := &bet{name: numbered(side.name, n), kind: line, number: n, come: true, dont: side.dont, origin: side.name, pays: evens}
			all = append(all, moved, &bet{name: numbered(side.name+"-odds", n), kind: behind, number: n, come: true, dont: side.dont, parent: moved.name})
		}
	}
	for _, n := range points() {
		all = append(all, &bet{name: numbered("place", n), kind: place, number: n, pays: map[int]ratio{3: {9, 5}, 4: {7, 5}, 5: {7, 6}}[ways(n)]})
	}
	for _, n := range []int{6, 8} {
		all = append(all, &bet{name: numbered("big", n), kind: bigNumber, number: n, pays: evens})
	}
	for _, n := range []int{4, 6, 8, 10} {
		all = append(all, &bet{name: numbered("hard", n), kind: hard, number: n, pays: map[int]ratio{3: {7, 1}, 5: {9, 1}}[ways(n)]})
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
		b.kind, b.pays = oneRoll, evens
		all = append(all, &b)
	}
	byName = map[string]*bet{}
	for _, b := range all {
		byName[b.name] = b
	}
	return all, byName
}

// ways counts the rolls of two dice that make a sum.
func ways(sum int) int { return min(sum-1, 13-sum) }

// numberAt is the sum that a bet is waiting for, or 0.
func (b *bet) numberAt(point int) int {
	if b.number == 0 && !b.come && b.kind != oneRoll {
		return point
	}
	return b.number
}

// ratioAt is what a bet pays while the table has a point. Odds pay their true odds against a 7.
func (b *bet) ratioAt(point int) ratio {
	if b.kind != behind {
		return b.pays
	}
	fair, known := map[int]ratio{3: {2, 1}, 4: {3, 2}, 5: {6, 5}}[ways(b.numberAt(point))]
	switch {
	case !known:
		return ratio{1, 1}
	case b.dont:
		return ratio{fair.stake, fair.win}
	}
	return fair
}

// Why a chip was settled.
const (
	Won      games.Reason = "won"
	Lost     games.Reason = "lost"
	Barred   games.Reason = "barred"   // a first 12 returns a don't bet
	Returned games.Reason = "returned" // come odds were off
	Forfeit  games.Reason = "forfeit"  // the player left
)

// judge says what a roll does to a stake, given the point before it. No reason means that it rides on.
func (b *bet) judge(stake, point int, roll craps.Roll) (net int, _ games.Reason) {
	sum, number := roll.Sum(), b.numberAt(point)
	var wins, loses bool
	switch b.kind {
	case oneRoll:
		if pays := b.wins[sum]; pays > 0 {
			return stake * pays, Won
		}
		loses = true
	case hard:
		wins = sum == number && roll[0] == roll[1]
		loses = !wins && (sum == number || sum == 7)
	default:
		_, verdict := craps.Game{Rules: craps.Standard, Point: number}.Judge(sum)
		if wins, loses = verdict == craps.Win, verdict == craps.Lose; b.dont {
			wins, loses = loses, wins
		}
	}
	switch {
	case !wins && !loses, b.kind == place && point == 0:
		return 0, ""
	case b.kind == behind && !b.dont && point == 0:
		return 0, Returned
	case b.dont && number == 0 && sum == 12:
		return 0, Barred
	case loses:
		return -stake, Lost
	}
	pays := b.ratioAt(point)
	return stake / pays.stake * pays.win, Won
}
