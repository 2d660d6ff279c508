package custom

import (
	"cmp"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/internal/counting"
)

// A question is a [Question] that has been checked.
type question struct {
	Question      // in its standard form
	of, other int // the indexes of its events, or -1. The other is the one that is given, or compared with
	trials    int
}

// Asks lists what the engine can be asked.
func Asks() []string {
	return []string{Chance, Independent, Exclusive, Mean, Variance, StandardDeviation, Repeated}
}

func (e *Experiment) addQuestions(d Design) error {
	if len(d.Questions) > MaxQuestions {
		const reason = "There are %d questions, and the limit is %d. Remove some."
		return games.Refuse("questions", reason, len(d.Questions), MaxQuestions)
	}
	for i, written := range d.Questions {
		q, err := e.checkQuestion(written)
		if err != nil {
			return refusalIn("Question", i, "question-ask", err)
		}
		e.questions, e.design.Questions = append(e.questions, q), append(e.design.Questions, q.Question)
	}
	return nil
}

func (e *Experiment) checkQuestion(written Question) (q question, err error) {
	q = question{of: -1, other: -1}
	if written.Ask != "" {
		if q.Ask, err = (games.Choice{Name: "thing to ask", Options: Asks()}).Parse(written.Ask); err != nil {
			return q, err
		}
	}
	compares := q.Ask == Independent || q.Ask == Exclusive
	for field, isMeaningless := range map[string]bool{
		"of":      written.Of != "" && !compares && q.Ask != Chance && q.Ask != Repeated,
		"given":   written.Given != "" && q.Ask != Chance,
		"and":     written.And != "" && !compares,
		"in":      written.In != "" && q.Ask != Repeated,
		"is":      written.Is != "" && q.Ask != Repeated,
		"choices": len(written.Choices) > 0 && q.Ask != "",
		"answer":  written.Answer != "" && q.Ask != "",
	} {
		if isMeaningless {
			return q, games.Refuse("", "This kind of question has no use for %q. Leave it out.", field)
		}
	}
	if q.Ask == "" {
		q.Question, err = CheckOwnQuestion(written)
		return q, err
	}
	if q.Text, err = questionText(written.Text); err != nil {
		return q, err
	}
	find := func(name Text, index *int, standard *Text) {
		if err == nil {
			if *index, err = e.findEvent(name); err == nil {
				*standard = e.events[*index].Name
			}
		}
	}
	switch {
	case compares:
		find(written.Of, &q.of, &q.Of)
		find(written.And, &q.other, &q.And)
	case q.Ask == Chance:
		if find(written.Of, &q.of, &q.Of); written.Given != "" {
			find(written.Given, &q.other, &q.Given)
		}
	case q.Ask == Repeated:
		trials, badTrials := Repeats().Parse(string(written.In))
		numbers, badNumbers := parseNumberSet(string(written.Is))
		q.trials, q.In, q.Is, err = trials, numberOf(trials), Text(numbers.standard), cmp.Or(badTrials, badNumbers)
		find(written.Of, &q.of, &q.Of)
	case e.recorded < 0:
		err = games.Refuse("", "It asks about the recorded number, so choose a number to record.")
	}
	return q, err
}

func questionText(typed Text) (Text, error) {
	text, err := games.Label{Field: "text", Name: "question", Longest: 300}.Parse(string(typed))
	return Text(text), err
}

// CheckOwnQuestion returns the standard form of a question whose answer is its writer's: a number, one of some choices,
// or nothing if it is to be answered in words. Its errors are about the fields "text", "choices" and "right-answer".
func CheckOwnQuestion(written Question) (q Question, err error) {
	const mostChoices = 8
	if q.Text, err = questionText(written.Text); err == nil && q.Text == "" {
		err = games.Refuse("text", "Type the question that you want to ask.")
	}
	for i := 0; err == nil && i < len(written.Choices); i++ {
		var choice string
		choice, err = games.Label{Field: "choices", Name: "choice", Longest: 100}.Parse(string(written.Choices[i]))
		if err == nil && (choice == "" || FindChoice(q.Choices, choice) >= 0) {
			err = games.Refuse("choices", "Choice %d is empty, or the same as another.", i+1)
		}
		q.Choices = append(q.Choices, Text(choice))
	}
	switch at := FindChoice(q.Choices, string(written.Answer)); {
	case err != nil:
	case len(q.Choices) == 1 || len(q.Choices) > mostChoices:
		err = games.Refuse("choices", "Give from 2 to %d choices.", mostChoices)
	case q.Choices != nil && at < 0:
		err = games.Refuse("right-answer", "The right answer must be one of the choices, word for word.")
	case q.Choices != nil:
		q.Answer = q.Choices[at]
	case written.Answer != "":
		_, err = games.ParseNumber("right-answer", string(written.Answer))
		q.Answer = Text(games.NormalizeDigits(string(written.Answer)))
	}
	return q, err
}

// FindChoice returns the index of a typed choice, in any letter case, or -1.
func FindChoice[T ~string](choices []T, typed string) int {
	return slices.IndexFunc(choices, func(choice T) bool { return plainName(Text(choice)) == plainName(Text(typed)) })
}

func (e *Experiment) solveQuestion(q question, budget *counting.Budget) error {
	if q.Ask == Repeated {
		t, _ := e.twoWay(q.of, q.of, budget) // every event has been counted
		budget.Work -= q.trials * q.trials * t.Chance(0, 0).Denom().BitLen() / 100
		if _, err := Binomial(t.Chance(0, 0), q.trials); err != nil || budget.Work >= 0 {
			return err
		}
		return tooLargeError("", "It is")
	}
	if q.other < 0 {
		return nil
	}
	t, err := e.twoWay(q.of, q.other, budget)
	if err != nil {
		return tooLargeError("", "Its two events together are")
	}
	if q.Given != "" && t.Given() == nil {
		return games.Refuse("", "%s can never happen, so it cannot be given.", games.Quote(string(q.Given)))
	}
	return nil
}

// MainQuestion returns the index of the first question that asks for the chance of an event, or -1.
func (e *Experiment) MainQuestion() int {
	return slices.IndexFunc(e.questions, func(q question) bool { return q.Ask == Chance })
}

// MainEvents returns the event of the main question, or else the first event. It also returns the event to set beside
// that: the one that is given, or else another.
func (e *Experiment) MainEvents() (event, other int) {
	if at := e.MainQuestion(); at >= 0 {
		if event, other = e.questions[at].of, e.questions[at].other; other >= 0 {
			return event, other
		}
	}
	return event, min(games.OneIf(event == 0), max(len(e.events)-1, 0))
}

// MainPair returns the two events of the first question that has two, or else [Experiment.MainEvents].
func (e *Experiment) MainPair() (first, second int) {
	if at := slices.IndexFunc(e.questions, func(q question) bool { return q.other >= 0 }); at >= 0 {
		return e.questions[at].of, e.questions[at].other
	}
	return e.MainEvents()
}
