package classroom

import (
	"context"
	"slices"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/table"
)

// ChangeAnswers stores the changes that a function makes to a student's answers. The function is given the room and the
// student as they stand, and neither the stage nor those answers can change until it returns. It may refuse.
func (r *Room) ChangeAnswers(
	browser table.Player,
	decide func(lessons.Room, lessons.Student) (lessons.Answers, error),
) error {
	return r.asStudent(func() error {
		s, err := r.seatOf(browser)
		if err != nil {
			return err
		}
		s.answering.Lock()
		defer s.answering.Unlock()
		student, _, _ := r.Student(browser)
		changes, err := decide(r.current, student)
		if err != nil || len(changes) == 0 {
			return err
		}
		if err := r.ledger.SaveAnswers(r.Code, student.Player, changes); err != nil {
			return err
		}
		r.change(func() { s.Answers = s.Answers.With(changes) })
		return nil
	})
}

// changeAnswersOf stores the same changes for several seats. The caller must hold actionLock for writing.
func (r *Room) changeAnswersOf(seats []*seat, changes lessons.Answers) error {
	players := make([]table.Player, len(seats))
	for i, s := range seats {
		players[i] = s.Player
	}
	if err := r.ledger.SaveAnswersOfMany(r.Code, players, changes); err != nil {
		return err
	}
	r.change(func() {
		for _, s := range seats {
			s.Answers = s.Answers.With(changes)
		}
	})
	return nil
}

// AnswerYesOrNo records a student's prediction or vote. Giving the same answer again does nothing.
func (r *Room) AnswerYesOrNo(browser table.Player, question, answer string) error {
	return r.ChangeAnswers(browser, func(room lessons.Room, student lessons.Student) (lessons.Answers, error) {
		return room.TakeText(student, question, answer)
	})
}

// Invent records the text that a student has made up.
func (r *Room) Invent(browser table.Player, typed string) error {
	return r.ChangeAnswers(browser, func(room lessons.Room, student lessons.Student) (lessons.Answers, error) {
		plan, isAsked := room.Plan.(lessons.InventionPlan)
		if !isAsked {
			return nil, games.Refuse("", "This lesson does not ask you to invent any flips.")
		}
		invention, err := plan.ReadInvention(typed)
		if err != nil {
			return nil, err
		}
		return room.TakeText(student, lessons.Invention, invention)
	})
}

// AnswerNumber records what a student typed for a question. Giving the same answer again does nothing.
func (r *Room) AnswerNumber(browser table.Player, question, typed string) error {
	return r.ChangeAnswers(browser, func(room lessons.Room, student lessons.Student) (lessons.Answers, error) {
		return room.TakeNumber(student, question, typed)
	})
}

// AddQuestion adds a question that the teacher typed.
func (r *Room) AddQuestion(text, rightAnswer string) error {
	return r.exclusively(func() error {
		questions, err := r.current.WithOwnQuestion(text, rightAnswer)
		if err != nil {
			return err
		}
		if err := r.ledger.SetQuestions(r.Code, questions, ""); err != nil {
			return err
		}
		r.change(func() { r.current.OwnQuestions = questions })
		return nil
	})
}

// RemoveQuestion erases one of the teacher's questions with its answers, if the room has it.
func (r *Room) RemoveQuestion(name string) error {
	return r.exclusively(func() error {
		isNamed := func(q lessons.OwnQuestion) bool { return q.Name() == name }
		questions := slices.DeleteFunc(slices.Clone(r.current.OwnQuestions), isNamed)
		if len(questions) == len(r.current.OwnQuestions) {
			return nil
		}
		if err := r.ledger.SetQuestions(r.Code, questions, name); err != nil {
			return err
		}
		r.change(func() {
			r.current.OwnQuestions = questions
			for _, s := range r.seats {
				s.Answers = s.Answers.With(lessons.Answers{name: {}})
			}
		})
		return nil
	})
}

// waitAfterPress is how long a room that its teacher has left alone keeps its students from looking up the answers.
const waitAfterPress = time.Hour

// RoomTakingAnswers returns the code of a room in which a browser's student is working on questions whose answers have
// not been shown, or "". It loads no room.
func (c *Classroom) RoomTakingAnswers(ctx context.Context, browser table.Player) (string, error) {
	stored, err := c.ledger.UnrevealedRoomsOf(ctx, browser, time.Now().Add(-waitAfterPress).Unix())
	for _, one := range stored {
		room, err := c.restore(one)
		if err != nil {
			return "", err
		}
		if room.Stage.TakesAnswers && !room.AnswersAreFixed() && len(room.Topics()) > 0 {
			return room.Code, nil
		}
	}
	return "", err
}
