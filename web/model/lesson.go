package model

// A Stage is one part of a lesson. Every lesson has them all, in this order.
type Stage int

// The stages, and how many there are.
const (
	Join Stage = iota
	Predict
	Play
	Look
	Reveal
	Forward
	Closed
	Stages
)

// StageNames lists the names that forms and the ledger know the stages by.
func StageNames() []string {
	return []string{Join: "join", Predict: "predict", Play: "play", Look: "look", Reveal: "reveal", Forward: "forward", Closed: "closed"}
}

func (s Stage) String() string { return StageNames()[s] }

// Admits reports whether newcomers may take a seat.
func (s Stage) Admits() bool { return s != Closed }

// TakesPredictions reports whether students may answer the lesson's question.
func (s Stage) TakesPredictions() bool { return s == Predict }

// TakesBets reports whether students may start a round.
func (s Stage) TakesBets() bool { return s == Play }

// ShowsResults reports whether play is over, and its results are on show.
func (s Stage) ShowsResults() bool { return s > Play }

// ShowsTheory reports whether edges and expectations may be seen.
func (s Stage) ShowsTheory() bool { return s >= Reveal }

// A Lesson is what a room teaches.
type Lesson struct {
	Name   string // stored
	Script [Stages]Cue
}

// A Cue is what a stage says.
type Cue struct {
	Heading string // on the board and the phones; at Predict, the lesson's question
	Teacher string
}
