package lessons

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
)

// An Answer is one value that is kept for a student.
type Answer struct {
	Text string
	Late bool // it was given after the room had shown the right answers
}

// Answers are a student's values by name, or some changes to them. In a change, an empty Text deletes the value.
type Answers map[string]Answer

// With returns a copy of the answers that has some changes.
func (a Answers) With(changes Answers) Answers {
	changed := Answers{}
	maps.Copy(changed, a)
	maps.Copy(changed, changes)
	maps.DeleteFunc(changed, func(_ string, answer Answer) bool { return answer.Text == "" })
	return changed
}

// TakeText returns the changes that record a [Prediction], an [Invention] or a [Vote], or refuses it.
func (r Room) TakeText(student Student, question, answer string) (Answers, error) {
	given := student.Answers[question].Text
	switch {
	case given == answer:
		return nil, nil
	case r.Stage.Asks != question || student.Removed:
		return nil, games.Refuse("", "The room is not asking for your %s now.", question)
	case given != "" && r.AnswersAreFixed():
		return nil, games.Refuse("", "The answer has been shown, so you can no longer change your %s.", question)
	case question != Vote && student.Started:
		return nil, games.Refuse("", "You have already played, so it is too late for your %s.", question)
	}
	return Answers{question: {Text: answer, Late: r.AnswersAreFixed()}}, nil
}

// TakeNumber returns the changes that record an answer to a [Question], or refuses it. A student's first answer also
// fixes their facts, so that playing on cannot change what it is marked against.
func (r Room) TakeNumber(student Student, name, typed string) (Answers, error) {
	if student.Removed || !r.Stage.TakesAnswers && !r.AnswersAreFixed() {
		return nil, games.Refuse("", "Answers are not being taken now.")
	}
	questions := r.QuestionsFor(student)
	at := slices.IndexFunc(questions, func(q Question) bool { return q.Name == games.Normalize(name) })
	if at < 0 {
		return nil, games.Refuse("question", "You have no question named %s. Answer one that is on your page.",
			games.Quote(name))
	}
	if _, err := games.ParseNumber("answer", typed); err != nil {
		// The usual advice has the chance of red for its example, which would give an answer away.
		cause, _, _ := strings.Cut(err.Error(), " Type a number such as")
		return nil, games.Refuse("answer", "%s Type a number such as 0.125 or −3/8.", cause)
	}
	question, text := questions[at], games.Normalize(typed)
	switch given := student.Answers[question.Name].Text; {
	case given == text:
		return nil, nil
	case given != "" && r.AnswersAreFixed():
		return nil, games.Refuse("", "The answers have been shown, so you can no longer change yours.")
	}
	changes := Answers{question.Name: {Text: text, Late: r.AnswersAreFixed() && !question.NeverLate}}
	if student.Answers[factsKey].Text == "" {
		facts, _ := json.Marshal(r.Plan.Facts(student)) // strings and whole numbers cannot fail
		changes[factsKey] = Answer{Text: string(facts)}
	}
	return changes, nil
}

// WithdrawNumbers returns the changes that erase a student's number answers, so that their facts can change again.
func (r Room) WithdrawNumbers(seat Seat) Answers {
	changes := Answers{factsKey: {}}
	for _, topic := range r.Topics() {
		changes[topic.Name] = Answer{}
	}
	maps.DeleteFunc(changes, func(name string, _ Answer) bool { return seat.Answers[name].Text == "" })
	return changes
}
