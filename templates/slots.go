package templates

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games/slots"
)

type slotsLook struct{}

func (slotsLook) blurb() string {
	return "Three reels and one pay line, on a miserly classroom machine or a real mechanical one."
}

func (slotsLook) verb() string { return "Spin" }

func (slotsLook) suits() string {
	return "Best for rare events: on Classic most students never win, while on Bell a few prizes carry the class."
}

// stopHeight is the distance between two stops of a drawn strip.
const stopHeight = 56

// machineOf relies on the rules having been checked when they were chosen.
func machineOf(t Table) *slots.Machine {
	machine, _ := slots.Find(t.Rules)
	return machine
}

// restingStops shows a losing position before the first spin.
func restingStops(t Table) slots.Stops {
	if !t.drawn() {
		return slots.Stops{3, 11, 16}
	}
	return slots.Stops{int(t.Draws[0]), int(t.Draws[1]), int(t.Draws[2])}
}

func paidLine(t Table) int {
	if !t.drawn() {
		return -1
	}
	return machineOf(t).Match(restingStops(t))
}

func (slotsLook) litRow(t Table) int { return paidLine(t) }

func faces(t Table) string { return strings.Join(machineOf(t).Faces(restingStops(t)), " ") }

var symbolNames = map[string]string{
	"C": "cherry", "O": "orange", "P": "plum", "L": "bell", "M": "melon", "B": "bar", "X": "lemon", "7": "seven",
}

// pictured reports whether a machine shows fruit rather than numbers.
func pictured(machine *slots.Machine) bool {
	_, err := strconv.Atoi(machine.Symbols(0, 0)[0])
	return err != nil
}

// doubleFaces lists the pairs of symbols that share a stop, such as "7O".
func doubleFaces(machine *slots.Machine) (faces []string) {
	for reel := range 3 {
		for stop := range machine.Len(reel) {
			if face := strings.Join(machine.Symbols(reel, stop), ""); len(face) > 1 && !slices.Contains(faces, face) {
				faces = append(faces, face)
			}
		}
	}
	return faces
}

// symbolKey explains the letters in the outcomes of some rounds, if they have any.
func symbolKey(rounds []PastRound) string {
	var key []string
	for _, letter := range slices.Sorted(maps.Keys(symbolNames)) {
		if letter >= "A" && slices.ContainsFunc(rounds, func(r PastRound) bool { return strings.Contains(r.Outcome, letter) }) {
			key = append(key, letter+" "+symbolNames[letter])
		}
	}
	return strings.Join(key, ", ")
}

func (slotsLook) explain(t Table) string {
	if !t.drawn() {
		return "Choose a chip and spin. Only the middle line pays."
	}
	machine, shown := machineOf(t), "Reels "+strings.ReplaceAll(faces(t), " ", ", ")
	if pictured(machine) {
		var reels []string
		for reel, stop := range restingStops(t) {
			names := machine.Symbols(reel, stop)
			for i, symbol := range names {
				names[i] = symbolNames[symbol]
			}
			reels = append(reels, strings.Join(names, "/"))
		}
		shown = capital(strings.Join(reels, ", "))
	}
	if paidLine(t) < 0 {
		return fmt.Sprintf("%s. No line pays, so the stake is lost: %s.", shown, signed(t.Net))
	}
	return fmt.Sprintf("%s. Payout %s on your stake of %d: %s.", shown, whole(t.Net+t.Stake), t.Stake, signed(t.Net))
}

func (slotsLook) leave(Table) string { return "Leave table" }

func (slotsLook) farewell(t Table) (int, string) {
	words := "You leave with " + whole(t.Balance) + "."
	switch {
	case (slots.Sitting{Machine: machineOf(t), Bank: t.Bank}).BankBroken():
		words = "You broke the bank! " + words
	case t.Balance == 0:
		words = "You are out of tokens. " + words
	}
	return t.Balance, words
}

// returned is the share of its stakes that a machine pays back.
func returned(t Table) float64 { return 1 + float(t.odds().ExpectedNet()) }

// nextMachine is the one to offer instead of a machine that hardly ever pays.
func nextMachine(t Table) (_ Table, offer bool) {
	names := t.Game.RuleSets()
	other := Table{Game: t.Game, Rules: names[(slices.Index(names, t.Rules)+1)%len(names)]}
	return other, !t.InRoom && returned(t) < 0.5
}

func stripID(machine *slots.Machine, reel int) string { return machine.Name() + strconv.Itoa(reel) }

func lineID(machine *slots.Machine, line int) string {
	return machine.Name() + "-line" + strconv.Itoa(line)
}

func chosenStake(t Table) int {
	if stake, err := slots.Stakes().Parse(t.Form.value("stake", "")); err == nil {
		return stake
	}
	return t.Stake
}

func shift(x, y int) string { return "translate(" + strconv.Itoa(x) + " " + strconv.Itoa(y) + ")" }
