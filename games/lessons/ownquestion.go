package lessons

import (
	"math/big"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games"
)

// An OwnQuestion is one that the teacher wrote. Its JSON names are a stored format.
type OwnQuestion struct {
	Number      int     `json:"number"` // from 1
	Text        string  `json:"text"`
	Right       float64 `json:"right"`
	AfterReveal bool    `json:"after_reveal"` // it was added after the room had shown its answers
}

// MaxOwnQuestions is as many as the board has room for, beside the lesson's own.
const MaxOwnQuestions = 3

// Name is the question's name in forms and files.
func (q OwnQuestion) Name() string { return "own-" + strconv.Itoa(q.Number) }

func (q OwnQuestion) topic() Topic {
	return Topic{Name: q.Name(), Title: "Teacher’s question " + strconv.Itoa(q.Number), Text: q.Text}
}

// WithOwnQuestion reads a question that the teacher typed, and returns the room's own questions with it added. A
// question that the room already has is not added again, so a double click is harmless.
func (r Room) WithOwnQuestion(typedText, typedAnswer string) ([]OwnQuestion, error) {
	text, err := games.Label{Field: "text", Name: "question", Longest: 300}.Parse(typedText)
	if err != nil {
		return nil, err
	}
	if text == "" {
		return nil, games.Refuse("text", "Type the question that you want to ask.")
	}
	right, err := games.ParseNumber("right-answer", typedAnswer)
	if err != nil {
		return nil, err
	}
	added := OwnQuestion{Number: 1, Text: text, Right: toFloat(right), AfterReveal: r.AnswersAreFixed()}
	for _, own := range r.OwnQuestions {
		if own.Text == added.Text && own.Right == added.Right {
			return r.OwnQuestions, nil
		}
		added.Number = max(added.Number, own.Number+1)
	}
	if len(r.OwnQuestions) >= MaxOwnQuestions {
		return nil, games.Refuse("text", "A room can have %d questions of your own. Remove one first.", MaxOwnQuestions)
	}
	return append(slices.Clip(r.OwnQuestions), added), nil
}

// AskedFromTheStart returns a copy of some questions, for a room that has not shown its answers.
func AskedFromTheStart(questions []OwnQuestion) []OwnQuestion {
	questions = slices.Clone(questions)
	for i := range questions {
		questions[i].AfterReveal = false
	}
	return questions
}

func toFloat(r *big.Rat) float64 {
	x, _ := r.Float64()
	return x
}
