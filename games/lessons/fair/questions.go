package fair

import (
	"fmt"
	"math"

	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
)

// Every question is about a fair wheel, so none of them says anything about the bias.

func winTopic() lessons.Topic {
	topic := lessons.PWin()
	topic.Text = "On a fair wheel, what is the chance that you gain tokens in one round?"
	return topic
}

func countTopic() lessons.Topic {
	return lessons.Topic{
		Name: "expected-count", Title: "Expected count",
		Text: "On a fair wheel, what is the expected count of one pocket in your spins?",
	}
}

func termTopic() lessons.Topic {
	return lessons.Topic{
		Name: "chi-square-term", Title: "Term of χ²",
		Text: "What is (observed − expected)² ÷ expected for your most frequent pocket?",
	}
}

// Topics implements [lessons.Plan].
func (p *Plan) Topics() []lessons.Topic {
	return []lessons.Topic{winTopic(), countTopic(), termTopic()}
}

// Facts adds the student's spins and their highest count.
func (p *Plan) Facts(s lessons.Student) lessons.Facts {
	facts := p.Base.Facts(s)
	facts.Rounds, facts.Count = s.Rounds, s.TopCount
	return facts
}

// Questions gives a student who has not played some typical results to work with.
func (p *Plan) Questions(facts lessons.Facts) []lessons.Question {
	spins, observed, opening := facts.Rounds, facts.Count, "You made "
	if spins == 0 {
		spins, observed, opening = p.PlannedRounds(), p.StandoutCount, "Suppose that you made "
	}
	bet := p.QuestionsOn(facts)
	win := bet.PWin()
	win.Topic = winTopic()

	pockets := len(p.Rules.Pockets)
	expected := float64(spins) / float64(pockets)
	withoutZeros := float64(spins) / float64(bet.WithoutZeros.Cases())
	square := func(expected float64) float64 { return (float64(observed) - expected) * (float64(observed) - expected) }
	term := square(expected) / expected
	made := format.Counted(spins, "spin")
	spinsFact := opening + made + "."
	countFact := "Your most frequent pocket came up " + format.Counted(observed, "time") + "."
	return []lessons.Question{
		win,
		{
			Topic:   countTopic(),
			Facts:   []string{spinsFact, p.WheelFact()},
			Right:   expected,
			Working: fmt.Sprintf("%s ÷ %d pockets ≈ %s.", made, pockets, lessons.Figure(expected)),
			Mistakes: []lessons.Mistake{
				{Name: "leaving out the zeros", Value: withoutZeros},
				{Name: "giving the chance for one spin", Value: 1 / float64(pockets)},
				{Name: "rounding to a whole number", Value: math.Round(expected)},
			},
		},
		{
			Topic: termTopic(), Facts: []string{spinsFact, countFact, p.WheelFact()}, Right: term,
			Working: fmt.Sprintf("(%d − %s)² ÷ %[2]s ≈ %s.", observed, lessons.Figure(expected), lessons.Figure(term)),
			Mistakes: []lessons.Mistake{
				{Name: "dividing by the observed count", Value: square(expected) / float64(observed)},
				{Name: "forgetting to divide", Value: square(expected)},
				{Name: "forgetting to square", Value: (float64(observed) - expected) / expected},
				{Name: "leaving out the zeros", Value: square(withoutZeros) / withoutZeros},
			},
		},
	}
}
