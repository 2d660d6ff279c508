package slots

import (
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
)

var machines = []*Machine{classic(), bell()}

// Machines returns every machine. The first is the default.
func Machines() []*Machine { return slices.Clone(machines) }

// Find returns the machine with a name, in any letter case.
func Find(name string) (*Machine, error) {
	choice := games.Choice{Field: "rules", Name: "rules"}
	for _, machine := range machines {
		choice.Options = append(choice.Options, machine.name)
	}
	name, err := choice.Parse(name)
	if err != nil {
		return nil, err
	}
	return machines[slices.Index(choice.Options, name)], nil
}

// classic is the machine of the IIT CS 106 assignment.
func classic() *Machine {
	var strip []stop
	var triples [][3]string
	for number := 1; number <= 22; number++ {
		symbol := strconv.Itoa(number)
		strip = append(strip, stop{symbol})
		triples = append(triples, [3]string{symbol, symbol, symbol})
	}
	return &Machine{
		name:   "classic",
		strips: [3][]stop{strip, strip, strip},
		bank:   1_000,
		lines: []Line{
			newLine(20, "7 7 7", "7 7 7"),
			newLine(5, "7 7 any", "7 7"),
			newLine(4, "13 13 13", "13 13 13"),
			newLine(4, "19 19 19", "19 19 19"),
			newLine(3, "2 2 2", "2 2 2"),
			{Pays: 2, Label: "Any other three alike", patterns: triples},
		},
	}
}

// bell is the mechanical "21 Bell", with the strips and pays published by
// Wizard of Odds (slots appendix 5). C is a cherry, O an orange, P a plum, L a
// bell, M a melon, B a bar and X a lemon.
func bell() *Machine {
	return &Machine{
		name: "bell",
		strips: [3][]stop{
			letterStrip("O M P C P O 7 LB O C B P O P M P O P B P"),
			letterStrip("C P C 7O C L PB L C O L MO P L C B O C L MO"),
			letterStrip("L O P L O X L MO L P X L P L 7B X L MO L X"),
		},
		bank: 10_000,
		lines: []Line{
			newLine(200, "Three sevens", "7 7 7"),
			newLine(100, "Three bars, or two melons then melon or bar", "B B B", "M M M", "M M B"),
			newLine(18, "Two bells then bell or bar", "L L L", "L L B"),
			newLine(14, "Two plums then plum or bar", "P P P", "P P B"),
			newLine(10, "Two oranges then orange or bar", "O O O", "O O B"),
			newLine(5, "Cherries on the first two reels", "C C"),
			newLine(2, "Cherry on the first reel", "C"),
		},
	}
}

// newLine makes a row of a pay table. Each pattern lists symbols from the left reel, separated by spaces, and the reels
// that it leaves out match anything.
func newLine(pays int, label string, patterns ...string) Line {
	l := Line{Label: label, Pays: pays, patterns: make([][3]string, len(patterns))}
	for i, pattern := range patterns {
		copy(l.patterns[i][:], strings.Fields(pattern))
	}
	return l
}

// letterStrip reads a strip whose stops are separated by spaces. Each character of a stop is one symbol.
func letterStrip(stops string) []stop {
	var strip []stop
	for letters := range strings.FieldsSeq(stops) {
		strip = append(strip, strings.Split(letters, ""))
	}
	return strip
}
