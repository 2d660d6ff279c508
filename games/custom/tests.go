package custom

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/internal/counting"
)

// A test is the test of an event or a prize, once it has been checked. It either compares one measure with some
// numbers, or joins some events.
type test struct {
	Test     // in its standard form
	numbers  numberSet
	bit      uint64 // the bit that the engine sets if the comparison holds, or 0
	parts    []*test
	measures uint64 // a bit for each of the experiment's measures that it needs
}

// holds reports whether the test holds for a trial that has passed some comparisons.
func (t *test) holds(passed uint64) bool {
	partHolds := func(part *test) bool { return part.holds(passed) }
	switch t.If {
	case All:
		return !slices.ContainsFunc(t.parts, func(part *test) bool { return !part.holds(passed) })
	case Any:
		return slices.ContainsFunc(t.parts, partHolds)
	case None:
		return !slices.ContainsFunc(t.parts, partHolds)
	}
	return passed&t.bit != 0
}

// Measures lists the names of the measures.
func Measures() []string {
	return []string{Sum, Product, Highest, Lowest, Difference, Minus, Alike, Different, Count, Run, Draws}
}

// Joins lists the tests that join events.
func Joins() []string { return []string{All, Any, None} }

var kinds = map[string]counting.Kind{
	Sum: counting.Sum, Product: counting.Product, Highest: counting.Highest, Lowest: counting.Lowest,
	Difference: counting.Difference, Minus: counting.Minus, Alike: counting.Alike, Different: counting.Different,
	Count: counting.Picked, Draws: counting.Picked, Order: counting.Picked, Run: counting.Run,
}

// checkTest checks the test of an event or a prize. If it fails, it also returns the field at fault.
func (e *Experiment) checkTest(written Test) (_ *test, field string, err error) {
	t := new(test)
	names := games.Choice{Name: "test", Options: slices.Concat(Measures(), []string{Order}, Joins())}
	if t.If, err = names.Parse(written.If); err != nil {
		return nil, "if", err
	}
	isJoin := slices.Contains(Joins(), t.If)
	for field, isMeaningless := range map[string]bool{
		"of":     len(written.Of) > 0 && t.If != Count && t.If != Run,
		"faces":  len(written.Faces) > 0 && t.If != Order,
		"is":     written.Is != "" && (t.If == Order || isJoin),
		"on":     len(written.On) > 0 && isJoin,
		"events": len(written.Events) > 0 && !isJoin,
	} {
		if isMeaningless {
			return nil, "if", games.Refuse("", "The test %s has no use for %q. Leave it out.", t.If, field)
		}
	}
	if isJoin {
		return t, "if", e.joinEvents(t, written.Events)
	}
	measure, err := e.addMeasure(&t.Test, written)
	if err != nil {
		return nil, "if", err
	}
	numbers := string(written.Is)
	if t.If == Order { // every draw that it looks at must fit
		numbers = fmt.Sprint(len(t.Faces))
	}
	if t.numbers, err = parseNumberSet(numbers); err != nil {
		return nil, "is", err
	}
	if t.If != Order {
		t.Is = Text(t.numbers.standard)
	}
	t.bit, t.measures = 1<<e.comparisons, 1<<measure
	t.numbers.Bit = t.bit
	e.comparisons++
	e.measures[measure].Tests = append(e.measures[measure].Tests, t.numbers.Test)
	return t, "", nil
}

func (e *Experiment) joinEvents(t *test, names []Text) error {
	if len(names) == 0 {
		return games.Refuse("", "Pick at least one earlier event.")
	}
	for _, name := range names {
		at, err := e.findEvent(name)
		if err != nil {
			return games.Refuse("", "%v A test can use only the events that come before it.", err)
		}
		if part := e.events[at]; !slices.Contains(t.parts, part) {
			t.parts, t.Events, t.measures = append(t.parts, part), append(t.Events, part.Name), t.measures|part.measures
		}
	}
	if t.size() > maxJoinedSize {
		return games.Refuse("", "It is built from more than %d tests in all. Join fewer events.", maxJoinedSize)
	}
	return nil
}

// maxJoinedSize bounds the work of deciding one test, in which an event that is used twice is decided twice.
const maxJoinedSize = 200

func (t *test) size() int {
	size := 1
	for _, part := range t.parts {
		size += part.size()
	}
	return size
}

func plainName(name Text) string {
	return strings.Join(strings.Fields(games.Normalize(string(name))), " ")
}

func (e *Experiment) findEvent(name Text) (int, error) {
	at := slices.IndexFunc(e.events, func(event *test) bool { return plainName(event.Name) == plainName(name) })
	if at < 0 && name == "" {
		return 0, games.Refuse("", "No event has been chosen.")
	} else if at < 0 {
		return 0, games.Refuse("", "There is no event named %s.", games.Quote(string(name)))
	}
	return at, nil
}

// addMeasure checks the measure of a test whose name has been checked, and writes it in the test's standard form. It
// returns the index of that measure, which tests share.
func (e *Experiment) addMeasure(standard *Test, written Test) (index int, err error) {
	m := &counting.Measure{Kind: kinds[standard.If]}
	if m.On, err = e.readOn(standard, written.On); err != nil {
		return 0, err
	}
	var sources []*Source
	for _, draw := range m.On {
		if stage := e.stageOfDraw[draw]; !slices.Contains(sources, stage[0]) {
			sources = append(sources, stage...)
		}
	}
	switch name := standard.If; {
	case e.design.Until != "" && (len(written.On) > 0 || name == Order || name == Minus):
		err = games.Refuse("", "The drawing may stop early, so nothing can look at particular draws. "+
			"Look at all of them with another test, or do not stop early.")
	case name == Minus && len(m.On) != 2:
		err = games.Refuse("", "It takes one number from another, so it must look at exactly two draws.")
	case name == Order && len(written.Faces) != len(m.On):
		const reason = "It lists faces for %d draws, but the game has %d to look at. Give one list for each draw."
		err = games.Refuse("", reason, len(written.Faces), len(m.On))
	case name == Order:
		for place := 0; place < len(m.On) && err == nil; place++ {
			var names []Text
			var picked []bool
			names, picked, err = e.pick(written.Faces[place], e.stageOfDraw[m.On[place]])
			standard.Faces, m.Picks = append(standard.Faces, names), append(m.Picks, picked)
		}
	case name == Count && len(written.Of) == 0:
		err = games.Refuse("", "Pick at least one face to count.")
	case name == Draws || len(written.Of) > 0:
		m.Picks = make([][]bool, 1)
		standard.Of, m.Picks[0], err = e.pick(written.Of, sources)
	case m.Kind <= counting.Minus:
		err = checkValues(name, sources)
	}
	isSame := func(other *counting.Measure) bool {
		return other.Kind == m.Kind && slices.Equal(other.On, m.On) &&
			slices.EqualFunc(other.Picks, m.Picks, slices.Equal)
	}
	if index = slices.IndexFunc(e.measures, isSame); index < 0 {
		index, e.measures = len(e.measures), append(e.measures, m)
	}
	return index, err
}

// readOn returns the draws that a measure looks at, counted from 0.
func (e *Experiment) readOn(standard *Test, written []Number) (on []int, _ error) {
	for _, typed := range written {
		draw, err := games.Range{Name: "number of a draw", Min: 1, Max: len(e.stageOfDraw)}.Parse(string(typed))
		if err != nil {
			return nil, err
		}
		if slices.Contains(on, draw-1) {
			return nil, games.Refuse("", "It looks at draw %d twice. List each draw once.", draw)
		}
		on, standard.On = append(on, draw-1), append(standard.On, numberOf(draw))
	}
	for draw := 0; len(written) == 0 && draw < len(e.stageOfDraw); draw++ {
		on = append(on, draw)
	}
	return on, nil
}

func checkValues(measure string, sources []*Source) error {
	for _, source := range sources {
		for _, face := range source.Faces {
			if !face.hasValue {
				return games.Refuse("", "The %s needs numbers, but the face %s is not a whole number. "+
					"Choose another test, or change that face.", measure, games.Quote(face.Name))
			}
		}
	}
	return nil
}

// pick says, by id, which faces of some sources answer to any of some names. No names pick every face. It also returns
// the names as those faces spell them. It refuses a name that no face has, because that is almost always a slip.
func (e *Experiment) pick(names []Text, sources []*Source) (standard []Text, picked []bool, _ error) {
	standard, picked = []Text{}, slices.Repeat([]bool{len(names) == 0}, len(e.faces))
	seen := map[string]bool{}
	for _, typed := range names {
		name, spelling := plainName(typed), ""
		if seen[name] {
			continue
		}
		for _, source := range sources {
			for i := range source.Faces {
				if face := &source.Faces[i]; slices.Contains(face.names, name) {
					picked[face.ID], seen[name] = true, true
					if spelling == "" && face.names[0] == name {
						spelling = face.Name
					}
				}
			}
		}
		if !seen[name] {
			return nil, nil, games.Refuse("", "It needs the face %s, which cannot be drawn there. Pick another face.",
				games.Quote(string(typed)))
		}
		standard = append(standard, Text(cmp.Or(spelling, name)))
	}
	return standard, picked, nil
}
