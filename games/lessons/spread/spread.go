// Package spread is the lesson "Red or a number?": two bets with the same mean, whose results spread very differently.
package spread

import (
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/lessons"
)

const defaultSecondBet = "straight-17"

// Lesson describes the lesson.
func Lesson() *lessons.Lesson {
	return &lessons.Lesson{
		Name:    "spread",
		Title:   "Red or a number?",
		Minutes: 45,
		Teaches: "Variance, and the central limit theorem",
		Activity: "Half the class plays red and half plays 17. " +
			"Both bets have the same expected value, but the results on 17 spread far more widely.",
		Has:      lessons.EverySetting(),
		Defaults: lessons.Defaults{Game: "roulette", Rules: "american", Amount: "100", Rounds: "35", Bet: "red"},
		OwnFields: []lessons.Field{
			{Name: "versus", Label: "Bet for the other half", DefaultBet: defaultSecondBet},
		},
		NeedsRounds:     true,
		NeedsDefaultBet: true, // the contrast between the two bets is the lesson
		Stages: lessons.Stages(
			lessons.JoinStage(),
			lessons.PredictStage("With your bet, will you be ahead?",
				"Each phone shows its student’s bet. Ask which of the two they would rather have."),
			lessons.PlayStage("Play all your rounds",
				"The ×10 and ×100 buttons save time. Wait until everyone has finished."),
			lessons.LookStage("Whose results spread more?",
				"Compare each group’s lowest and highest result. Ask why they differ so much."),
			lessons.RevealStage("How much does each bet vary?",
				"Work out each variance row by row. Then compare each group with its exact distribution."),
			lessons.ForwardStage("Who is ahead in the long run?",
				"Follow both lines to the right. Ask why the bet with more variance stays ahead for longer."),
			lessons.ClosedStage(),
		),
		NewPlan: func(base lessons.Base) lessons.Plan { return &plan{base} },
	}
}

// A plan has two fixed bets, which the seats take in turn.
type plan struct{ lessons.Base }

// ReadOwn reads the second bet.
func (p *plan) ReadOwn(typed map[string]string) error {
	if err := p.AddFixedBet("versus", typed["versus"], defaultSecondBet); err != nil {
		return err
	}
	if slices.Equal(p.FixedBets[0], p.FixedBets[1]) {
		const reason = "The second bet is the same as the first, %s. Choose a different one."
		return games.Refuse("versus", reason, p.Rules.DescribeSlip(p.FixedBets[0]))
	}
	return nil
}

// Topics implements [lessons.Plan].
func (p *plan) Topics() []lessons.Topic {
	return []lessons.Topic{lessons.PWin(), lessons.ExpectedValue(), lessons.StandardDeviation()}
}

// Questions implements [lessons.Plan].
func (p *plan) Questions(facts lessons.Facts) []lessons.Question {
	bet := p.QuestionsOn(facts)
	return []lessons.Question{bet.PWin(), bet.ExpectedValue(), bet.StandardDeviation()}
}
