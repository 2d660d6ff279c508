package classroom

import (
	"maps"

	"github.com/longrun-casino/casino/games/table"
)

// Answer records a student's answer to one of the lesson's questions. Giving the same answer again does nothing.
func (r *Room) Answer(browser table.Player, question, answer string) error {
	return r.asStudent(func() error {
		s, err := r.seatOf(browser)
		if err != nil {
			return err
		}
		s.answering.Lock()
		defer s.answering.Unlock()
		student, _, _ := r.Student(browser)
		if student.Answers[question] == answer {
			return nil
		}
		if err := r.current.CheckAnswer(student, question); err != nil {
			return err
		}
		answers := map[string]string{}
		maps.Copy(answers, student.Answers)
		answers[question] = answer
		student.Answers = answers
		if err := r.ledger.SaveSeats(r.Code, student.Seat); err != nil {
			return err
		}
		r.change(func() { s.Answers = answers })
		return nil
	})
}
