// Package designer draws the pages on which people design a game and share it.
package designer

import (
	"fmt"
	"hash/crc32"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/templates/ui"
)

// An Editor is the form in which a game or an experiment is designed.
type Editor struct {
	IsExperiment bool
	Design       custom.Design
	// SetAside has the fields that the design does not use at present, such as the faces of a bag that has been changed
	// to a die. The form keeps them hidden, so that changing back loses nothing.
	SetAside url.Values
	Refusal  *games.Refusal // why the design is not yet a game, or nil
	Focus    string         // the id of the field that gets the focus, after a button has changed the form
	// Sent is what the browser's form looked like. A reply redraws only the parts that must look different now.
	Sent Shape
	// IsRearranged is true if a button has added, removed or moved something.
	IsRearranged bool
}

// A Shape sums up which fields each part of the form has, apart from what is typed in them.
type Shape struct {
	Draws string `form:"draws-shape"`
	Tests string `form:"tests-shape"`
}

func (e Editor) shape() Shape {
	var draws, tests []any
	slots := Slots(e.Design.Draws)
	for i, row := range RowsOf(e.Design.Draws) {
		if draws = append(draws, row.From, row.When); row.When != "" {
			draws = append(draws, e.namesBefore(i))
		}
	}
	for _, t := range slices.Concat(e.Design.Events, e.Design.Prizes, []custom.Test{e.record()}) {
		if tests = append(tests, kindOf(t, len(slots))); t.If == custom.Order {
			tests = append(tests, SlotsOn(slots, t.On))
		}
	}
	for _, q := range e.Design.Questions {
		tests = append(tests, askOf(q))
	}
	checksum := func(parts ...any) string { return fmt.Sprint(crc32.ChecksumIEEE(fmt.Append(nil, parts...))) }
	return Shape{
		Draws: checksum(draws),
		Tests: checksum(tests, len(slots), namesOfAll(slots), slots[:min(len(slots), 10)]),
	}
}

// FieldName names a field of a numbered draw, face or prize, such as "count-1-2". The indexes count from 0, and the
// name counts from 1.
func FieldName(field string, indexes ...int) string {
	for _, index := range indexes {
		field += "-" + strconv.Itoa(index+1)
	}
	return field
}

// A Slot is one of the results that a round draws, with the names that can be picked for it.
type Slot struct {
	Draw, Repeat int // the index of the draw's first row in the form, and which of its times this is
	Names        []string
}

// Slots lists the results that some draws give. The draws need not be valid.
func Slots(draws []custom.Draw) (slots []Slot) {
	first := 0
	for i := range draws {
		rows := RowsOf(draws[i : i+1])
		times, err := games.Range{Min: 1, Max: custom.MaxDraws}.Parse(string(rows[0].Times))
		if err != nil {
			times = 1
		}
		names := namesOf(rows[0].Draw)
		for _, row := range rows[1:] {
			names = union(names, namesOf(row.Draw))
		}
		for repeat := 0; repeat < times && len(slots) < custom.MaxDraws; repeat++ {
			slots = append(slots, Slot{Draw: first, Repeat: repeat, Names: names})
		}
		first += len(rows)
	}
	return slots
}

// SlotsOn returns the slots that a test looks at, leaving out any number that is not that of a draw.
func SlotsOn(slots []Slot, on []custom.Number) (chosen []Slot) {
	if len(on) == 0 {
		return slots
	}
	for _, typed := range on[:min(len(on), len(slots))] {
		if draw, err := (games.Range{Min: 1, Max: len(slots)}).Parse(string(typed)); err == nil {
			chosen = append(chosen, slots[draw-1])
		}
	}
	return chosen
}

// mostBoxes is the longest list of faces to tick. From a longer one, faces are typed.
const mostBoxes = 100

// namesOf lists the names that pick a draw's faces. It stops soon after mostBoxes.
func namesOf(draw custom.Draw) (names []string) {
	if draw.HasFaceList() {
		var tags []string
		for _, face := range draw.Faces {
			names = append(names, string(face.Face))
			tags = append(tags, custom.Strings(face.Tags)...)
		}
		return union(nil, append(names, tags...))
	}
	if draw.From == custom.Deck {
		names = slices.Concat(custom.Ranks(), custom.Suits(), []string{"red", "black", "picture"})
	}
	source, err := custom.NewSource(custom.Draw{From: draw.From, Sides: draw.Sides})
	for i := 0; err == nil && i < len(source.Faces) && i <= mostBoxes; i++ {
		names = append(names, source.Faces[i].Name)
	}
	return names
}

// union adds some names to a list, but for those that are blank or there already.
func union(names, more []string) []string {
	isListed := map[string]bool{"": true}
	for _, name := range names {
		isListed[games.Normalize(name)] = true
	}
	for _, name := range more {
		if plain := games.Normalize(name); !isListed[plain] {
			names, isListed[plain] = append(slices.Clip(names), strings.TrimSpace(name)), true
		}
	}
	return names
}

func sameName(a, b string) bool { return games.Normalize(a) == games.Normalize(b) }

func namesOfAll(slots []Slot) (names []string) {
	for _, slot := range slots {
		if slot.Repeat == 0 && len(names) <= mostBoxes {
			names = union(names, slot.Names)
		}
	}
	return names
}

// A choice is one box of a list of faces to pick from.
type choice struct {
	name     string
	isPicked bool
}

// choices lists the names that can be picked. A name that was picked stays in the list even if its face has gone, so
// that the designer can see it and take it off.
func choices(names []string, picked []custom.Text) (all []choice, summary string) {
	isPicked := map[string]bool{}
	for _, name := range picked {
		names = union(names, []string{string(name)})
		isPicked[games.Normalize(string(name))] = true
	}
	var pickedNames []string
	for _, name := range names {
		all = append(all, choice{name, isPicked[games.Normalize(name)]})
		if isPicked[games.Normalize(name)] {
			pickedNames = append(pickedNames, name)
		}
	}
	return all, strings.Join(pickedNames, " or ")
}

func pickedFor(prize custom.Prize, slot int) []custom.Text {
	if slot >= len(prize.Faces) {
		return nil
	}
	return prize.Faces[slot]
}

// withChosen adds a value that a file or a link brought to a list's options, so that it can be seen and corrected.
func withChosen(options []ui.Option, chosen string) []ui.Option {
	if slices.ContainsFunc(options, func(option ui.Option) bool { return option.Value == chosen }) {
		return options
	}
	return append(slices.Clip(options), ui.Option{Value: chosen, Label: chosen})
}
