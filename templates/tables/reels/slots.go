// Package reels draws the slot machines.
package reels

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/slots"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/templates/ui"
)

// Machines draws both slot machines.
func Machines() tables.View { return machines{} }

type machines struct{}

func (machines) PlayLabel() string { return "Spin" }

// betterMachine returns the machine with the lowest edge, if the player is alone at one that
// keeps half of each stake or more.
func betterMachine(t *tables.PageData) (_ catalog.RuleSet, offer bool) {
	if t.InRoom || t.RuleSet.Edge < 0.5 {
		return catalog.RuleSet{}, false
	}
	return slices.MinFunc(t.Game.RuleSets, func(a, b catalog.RuleSet) int { return cmp.Compare(a.Edge, b.Edge) }), true
}

// stopHeight is the distance between two stops of a drawn strip.
const stopHeight = 56

// machineOf cannot fail, because the rules were checked when they were chosen.
func machineOf(rules string) *slots.Machine {
	machine, _ := slots.Find(rules)
	return machine
}

// restingStops returns where the reels stopped. Before the first spin, it returns a position that pays nothing.
func restingStops(t *tables.PageData) slots.Stops {
	if !t.Drawn() {
		return slots.Stops{1, 11, 16}
	}
	return slots.Stops(t.Turn.Draw)
}

func paid(t *tables.PageData) bool { return t.Drawn() && t.Turn.Settled[0].Reason != table.NoLine }

func (machines) PaidRow(t *tables.PageData) int {
	if !paid(t) {
		return 0
	}
	return 1 + machineOf(t.RuleSet.Name).Match(restingStops(t))
}

func faces(t *tables.PageData) string {
	return strings.Join(machineOf(t.RuleSet.Name).Faces(restingStops(t)), " ")
}

var symbolNames = map[string]string{
	"C": "cherry", "O": "orange", "P": "plum", "L": "bell", "M": "melon", "B": "bar", "X": "lemon", "7": "seven",
}

// hasPictures reports whether a machine shows fruit rather than numbers.
func hasPictures(machine *slots.Machine) bool {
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

func (machines) Explain(t *tables.PageData) string {
	if !t.Drawn() {
		return "Choose your stake, then spin. Only the middle row can win."
	}
	settled := t.Turn.Settled[0]
	machine := machineOf(t.RuleSet.Name)
	shown := "Reels " + strings.ReplaceAll(faces(t), " ", ", ")
	if hasPictures(machine) {
		var reels []string
		for reel, stop := range restingStops(t) {
			names := machine.Symbols(reel, stop)
			for i, symbol := range names {
				names[i] = symbolNames[symbol]
			}
			reels = append(reels, strings.Join(names, "/"))
		}
		shown = format.Capitalize(strings.Join(reels, ", "))
	}
	if !paid(t) {
		return fmt.Sprintf("%s. No win, so you lose your stake: %s.", shown, format.Signed(settled.Net))
	}
	back, net := format.Whole(settled.Stake+settled.Net), format.Signed(settled.Net)
	return fmt.Sprintf("%s. You bet %d and get back %s: %s.", shown, settled.Stake, back, net)
}

func stripID(machine *slots.Machine, reel int) string { return machine.Name() + strconv.Itoa(reel) }

func lineID(machine *slots.Machine, line int) string {
	return machine.Name() + "-line" + strconv.Itoa(line)
}

func chosenStake(t *tables.PageData) int {
	if stake, err := slots.Stakes().Parse(ui.Value(t.Form, "stake", "")); err == nil {
		return stake
	}
	return t.CurrentSlip().Total()
}

func translate(x, y int) string { return "translate(" + strconv.Itoa(x) + " " + strconv.Itoa(y) + ")" }
