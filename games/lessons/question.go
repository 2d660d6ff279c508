package lessons

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
)

// A Topic is the part of a question that is the same for every student.
type Topic struct {
	Name  string // in forms, in files and in the database
	Title string // a few words, for a column of marks
	Text  string

	IsOwn     bool // a teacher wrote it, so its title says little
	IsWritten bool // it is answered in words, and only the teacher can mark it
}

// A Question is answered with a number, with one of some choices, or in words.
type Question struct {
	Topic
	Facts     []string // sentences that give what is needed to work it out
	About     string   // the bet that the answer depends on, in words, if students' bets may differ
	Right     float64
	Key       games.Number // the right answer as the teacher typed it, in a question of their own
	Working   string       // how the right answer is found. It must not be shown before Reveal
	Mistakes  []Mistake    // the first one that matches a wrong answer names it
	NeverLate bool         // it was first asked after the room had shown its answers

	Choices     []string
	RightChoice string
}

// IsNumber reports whether the answer is a number.
func (q Question) IsNumber() bool { return !q.IsWritten && q.Choices == nil }

// Solution is the working, or else the right answer.
func (q Question) Solution() string {
	switch {
	case q.Working != "":
		return q.Working
	case q.IsWritten:
		return "Your teacher reads this answer."
	}
	return "The right answer is " + cmp.Or(q.RightChoice, Figure(q.Right)) + "."
}

// A Mistake is a known way to get a wrong answer.
type Mistake struct {
	Name  string // such as "leaving out the zeros"
	Value float64
}

// Facts are all that a student's questions depend on, besides the plan. Their JSON names are a stored format. A lesson
// should fill in only what it needs, because students with the same facts share one set of questions.
type Facts struct {
	Bet    string `json:"bet,omitempty"` // the student's slip, in notation
	Rounds int    `json:"rounds,omitempty"`
	Count  int    `json:"count,omitempty"` // how often something happened in those rounds
	Own    string `json:"own,omitempty"`   // anything else that the lesson needs
	// Design is the student's own game. It is not stored with the rest, because changing it erases their answers.
	Design *custom.Game `json:"-"`
}

// FactsOf returns the facts that were fixed by a student's first answer, or else their facts as they stand.
func (r Room) FactsOf(student Student) Facts {
	if student.Facts == nil {
		return r.Plan.Facts(student)
	}
	facts := *student.Facts
	facts.Design = student.Design
	return facts
}

// Topics lists all that the room may ask: the lesson's questions, and then the teacher's.
func (r Room) Topics() []Topic {
	topics := slices.Clip(r.Plan.Topics())
	for _, own := range r.OwnQuestions {
		topics = append(topics, own.topic())
	}
	return topics
}

type questionsFrom struct {
	facts     Facts
	questions []Question
}

// QuestionsFor lists one student's questions, in the order of [Room.Topics]. The caller must not edit them.
func (r Room) QuestionsFor(student Student) []Question {
	facts := r.FactsOf(student)
	key := facts
	if facts.Design != nil { // a student may hand in any number of games, so only the latest is remembered
		key = Facts{Count: student.Number, Own: "design"}
	}
	cached, found := r.questions.Load(key)
	if !found || cached.(questionsFrom).facts != facts {
		cached = questionsFrom{facts, r.Plan.Questions(facts)}
		r.questions.Store(key, cached)
	}
	questions := slices.Clip(cached.(questionsFrom).questions)
	for _, own := range r.OwnQuestions {
		questions = append(questions, own.Question())
	}
	return questions
}

// Figure writes a right answer, or a step towards one, to at least four significant figures.
func Figure(x float64) string {
	if x == 0 {
		return "0" // and never a negative zero
	}
	places := max(3-int(math.Floor(math.Log10(math.Abs(x)))), 0)
	text := strconv.FormatFloat(x, 'f', places, 64)
	if places > 0 {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return withMinus(text)
}

func withMinus(text string) string { return strings.ReplaceAll(text, "-", "−") }
