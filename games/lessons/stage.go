package lessons

// A Stage is one part of a lesson. The rest of the site acts on its flags, so a lesson may have any stages in any
// order, as long as the last one is [ClosedStage].
type Stage struct {
	Name  string // in forms and in the database
	Title string
	Index int // its place in the lesson, from 0

	Heading     string // on the board and the phones
	TeacherNote string // what the teacher should do now

	Asks         string // what students are asked for, if anything: [Prediction], [Invention] or [Vote]
	TakesBets    bool   // students may start a round
	TakesAnswers bool   // the phones ask the questions that have a number for an answer
	TakesDesigns bool   // students may hand in a game. See [BoothPlan]
	ShowsResults bool   // play is over, and its results are on show
	ShowsAnswer  bool   // edges, expectations and any secret may be seen
	IsClosed     bool   // the room is finished, or is paused; see [Progress.At]
}

// The names of the usual stages.
const (
	Join    = "join"
	Predict = "predict"
	Play    = "play"
	Look    = "look"
	Reveal  = "reveal" // the one stage that a teacher can uncover a row at a time
	Forward = "forward"
	Closed  = "closed"
)

// The names under which students' answers are stored.
const (
	Prediction = "prediction" // made before playing
	Invention  = "invention"  // a text that a student makes up before playing. See [InventionPlan]
	Estimate   = "estimate"   // a chance that a student guesses before playing. See [InventionPlan]
	Vote       = "vote"       // made after seeing the class's results
)

// Stages numbers a lesson's stages.
func Stages(stages ...Stage) []Stage {
	for i := range stages {
		stages[i].Index = i
	}
	return stages
}

// Asking returns a copy of a stage in which students answer a question.
func (s Stage) Asking(question string) Stage {
	s.Asks = question
	return s
}

// JoinStage is where students take their seats.
func JoinStage() Stage {
	return Stage{
		Name: Join, Title: "Join", Heading: "Join the game",
		TeacherNote: "Put the board on the projector. Students scan its code or type the address.",
	}
}

// PredictStage asks a question that is answered with yes or no.
func PredictStage(question, note string) Stage {
	return Stage{Name: Predict, Title: "Predict", Heading: question, TeacherNote: note, Asks: Prediction}
}

// PlayStage takes bets.
func PlayStage(heading, note string) Stage {
	return Stage{Name: Play, Title: "Play", Heading: heading, TeacherNote: note, TakesBets: true}
}

// LookStage shows the class's results, and does not yet explain them.
func LookStage(heading, note string) Stage {
	return Stage{Name: Look, Title: "Look", Heading: heading, TeacherNote: note, TakesAnswers: true, ShowsResults: true}
}

// RevealStage explains the results.
func RevealStage(heading, note string) Stage {
	s := LookStage(heading, note)
	s.Name, s.Title, s.ShowsAnswer = Reveal, "Reveal", true
	return s
}

// ForwardStage shows what would happen with many more rounds.
func ForwardStage(heading, note string) Stage {
	s := RevealStage(heading, note)
	s.Name, s.Title = Forward, "Forward"
	return s
}

// ClosedStage ends every lesson.
func ClosedStage() Stage {
	return Stage{
		Name: Closed, Title: "Closed", Heading: "How the class did",
		TeacherNote: "The room is closed. Download the results. " +
			"A student who was absent can still join, and catch up on the questions.",
		TakesAnswers: true, ShowsResults: true, ShowsAnswer: true, IsClosed: true,
	}
}
