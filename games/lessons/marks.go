package lessons

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games"
)

// A Mark is one student's answer to one question.
type Mark struct {
	*Question
	Given   Answer
	Value   float64 // the answer as a number
	IsRight bool
	Mistake string // the name of the mistake behind a wrong answer, if it is a known one
}

// IsAnswered reports whether the student has given an answer.
func (m Mark) IsAnswered() bool { return m.Given.Text != "" }

// MarksOf marks each of one student's questions.
func (r Room) MarksOf(student Student) []Mark { return r.marksOf(student, map[string]float64{}) }

// marksOf keeps the value of each text that it reads, because many students type the same.
func (r Room) marksOf(student Student, values map[string]float64) []Mark {
	questions := r.QuestionsFor(student)
	marks := make([]Mark, len(questions))
	for i := range questions {
		mark := &marks[i]
		mark.Question, mark.Given = &questions[i], student.Answers[questions[i].Name]
		if !mark.IsAnswered() {
			continue
		}
		if _, known := values[mark.Given.Text]; !known {
			number, err := games.ParseNumber("", mark.Given.Text)
			if err != nil { // only a damaged database holds such an answer
				continue
			}
			values[mark.Given.Text] = toFloat(number)
		}
		mark.Value = values[mark.Given.Text]
		mark.IsRight = isClose(mark.Value, mark.Right)
		at := slices.IndexFunc(mark.Mistakes, func(m Mistake) bool { return isClose(mark.Value, m.Value) })
		if at >= 0 && !mark.IsRight {
			mark.Mistake = mark.Mistakes[at].Name
		}
	}
	return marks
}

// A MarkSheet is a class's marks, by question and by student.
type MarkSheet struct {
	Columns []TopicMarks
	Rows    []StudentMarks // one for each of the class's Students
}

// TopicMarks sums up the answers to one question, including the late ones.
type TopicMarks struct {
	Topic
	Answered, Right, Late int
	Commonest             WrongAnswer // the zero value if no answer was wrong
}

// A WrongAnswer is a figure that some students gave. Students with different bets get different figures from one
// mistake. They are counted together, and Figure is then the one that most of them gave.
type WrongAnswer struct {
	Figure, Mistake string
	Students        int
}

// StudentMarks is one student's row of a [MarkSheet].
type StudentMarks struct {
	Marks        []Mark // one for each column. Its Question is nil if the student was not asked that
	Asked, Right int
}

// Marks marks the whole class.
func (c Class) Marks() (sheet MarkSheet) {
	topics, values := c.Topics(), map[string]float64{}
	sheet.Rows = make([]StudentMarks, len(c.Students))
	for i, student := range c.Students {
		row := &sheet.Rows[i]
		row.Marks = make([]Mark, len(topics))
		for _, mark := range c.marksOf(student, values) {
			row.Marks[slices.IndexFunc(topics, func(t Topic) bool { return t.Name == mark.Name })] = mark
			row.Asked++
			row.Right += oneIf(mark.IsRight)
		}
	}
	for column, topic := range topics {
		sum := TopicMarks{Topic: topic}
		var wrong []Mark
		for _, row := range sheet.Rows {
			mark := row.Marks[column]
			sum.Answered += oneIf(mark.IsAnswered())
			sum.Right += oneIf(mark.IsRight)
			sum.Late += oneIf(mark.Given.Late)
			if mark.IsAnswered() && !mark.IsRight {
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
	figure := func(m Mark) string { return strconv.FormatFloat(m.Value, 'g', 3, 64) }
	group := largestGroup(wrong, func(m Mark) string { return cmp.Or(m.Mistake, figure(m)) })
	typical := largestGroup(group, figure)[0]
	// A figure is written afresh, so that a student cannot put a long text on the board.
	text := Figure(typical.Value)
	if len(text) > len("−0.0000001234") {
		text = withMinus(figure(typical))
	}
	return WrongAnswer{Figure: text, Mistake: typical.Mistake, Students: len(group)}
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
		count += oneIf(!slices.ContainsFunc(topics, isOpen))
	}
	return count
}
