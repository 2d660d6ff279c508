package custom

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/internal/counting"
)

// An Experiment is a design's draws, events and questions, once they have been checked. It is safe for concurrent use.
//
// Nothing that gives a chance may be called until [Experiment.Solve] has succeeded. The functions that parse do that.
type Experiment struct {
	design Design // in its standard form
	digest string

	stages      []counting.Stage
	sources     []*Source   // every one, in order
	stageOfDraw [][]*Source // for each result that is drawn, its source, or those of its cases
	faces       []*Face     // by id

	measures    []*counting.Measure
	comparisons int // the tests that compare a measure with some numbers
	events      []*test
	prizes      []*test
	recorded    int   // the index of that measure, or -1
	until       *test // or nil
	questions   []question

	judge   func() counting.Judge
	solve   func() error
	counted sync.Map // the outcomes of each [query]
}

// ParseExperiment reads an experiment's JSON or the name of an example, checks it, and works out its answers. Its
// errors are [*games.Refusal] values.
func ParseExperiment(text string) (*Experiment, error) {
	design, err := ReadExperiment(text)
	if err != nil {
		return nil, err
	}
	e, err := NewExperiment(design)
	if err != nil {
		return nil, err
	}
	return e, e.Solve()
}

// NewExperiment checks a design that has no price and no prizes. That is always quick. Its errors are [*games.Refusal]
// values about a field of the editor's form, such as "times-1" or "event-is-2".
func NewExperiment(d Design) (*Experiment, error) {
	if d.Price != "" || len(d.Prizes) > 0 {
		return nil, games.Refuse("rules", "This has a price or prizes, so it is a game. Open it in the designer.")
	}
	e, err := checkExperiment(d)
	if err != nil {
		return nil, err
	}
	return e, e.seal()
}

// checkExperiment checks all of a design but its price and prizes.
func checkExperiment(d Design) (*Experiment, error) {
	e := &Experiment{recorded: -1, design: Design{Until: d.Until}}
	for _, text := range []struct {
		games.Label
		typed Text
		clean *Text
	}{
		{games.Label{Field: "name", Name: "name", Longest: 40}, d.Name, &e.design.Name},
		{games.Label{Field: "story", Name: "story", Longest: 1_500}, d.Story, &e.design.Story},
		{games.Label{Field: "teaches", Name: "topic", Longest: 100}, d.Teaches, &e.design.Teaches},
		{games.Label{Field: "standards", Name: "list of standards", Longest: 200}, d.Standards, &e.design.Standards},
	} {
		clean, err := text.Parse(string(text.typed))
		if err != nil {
			return nil, err
		}
		*text.clean = Text(clean)
	}
	for _, add := range []func(Design) error{e.addDraws, e.addEvents, e.addRecord, e.addQuestions} {
		if err := add(d); err != nil {
			return nil, err
		}
	}
	return e, nil
}

// seal ends the checking.
func (e *Experiment) seal() error {
	written := e.design.JSON()
	if len(written) > MaxBytes {
		return tooLongError(len(written))
	}
	e.digest = digestOf(written)
	e.judge = sync.OnceValue(func() counting.Judge { return counting.NewJudge(e.problem(e.everything())) })
	e.solve = sync.OnceValue(func() error { return e.countAll(e.fullBudget()) })
	return nil
}

func (e *Experiment) addDraws(d Design) error {
	if len(d.Draws) == 0 {
		return games.Refuse("draws", "There are no draws yet. Add one, such as a die or a coin.")
	}
	likenesses := map[string]int{}
	for i, draw := range d.Draws {
		cases, where := []Draw{draw}, fmt.Sprintf("Draw %d", i+1)
		refuse := func(field, reason string, args ...any) error {
			return place{where, max(len(e.sources)-1, 0)}.refuse(field, games.Refuse("", reason, args...))
		}
		hasCases := games.Normalize(draw.From) == Cases
		switch {
		case hasCases && i == 0:
			return refuse("when", "The first draw has no face before it to depend on. Put an ordinary draw first.")
		case hasCases && (len(draw.Cases) == 0 || len(draw.Cases) > MaxFaces):
			return refuse("when", "It must have from 1 to %d cases.", MaxFaces)
		case hasCases && (draw.Times+draw.Sides != "" || len(draw.Faces) > 0 || draw.Replace):
			return refuse("when", "Each case has its own times, sides and faces. Leave them out beside the cases.")
		case !hasCases && len(draw.Cases) > 0 || len(draw.After) > 0:
			return refuse("from", "Only a draw from cases has cases, and only a case has \"after\".")
		case hasCases:
			cases = draw.Cases
		}
		var stage counting.Stage
		var sources []*Source
		standard := Draw{From: Cases}
		for n, one := range cases {
			if hasCases {
				where = fmt.Sprintf("Draw %d, case %d", i+1, n+1)
			}
			source, written, err := newSource(one, place{where, len(e.sources)})
			if err != nil {
				return err
			}
			e.addSource(source, likenesses)
			if n > 0 && source.Times != stage.Times {
				return refuse("times", "Every case must draw the same number of times, which is %d.", stage.Times)
			}
			stage.Times, stage.Urns, sources = source.Times, append(stage.Urns, source.urn), append(sources, source)
			if standard.Cases = append(standard.Cases, written); !hasCases {
				standard = written
			}
		}
		if hasCases {
			if err := e.linkCases(draw.Cases, &standard); err != nil {
				where = fmt.Sprintf("Draw %d", i+1)
				return refuse("when", "%v", err)
			}
		}
		e.stages, e.design.Draws = append(e.stages, stage), append(e.design.Draws, standard)
		e.stageOfDraw = append(e.stageOfDraw, slices.Repeat([][]*Source{sources}, stage.Times)...)
		if len(e.stageOfDraw) > MaxDraws {
			const reason = "That makes %d draws in all, and the limit is %d. Draw fewer times."
			return refuse("times", reason, len(e.stageOfDraw), MaxDraws)
		}
	}
	return nil
}

// addSource gives a source's faces their ids, and makes the urn that the engine draws from.
func (e *Experiment) addSource(source *Source, likenesses map[string]int) {
	source.urn = &counting.Urn{RunsOut: source.RunsOut}
	source.named = make(map[string][]*Face, len(source.Faces))
	first := 0
	for i := range source.Faces {
		face := &source.Faces[i]
		source.named[face.names[0]] = append(source.named[face.names[0]], face)
		face.first, first = first, first+face.Count
		name := cmp.Or(face.Rank, face.names[0])
		if likenesses[name] == 0 {
			likenesses[name] = len(likenesses) + 1
		}
		face.Source, face.ID, face.Likeness = source, len(e.faces), likenesses[name]
		e.faces, source.urn.Faces = append(e.faces, face), append(source.urn.Faces, face.Face)
	}
	e.sources = append(e.sources, source)
}

// linkCases sends each face of the latest draw to the first case that fits it.
func (e *Experiment) linkCases(cases []Draw, standard *Draw) error {
	before, picks := e.stageOfDraw[len(e.stageOfDraw)-1], make([][]bool, len(cases))
	for i, one := range cases {
		if len(one.After) == 0 && i < len(cases)-1 {
			return games.Refuse("", "Case %d follows any face, so the cases after it are never used. Put it last.", i+1)
		}
		var err error
		if standard.Cases[i].After, picks[i], err = e.pick(one.After, before); err != nil {
			return games.Refuse("", "Case %d: %v", i+1, err)
		}
	}
	for _, source := range before {
		for i := range source.Faces {
			face := &source.Faces[i]
			if face.Next = slices.IndexFunc(picks, func(picked []bool) bool { return picked[face.ID] }); face.Next < 0 {
				return games.Refuse("", "No case says what is drawn after %s. Add one.", games.Quote(face.Name))
			}
			source.urn.Faces[i].Next = face.Next
		}
	}
	return nil
}

// EventLetter is the letter of the event at an index.
func EventLetter(index int) string { return string(rune('A' + index)) }

func (e *Experiment) addEvents(d Design) error {
	if len(d.Events) > MaxEvents {
		const reason = "There are %d events, and the limit is %d. Remove some."
		return games.Refuse("events", reason, len(d.Events), MaxEvents)
	}
	for i, written := range d.Events {
		name, err := games.Label{Name: "name", Longest: 60}.Parse(string(written.Name))
		name = cmp.Or(name, "Event "+EventLetter(i))
		if _, unknown := e.findEvent(Text(name)); unknown == nil {
			err = games.Refuse("", "An earlier event is also named %s. Give each a name of its own.", games.Quote(name))
		} else if written.Pay != "" {
			err = games.Refuse("", "Only a prize has \"pay\". Leave it out.")
		}
		if err != nil {
			return refusalIn("Event", i, "event-name", err)
		}
		t, field, err := e.checkTest(written)
		if err != nil {
			return refusalIn("Event", i, "event-"+field, err)
		}
		t.Name = Text(name)
		e.events, e.design.Events = append(e.events, t), append(e.design.Events, t.Test)
	}
	if d.Until != "" {
		at, err := e.findEvent(d.Until)
		if err != nil {
			return games.Refuse("until", "The drawing cannot stop there. %v", err)
		}
		e.until, e.design.Until = e.events[at], e.events[at].Name
	}
	return nil
}

func (e *Experiment) addRecord(d Design) (err error) {
	if d.Record == nil {
		return nil
	}
	var standard Test
	standard.If, err = games.Choice{Name: "measure", Options: Measures()}.Parse(d.Record.Measure)
	if err == nil && len(d.Record.Of) > 0 && standard.If != Count && standard.If != Run {
		err = games.Refuse("", "The measure %s has no use for \"of\". Leave it out.", standard.If)
	}
	if err == nil {
		e.recorded, err = e.addMeasure(&standard, Test{On: d.Record.On, Of: d.Record.Of})
	}
	if err != nil {
		return games.Refuse("record-if-1", "The number to record: %v", err)
	}
	e.design.Record = &Record{Measure: standard.If, On: standard.On, Of: standard.Of}
	return nil
}

func tooLongError(size int) error {
	return games.Refuse("rules", "This takes %s bytes to write down, and the limit is %s (12 kB). "+
		"Use shorter texts, or fewer faces and tests.", format.Whole(size), format.Whole(MaxBytes))
}

// Design returns the standard form, in which two ways of writing the same thing are equal. The caller must not change
// its lists.
func (e *Experiment) Design() Design { return e.design }

// Digest is a short name that depends only on the design. Stored rounds refer to it, so it must never change.
func (e *Experiment) Digest() string { return e.digest }

// Title is the experiment's name, or "Unnamed experiment".
func (e *Experiment) Title() string { return cmp.Or(string(e.design.Name), "Unnamed experiment") }

// Sources lists everything that may be drawn from. The caller must not change them.
func (e *Experiment) Sources() []*Source { return e.sources }

// MostDraws is the number of results in a trial that does not stop early.
func (e *Experiment) MostDraws() int { return len(e.stageOfDraw) }

// EventNames lists the events in order.
func (e *Experiment) EventNames() (names []string) {
	for _, event := range e.events {
		names = append(names, string(event.Name))
	}
	return names
}
