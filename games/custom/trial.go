package custom

import (
	"math/big"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/internal/counting"
)

// A Trial is one run of an experiment.
type Trial struct {
	Items []int // the number of each item that was drawn; see [Source.FaceOf]
	Faces []*Face
	Value *big.Int // of the recorded measure, or nil

	of     *Experiment
	passed uint64
	isOver bool
}

// Has reports whether the event at an index happened.
func (t Trial) Has(event int) bool { return t.of.events[event].holds(t.passed) }

// Names returns the name of each face.
func (t Trial) Names() []string {
	names := make([]string, len(t.Faces))
	for i, face := range t.Faces {
		names[i] = face.Name
	}
	return names
}

// sourceAfter returns what is drawn from after some faces, with the items that are out of it, in rising order.
func (e *Experiment) sourceAfter(t *Trial) (source *Source, taken []int) {
	draw := len(t.Faces)
	cases, first := e.stageOfDraw[draw], draw
	if len(cases) == 1 && !cases[0].RunsOut {
		return cases[0], nil
	}
	for first > 0 && e.stageOfDraw[first-1][0] == cases[0] {
		first--
	}
	if source = cases[0]; len(cases) > 1 {
		source = cases[t.Faces[first-1].Next]
	}
	if source.RunsOut {
		taken = slices.Clone(t.Items[first:])
		slices.Sort(taken)
	}
	return source, taken
}

// follow makes a trial with the items that a function chooses. If that returns -1, the trial ends where it is.
func (e *Experiment) follow(choose func(draw int, source *Source, taken []int) (item int)) Trial {
	t := Trial{of: e, Items: make([]int, 0, e.MostDraws()), Faces: make([]*Face, 0, e.MostDraws())}
	outcome, isOver := e.judge().Trial(func(draw int) *counting.Face {
		source, taken := e.sourceAfter(&t)
		item := choose(draw, source, taken)
		if item < 0 {
			return nil
		}
		face := &source.Faces[source.FaceOf(item)]
		t.Items, t.Faces = append(t.Items, item), append(t.Faces, face)
		return &face.Face
	})
	t.passed, t.Value, t.isOver = outcome.Passed, outcome.Value, isOver
	return t
}

// Run makes a trial. Each draw is a number below the count of the items that are left, and is counted through those in
// order.
func (e *Experiment) Run(random games.Source) Trial {
	return e.follow(func(_ int, source *Source, taken []int) int {
		item := random.IntN(source.Items - len(taken))
		for _, out := range taken {
			item += games.OneIf(out <= item)
		}
		return item
	})
}

// Replay returns the trial that drew some items.
func (e *Experiment) Replay(items []int) Trial {
	return e.follow(func(draw int, _ *Source, _ []int) int {
		if draw < len(items) {
			return items[draw]
		}
		return -1
	})
}

// freeItem returns an item that has one of a source's faces and has not been taken, or -1. It also counts such items.
func freeItem(taken []int, faces []*Face) (item, count int) {
	item = -1
	for _, face := range faces {
		from, _ := slices.BinarySearch(taken, face.first)
		to, _ := slices.BinarySearch(taken, face.first+face.Count)
		count += face.Count - (to - from)
		for free := face.first; item < 0 && free < face.first+face.Count; free++ {
			if !slices.Contains(taken[from:to], free) {
				item = free
			}
		}
	}
	return item, count
}

// Begin returns the trial that begins with some typed faces, and the faces that may come next: none if it is over. It
// refuses faces that the experiment cannot produce.
func (e *Experiment) Begin(typed []string) (t Trial, next []*Face, err error) {
	t = e.follow(func(draw int, source *Source, taken []int) int {
		if draw == len(typed) {
			for _, face := range source.DistinctFaces() {
				if _, left := freeItem(taken, source.named[face.names[0]]); left > 0 {
					next = append(next, &face)
				}
			}
			return -1
		}
		name := typed[draw]
		if source.named[name] == nil {
			name = plainName(Text(name))
		}
		item, _ := freeItem(taken, source.named[name])
		if item < 0 {
			err = games.Refuse("faces", "Draw %d cannot show %s here. Check it, and enter the trial again.",
				draw+1, games.Quote(typed[draw]))
		}
		return item
	})
	if err == nil && len(typed) > len(t.Faces) {
		err = games.Refuse("faces", "That trial is over after %s, and you entered %d.",
			format.Counted(len(t.Faces), "draw"), len(typed))
	}
	return t, next, err
}

// ReadTrial reads a whole trial that was made with real things, such as "3|5" or "3, 5".
func (e *Experiment) ReadTrial(typed string) (Trial, error) {
	t, _, err := e.Begin(strings.SplitN(typed, "|", MaxDraws+1))
	if err != nil && !strings.Contains(typed, "|") { // a phone's keyboard hides that sign, and no face has a comma
		faces := strings.Split(typed, ",")
		if len(faces) == 1 {
			faces = strings.Fields(typed)
		}
		if len(faces) > 1 {
			t, _, err = e.Begin(faces)
		}
	}
	if err == nil && !t.isOver {
		const reason = "That trial is not over after %s. Enter every draw."
		err = games.Refuse("faces", reason, format.Counted(len(t.Faces), "draw"))
	}
	return t, err
}
