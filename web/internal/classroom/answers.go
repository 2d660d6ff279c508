package classroom

import (
	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/model"
)

// Predict records a student's answer to the lesson's question: yes or no.
func (r *Room) Predict(browser table.Player, answer string) error {
	return r.answer(browser, func(student *model.Student) error {
		switch {
		case student.Prediction == answer:
		case !r.progress.Stage.TakesPredictions() || student.Removed:
			return games.Refuse("", "Predictions are not being taken now.")
		case student.Prediction != "" && r.progress.AnswersAreFixed(student.Number):
			return games.Refuse("", "The answer has been shown, so you can no longer change your prediction.")
		case student.Started:
			return games.Refuse("", "You have already played, so it is too late to predict.")
		}
		student.Prediction = answer
		return nil
	})
}

// Vote records a student's answer to the lesson's poll: yes or no.
func (r *Room) Vote(browser table.Player, answer string) error {
	return r.answer(browser, func(student *model.Student) error {
		switch {
		case student.Vote == answer:
		case !r.takesVotes() || student.Removed:
			return games.Refuse("", "Votes are not being taken now.")
		case r.progress.AnswersAreFixed(student.Number):
			return games.Refuse("", "The answer has been shown, so voting is over.")
		}
		student.Vote = answer
		return nil
	})
}

func (r *Room) takesVotes() bool { return r.lesson.Polls && r.progress.Stage.TakesVotes() }

func (r *Room) answer(browser table.Player, edit func(*model.Student) error) error {
	return r.shared(func() error {
		s, err := r.seatOf(browser)
		if err != nil {
			return err
		}
		s.saving.Lock()
		defer s.saving.Unlock()
		student, _, _ := r.Student(browser)
		before := student.Seat
		if err := edit(&student); err != nil || student.Seat == before {
			return err
		}
		if err := r.ledger.SaveSeats(r.Code, student.Seat); err != nil {
			return err
		}
		r.change(func() { s.Prediction, s.Vote = student.Prediction, student.Vote })
		return nil
	})
}
