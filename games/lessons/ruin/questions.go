package ruin

import (
	"fmt"

	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
)

func fairTopic() lessons.Topic {
	return lessons.Topic{
		Name: "fair-chance", Title: "Chance in a fair game",
		Text: "If the game were fair, what would be your chance of reaching the goal?",
	}
}

func boldTopic() lessons.Topic {
	return lessons.Topic{
		Name: "bold-chance", Title: "Chance with bold play",
		Text: "In bold play you stake all that you need, at once. What is its chance of reaching the goal?",
	}
}

// BoldIsOneBet is true if one stake of every token ends at the goal or at 0.
func (p *Plan) BoldIsOneBet() bool {
	return p.Goal == 2*p.Amount && (p.MaxStake == 0 || p.MaxStake >= p.Amount)
}

// Topics implements [lessons.Plan].
func (p *Plan) Topics() []lessons.Topic {
	topics := []lessons.Topic{lessons.PWin(), lessons.ExpectedValue(), fairTopic()}
	if p.BoldIsOneBet() {
		topics = append(topics, boldTopic())
	}
	return topics
}

// Questions implements [lessons.Plan].
func (p *Plan) Questions(facts lessons.Facts) []lessons.Question {
	bet := p.QuestionsOn(facts)
	win, share := bet.PWin(), float64(p.Amount)/float64(p.Goal)
	const sentence = "You start with %s, and play until you have %d or 0."
	aim := fmt.Sprintf(sentence, format.Counted(p.Amount, "token"), p.Goal)
	questions := []lessons.Question{win, bet.ExpectedValue(), {
		Topic: fairTopic(), Right: share,
		Facts: []string{aim, "In a fair game you end, on average, with as many tokens as you started with."},
		Working: fmt.Sprintf("Chance × %[2]d = %[1]d, so the chance is %[1]d/%[2]d ≈ %[3]s.",
			p.Amount, p.Goal, lessons.Figure(share)),
		Mistakes: []lessons.Mistake{
			{Name: "giving the chance of one real bet", Value: win.Right},
			{Name: "giving the chance of going bust", Value: 1 - share},
			{Name: "leaving out the percent sign", Value: 100 * share},
		},
	}}
	if !p.BoldIsOneBet() {
		return questions
	}
	win = p.QuestionsOn(lessons.Facts{Bet: p.withStake(p.Amount).String()}).PWin()
	return append(questions, lessons.Question{
		Topic: boldTopic(), Facts: append([]string{aim}, win.Facts...), Right: win.Right,
		Working:  fmt.Sprintf("One bet of %d decides it. %s", p.Amount, win.Working),
		Mistakes: win.Mistakes,
	})
}
