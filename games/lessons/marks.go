package lessons

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
)

// A Mark is one student's answer to one question.
type Mark struct {
	*Question
	Given   Answer
	Value   float64 // the answer as a number
	Mistake string  // the name of the mistake behind a wrong answer, if it is a known one
}

// IsAnswered reports whether the student has given an answer.
func (m Mark) IsAnswered() bool { return m.IsSettled() && m.Given.Verdict != GivenUp }

// IsSettled reports whether the student has answered or given up. Until then, they may not see the working.
func (m Mark) IsSettled() bool { return m.Given.Text != "" }

// IsRight reports whether the answer was marked as right.
func (m Mark) IsRight() bool { return m.Given.Verdict == Right }

// Reading is the answer as it was typed, with the decimal that it was read as if that looks different.
func (m Mark) Reading() string {
	if !m.IsNumber() {
		return m.Given.Text
	}
	if _, err := strconv.ParseFloat(m.Given.Text, 64); err == nil && !strings.Contains(m.Given.Text, "e") {
		return withMinus(m.Given.Text)
	}
	return withMinus(m.Given.Text) + " " + equalsFigure(m.Value)
}

// MarksOf lists one student's questions, with their answers.
func (r Room) MarksOf(student Student) []Mark { return r.marksOf(student, map[string]games.Number{}) }

// marksOf keeps each number that it reads, because many students type the same.
func (r Room) marksOf(student Student, numbers map[string]games.Number) []Mark {
	questions := r.QuestionsFor(student)
	marks := make([]Mark, len(questions))
	for i := range questions {
		mark := &marks[i]
		mark.Question, mark.Given = &questions[i], student.Answers[questions[i].Name]
		if !mark.IsAnswered() || !mark.IsNumber() {
			continue
		}
		number, known := numbers[mark.Given.Text]
		if !known {
			var err error
			if number, err = games.ParseNumber("", mark.Given.Text); err != nil {
				continue // only a damaged database holds such an answer
			}
			numbers[mark.Given.Text] = number
		}
		mark.Value = number.Float()
		if !mark.IsRight() {
			mark.Mistake = mark.mistakeBehind(number)
		}
	}
	return marks
}

// HasSettledAll reports whether a student has answered or given up each of their questions.
func (r Room) HasSettledAll(student Student) bool {
	isOpen := func(mark Mark) bool { return !mark.IsSettled() && !mark.IsWritten }
	return !slices.ContainsFunc(r.MarksOf(student), isOpen)
}

// counts reports whether an answer belongs in the room's totals.
func (r Room) counts(mark Mark) bool {
	return mark.IsAnswered() && mark.Given.Verdict != Unmarked && (!mark.Given.Late || r.CountsLate)
}

// markedWritten names the written questions to which the teacher has marked any answer. Only those are in the totals.
func (c Class) markedWritten(topics []Topic) map[string]bool {
	marked := map[string]bool{}
	for _, topic := range topics {
		marked[topic.Name] = topic.IsWritten && slices.ContainsFunc(c.Students, func(s Student) bool {
			verdict := s.Answers[topic.Name].Verdict
			return verdict == Right || verdict == Wrong
		})
	}
	return marked
}

// A MarkSheet is a class's marks, by question and by student.
type MarkSheet struct {
	Columns []TopicMarks
	Rows    []StudentMarks // one for each of the class's Students
}

// TopicMarks sums up the answers to one question. Late answers are in the other figures only if the room counts them.
type TopicMarks struct {
	Topic
	Answered, Right, Late int
	Unmarked              int         // written answers that the teacher has yet to mark, which are not in Answered
	Commonest             WrongAnswer // the zero value if no answer was wrong
}

// A WrongAnswer is a figure that some students gave. Students with different bets get different figures from one
// mistake. They are counted together, and Figure is then the one that most of them gave, for the bet in About.
type WrongAnswer struct {
	Figure, About, Mistake string
	Students               int
}

// StudentMarks is one student's row of a [MarkSheet].
type StudentMarks struct {
	Marks        []Mark // one for each column. Its Question is nil if the student was not asked that
	Asked, Right int
	IsAbsent     bool // the student joined after Reveal, and has no total while late answers are left out
}

// Marks marks the whole class.
func (c Class) Marks() (sheet MarkSheet) {
	topics, values := c.Topics(), map[string]games.Number{}
	marked := c.markedWritten(topics)
	sheet.Rows = make([]StudentMarks, len(c.Students))
	for i, student := range c.Students {
		row := &sheet.Rows[i]
		row.Marks, row.IsAbsent = make([]Mark, len(topics)), student.JoinedLate && !c.CountsLate
		for _, mark := range c.marksOf(student, values) {
			row.Marks[slices.IndexFunc(topics, func(t Topic) bool { return t.Name == mark.Name })] = mark
			row.Asked += games.OneIf(!mark.IsWritten || marked[mark.Name] && mark.Given.Verdict != Unmarked)
			row.Right += games.OneIf(mark.IsRight() && c.counts(mark))
		}
	}
	for column, topic := range topics {
		sum := TopicMarks{Topic: topic}
		var wrong []Mark
		for _, row := range sheet.Rows {
			mark := row.Marks[column]
			sum.Answered += games.OneIf(c.counts(mark))
			sum.Right += games.OneIf(mark.IsRight() && c.counts(mark))
			sum.Unmarked += games.OneIf(mark.Given.Verdict == Unmarked)
			sum.Late += games.OneIf(mark.Given.Late)
			if c.counts(mark) && !mark.IsRight() && !topic.IsWritten {
				wrong = append(wrong, mark)
			}
		}
		sum.Commonest = commonest(wrong)
		sheet.Columns = append(sheet.Columns, sum)
	}
	return sheet
}

// commonest groups wrong answers by their mistake, or else by their first three significant figures.
func commonest(wrong []Mark) WrongAnswer {
	if len(wrong) == 0 {
		return WrongAnswer{}
	}
	if !wrong[0].IsNumber() {
		group := largestGroup(wrong, func(m Mark) string { return m.Given.Text })
		if custom.FindChoice(group[0].Choices, group[0].Given.Text) < 0 { // typed before the question had choices
			return WrongAnswer{}
		}
		return WrongAnswer{Figure: group[0].Given.Text, Students: len(group)}
	}
	figure := func(m Mark) string { return strconv.FormatFloat(m.Value, 'g', 3, 64) }
	group := largestGroup(wrong, func(m Mark) string { return cmp.Or(m.Mistake, figure(m)) })
	typical := largestGroup(group, func(m Mark) string { return figure(m) + m.About })[0]
	// A figure is written afresh, so that a student cannot put a long text on the board.
	text := Figure(typical.Value)
	if len(text) > len("−0.0000001234") {
		text = withMinus(figure(typical))
	}
	return WrongAnswer{Figure: text, About: typical.About, Mistake: typical.Mistake, Students: len(group)}
}

// largestGroup returns the marks that have the commonest key. In a tie it is the first key to reach that count.
func largestGroup(marks []Mark, keyOf func(Mark) string) (largest []Mark) {
	groups := map[string][]Mark{}
	for _, mark := range marks {
		key := keyOf(mark)
		groups[key] = append(groups[key], mark)
		if len(groups[key]) > len(largest) {
			largest = groups[key]
		}
	}
	return largest
}

// AnsweredAll counts the students who have answered every question. It marks nothing.
func (c Class) AnsweredAll() (count int) {
	topics := c.Topics()
	for i := range c.Students {
		isOpen := func(topic Topic) bool { return c.Students[i].Answers[topic.Name].Text == "" }
		count += games.OneIf(!slices.ContainsFunc(topics, isOpen))
	}
	return count
}
