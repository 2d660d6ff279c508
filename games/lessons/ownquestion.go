package lessons

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
)

// An OwnQuestion is one that the teacher wrote. Its JSON names are a stored format.
type OwnQuestion struct {
	Number      int     `json:"number"` // from 1
	Text        string  `json:"text"`
	Right       float64 `json:"right"`
	Typed       string  `json:"typed"`        // the right answer as it was typed. A database of format 5 lacks it
	AfterReveal bool    `json:"after_reveal"` // it was added after the room had shown its answers

	Choices   []string `json:"choices,omitempty"` // Typed is then one of them
	IsWritten bool     `json:"written,omitempty"`
}

// MaxOwnQuestions is the most that a room may have, beside its lesson's.
const MaxOwnQuestions = 10

// Name is the question's name in forms and files.
func (q OwnQuestion) Name() string { return "own-" + strconv.Itoa(q.Number) }

// Key is the right answer as the teacher would type it.
func (q OwnQuestion) Key() string {
	if q.IsWritten {
		return ""
	}
	return cmp.Or(q.Typed, strconv.FormatFloat(q.Right, 'f', -1, 64))
}

// IsMarkedLike reports whether another question gives every answer the same mark.
func (q OwnQuestion) IsMarkedLike(other OwnQuestion) bool {
	return q.Key() == other.Key() && slices.Equal(q.Choices, other.Choices)
}

func (q OwnQuestion) topic() Topic {
	title := "Teacher’s question " + strconv.Itoa(q.Number)
	return Topic{Name: q.Name(), Title: title, Text: q.Text, IsOwn: true, IsWritten: q.IsWritten}
}

// Question is what students are asked.
func (q OwnQuestion) Question() Question {
	question := Question{Topic: q.topic(), Right: q.Right, Choices: q.Choices, NeverLate: q.AfterReveal}
	if question.IsNumber() {
		question.Key, _ = games.ParseNumber("", q.Key()) // it was read when it was typed
	} else {
		question.RightChoice = q.Typed
	}
	return question
}

// Remark returns the changes that mark a seat's answer to the question again. An answer of another kind is wrong.
func (q OwnQuestion) Remark(seat Seat) Answers {
	given := seat.Answers[q.Name()]
	if given.Text == "" || given.Verdict == GivenUp {
		return nil
	}
	_, given.Verdict, _ = q.Question().Judge(given.Text)
	return Answers{q.Name(): given}
}

// ParseOwnQuestion reads a question that the teacher typed. It has no number yet.
func ParseOwnQuestion(typed custom.Question) (OwnQuestion, error) {
	q, err := custom.CheckOwnQuestion(typed)
	if err != nil {
		return OwnQuestion{}, err
	}
	own := OwnQuestion{Text: string(q.Text), Typed: string(q.Answer), IsWritten: q.Answer == ""}
	own.Choices = custom.Strings(q.Choices)
	if question := own.Question(); question.IsNumber() {
		own.Right = question.Key.Float()
	}
	return own, nil
}

// WithOwnQuestion returns the room with one more question. A question that the room already has is not added again, so
// a double click is harmless.
func (r Room) WithOwnQuestion(added OwnQuestion) (Room, error) {
	isSame := func(own OwnQuestion) bool { return own.Text == added.Text && own.IsMarkedLike(added) }
	if slices.ContainsFunc(r.OwnQuestions, isSame) {
		return r, nil
	}
	if len(r.OwnQuestions) >= MaxOwnQuestions {
		return r, games.Refuse("text", "A room can have %d questions of your own. Remove one first.", MaxOwnQuestions)
	}
	r.LastQuestion++
	added.Number, added.AfterReveal = r.LastQuestion, r.Revealed
	r.OwnQuestions = append(slices.Clip(r.OwnQuestions), added)
	return r, nil
}

// OwnQuestionIndex returns the place of the teacher's question with a name, or -1.
func (r Room) OwnQuestionIndex(name string) int {
	return slices.IndexFunc(r.OwnQuestions, func(q OwnQuestion) bool { return q.Name() == games.Normalize(name) })
}

// AskedFromTheStart returns a copy of some questions, for a room that has not shown its answers.
func AskedFromTheStart(questions []OwnQuestion) []OwnQuestion {
	questions = slices.Clone(questions)
	for i := range questions {
		questions[i].AfterReveal = false
	}
	return questions
}
