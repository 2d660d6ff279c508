// Package reels draws the slot machines.
package reels

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games/slots"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/format"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/templates/ui"
)

// Machines draws both slot machines.
func Machines() tables.View { return machines{} }

type machines struct{ tables.Plain }

func (machines) Words(rules string) table.Words {
	words := map[string]table.Words{
		"classic": {Title: "Classic", FullTitle: "Classic slots", Blurb: "Three reels of 22 numbers. It hardly ever pays, just as the assignment says."},
		"bell":    {Casino: true, Title: "Bell", FullTitle: "Bell slots", Blurb: "A real mechanical machine, with its own strips of fruit, bells and sevens."},
	}[rules]
	words.GameTitle = "Slots"
	return words
}

func (machines) Verb() string { return "Spin" }

// betterMachine is the one to offer instead of a machine that hardly ever pays.
func betterMachine(t *tables.PageData) (_ table.RuleSet, offer bool) {
	if t.InRoom || t.RuleSet.Edge < 0.5 {
		return table.RuleSet{}, false
	}
	return slices.MinFunc(t.Game.RuleSets, func(a, b table.RuleSet) int { return cmp.Compare(a.Edge, b.Edge) }), true
}

// stopHeight is the distance between two stops of a drawn strip.
const stopHeight = 56

// machineOf relies on the rules having been checked when they were chosen.
func machineOf(rules string) *slots.Machine {
	machine, _ := slots.Find(rules)
	return machine
}

// restingStops shows a losing position before the first spin.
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
	return 1 + slices.IndexFunc(machineOf(t.RuleSet.Name).Lines(), func(line slots.Line) bool { return line.Label == string(t.Turn.Settled[0].Reason) })
}

func faces(t *tables.PageData) string {
	return strings.Join(machineOf(t.RuleSet.Name).Faces(restingStops(t)), " ")
}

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

func (machines) OutcomeKey(faces []string) (key []string) {
	for _, letter := range strings.Join(faces, "") {
		if letter >= 'A' {
			key = append(key, string(letter)+" "+symbolNames[string(letter)])
		}
	}
	return key
}

func (machines) Explain(t *tables.PageData) string {
	if !t.Drawn() {
		return "Choose a chip and spin. Only the middle line pays."
	}
	settled := t.Turn.Settled[0]
	machine, shown := machineOf(t.RuleSet.Name), "Reels "+strings.ReplaceAll(faces(t), " ", ", ")
	if pictured(machine) {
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
		return fmt.Sprintf("%s. No line pays, so the stake is lost: %s.", shown, format.Signed(settled.Net))
	}
	return fmt.Sprintf("%s. Payout %s on your stake of %d: %s.", shown, format.Whole(settled.Stake+settled.Net), settled.Stake, format.Signed(settled.Net))
}

func stripID(machine *slots.Machine, reel int) string { return machine.Name() + strconv.Itoa(reel) }

func lineID(machine *slots.Machine, line int) string {
	return machine.Name() + "-line" + strconv.Itoa(line)
}

func chosenStake(t *tables.PageData) int {
	if stake, err := slots.Stakes().Parse(ui.Value(t.Form, "stake", "")); err == nil {
		return stake
	}
	return tables.Slip(t).Total()
}

func shift(x, y int) string { return "translate(" + strconv.Itoa(x) + " " + strconv.Itoa(y) + ")" }
