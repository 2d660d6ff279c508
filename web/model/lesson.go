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

// TakesVotes reports whether students may answer the lesson's poll, if it has one.
func (s Stage) TakesVotes() bool { return s == Look }

// Progress is what a teacher changes as a room runs.
type Progress struct {
	Stage  Stage
	Locked bool // to newcomers
	// Covered means that Reveal is shown a row at a time, and Uncovered rows have been so far.
	Covered   bool
	Uncovered int
	Next      string // the code of the room that this one's phones are offered
	// FixedSeats is the number of seats that the room had when it last showed the answer. Students in those seats can
	// no longer change a prediction or a vote, even if the teacher goes back to an earlier stage.
	FixedSeats int
}

// AnswersAreFixed reports whether the student in a seat has been shown the answer.
func (p Progress) AnswersAreFixed(seat int) bool { return seat < p.FixedSeats }

// ShowsTheory reports whether edges and expectations may be seen.
func (p Progress) ShowsTheory() bool { return p.Stage >= Reveal && !p.Covered }

// Shows reports whether a row of Reveal, counted from 0, is on show.
func (p Progress) Shows(row int) bool { return !p.Covered || row < p.Uncovered }

// A Lesson is what a room teaches.
type Lesson struct {
	Name                     string // stored
	Title, Teaches, Activity string
	Minutes                  int
	// Defaults has every term that the lesson takes, by its field. An empty one is worked out, or means none.
	Defaults map[string]string
	Script   [Stages]Cue
	// Question, if set, words the heading at Predict from the room's terms.
	Question func(Terms) string
	Polls    bool // the phones answer Look's heading with yes or no
}

// Takes reports whether a field is one of the lesson's terms.
func (l *Lesson) Takes(field string) bool {
	_, takes := l.Defaults[field]
	return takes
}

// A Cue is what a stage says.
type Cue struct {
	Heading string // on the board and the phones; at Predict, the lesson's question
	Teacher string
}
