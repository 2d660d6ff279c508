package longrun

import (
	"fmt"

	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
)

// A plan has the common settings, and asks about each student's own bet.
type plan struct{ lessons.Base }

func (p *plan) totalTopic() lessons.Topic {
	times := format.Counted(p.PlannedRounds(), "time")
	text := "What is your expected total gain or loss if you make this bet " + times + "?"
	return lessons.Topic{Name: "expected-total", Title: "Expected total", Text: text}
}

// Topics implements [lessons.Plan].
func (p *plan) Topics() []lessons.Topic {
	return []lessons.Topic{lessons.PWin(), lessons.ExpectedValue(), p.totalTopic()}
}

// Questions implements [lessons.Plan]. A mistake in the expected value carries over to the total.
func (p *plan) Questions(facts lessons.Facts) []lessons.Question {
	bet, rounds := p.QuestionsOn(facts), float64(p.PlannedRounds())
	mean := bet.ExpectedValue()
	sum := lessons.Question{Topic: p.totalTopic(), Facts: bet.Facts, About: bet.About, Right: rounds * mean.Right}
	sum.Working = fmt.Sprintf("%[1]d × μ = %[1]d × (%s) ≈ %s.",
		p.PlannedRounds(), lessons.Figure(mean.Right), lessons.Figure(sum.Right))
	for _, mistake := range mean.Mistakes {
		sum.Mistakes = append(sum.Mistakes, lessons.Mistake{Name: mistake.Name, Value: rounds * mistake.Value})
	}
	sum.Mistakes = append(sum.Mistakes, lessons.Mistake{Name: "giving the value of one round", Value: mean.Right})
	return []lessons.Question{bet.PWin(), mean, sum}
}
