// Package streaks is the lesson "Is tails due?": real coin flips have longer runs than invented ones, and a run of
// heads does not make tails any more likely.
package streaks

import (
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
)

// Flips is how many flips each student invents, and then makes.
const Flips = 50

// Lesson describes the lesson.
func Lesson() *lessons.Lesson {
	return &lessons.Lesson{
		Name: "streaks", Title: "Is tails due?", Minutes: 45,
		Teaches: "Independence, and the gambler’s fallacy",
		Activity: "Students invent 50 coin flips that look random, and then flip 50 real ones. " +
			"Real flips have longer runs than most people expect, and tails is never due.",
		Defaults: lessons.Defaults{
			Game: "custom", Rules: "coin-toss", Amount: "100", Rounds: strconv.Itoa(Flips), Bet: custom.Bet,
		},
		Stages: lessons.Stages(
			lessons.JoinStage(),
			lessons.PredictStage("Invent 50 flips that look random",
				"Students tap Heads and Tails. They must not use a real coin.").Asking(lessons.Invention),
			lessons.PlayStage("Flip 50 real coins",
				"The ×10 button saves time. Wait until everyone has all 50."),
			lessons.LookStage("Which plot shows the real flips?",
				"Students vote, and then answer the questions. Ask for their reasons.").Asking(lessons.Vote),
			lessons.RevealStage("Which flips were real?",
				"Show which plot is real. Then ask what should follow three heads, before you show it."),
			lessons.ForwardStage("Is tails ever due?",
				"A million simulated flips. Ask whether any streak is long enough to make tails more likely."),
			lessons.ClosedStage(),
		),
		NewPlan: func(base lessons.Base) lessons.Plan { return &Plan{Base: base} },
	}
}

// A Plan keeps one secret: which of the board's two plots shows the real flips.
type Plan struct {
	lessons.Base
	RealIsFirst bool `json:"real_is_first"`
}

// PlanOf returns the plan of a room that teaches this lesson.
func PlanOf(room lessons.Room) *Plan { return room.Plan.(*Plan) }

// ReadOwn has no settings to read. It tosses a coin for the order of the plots.
func (p *Plan) ReadOwn(map[string]string) error {
	p.RealIsFirst = p.Source(lessons.ForSecret, 0, 0).IntN(2) == 0
	return nil
}

// LeftToChance implements [lessons.SecretPlan].
func (p *Plan) LeftToChance() bool { return true }

// WithNewSecret implements [lessons.SecretPlan].
func (p *Plan) WithNewSecret() lessons.Plan {
	fresh := *p
	_ = fresh.ReadOwn(nil) // it reads nothing, so it cannot fail
	return &fresh
}

// Describe implements [lessons.Plan].
func (p *Plan) Describe() string { return "A fair coin, " + format.Counted(Flips, "flip") + " each" }

// ReadInvention reads the invented flips as the letters H and T. It ignores letter case, spaces and commas.
func (p *Plan) ReadInvention(typed string) (string, error) {
	flips := strings.ToUpper(strings.NewReplacer(" ", "", ",", "").Replace(games.Normalize(typed)))
	if other := strings.Trim(flips, "HT"); other != "" {
		return "", games.Refuse("flips", "Use only the letters H and T. %.1q is neither.", other)
	}
	if len(flips) != Flips {
		const reason = "You have %s, and you need exactly %d."
		return "", games.Refuse("flips", reason, format.Counted(len(flips), "flip"), Flips)
	}
	return flips, nil
}

// SimulatedAnswer invents flips as people do: the longer a run is, the more likely they are to end it.
func (p *Plan) SimulatedAnswer(question string, seat int) string {
	if question != lessons.Invention {
		return p.Base.SimulatedAnswer(question, seat)
	}
	source, flips := p.Source(lessons.ForSimulatedChoices, seat, 0), ""
	for face, run := source.IntN(2), 1; len(flips) < Flips; run++ {
		flips += "HT"[face : face+1]
		if source.IntN(10) < 4+run {
			face, run = 1-face, 0
		}
	}
	return flips
}

// Topics implements [lessons.Plan].
func (p *Plan) Topics() (topics []lessons.Topic) {
	for _, question := range p.Questions(lessons.Facts{}) {
		topics = append(topics, question.Topic)
	}
	return topics
}

// Questions are the same for every student.
func (p *Plan) Questions(lessons.Facts) []lessons.Question {
	bet := p.QuestionsOn(lessons.Facts{})
	bet.Facts = []string{"The coin is fair.", "You gain 1 token on heads, and lose 1 token on tails."}
	bet.About = "" // everybody has the same
	fair := bet.Facts[:1]
	return []lessons.Question{
		bet.PWin(),
		{
			Topic: lessons.Topic{
				Name: "p-three-heads", Title: "Three heads", Text: "What is the chance that three flips are all heads?",
			},
			Facts: fair, Right: 1.0 / 8, Working: "The flips are independent, so multiply: 1/2 × 1/2 × 1/2 = 1/8.",
			Mistakes: []lessons.Mistake{
				{Name: "counting three tails too", Value: 1.0 / 4},
				{Name: "multiplying 2 by 3", Value: 1.0 / 6},
			},
		},
		{
			Topic: lessons.Topic{
				Name: "p-after-streak", Title: "Heads after three heads",
				Text: "You have just flipped three heads. What is the chance that the next flip is heads?",
			},
			Facts: fair, Right: 1.0 / 2, Working: "A coin has no memory, so the chance is 1/2, as it always is.",
			Mistakes: []lessons.Mistake{{Name: "giving the chance of four heads in a row", Value: 1.0 / 16}},
		},
		bet.ExpectedValue(),
	}
}
