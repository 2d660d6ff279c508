// Package longrun is the lesson "Why the house wins": some students win, but the class as a whole almost always loses.
package longrun

import "github.com/longrun-casino/casino/games/lessons"

// Lesson describes the lesson. It has no settings of its own.
func Lesson() *lessons.Lesson {
	return &lessons.Lesson{
		Name: "long-run", Title: "Why the house wins", Minutes: 45,
		Teaches: "Expected value, and the law of large numbers",
		Activity: "Students choose small bets, such as red or odd, for 100 rounds. " +
			"Some of them win, but the class as a whole almost always loses.",
		Has:      lessons.EverySetting(),
		Defaults: lessons.Defaults{Game: "roulette", Rules: "american", Amount: "100", Rounds: "100", Bets: "outside"},
		Stages: lessons.Stages(
			lessons.JoinStage(),
			lessons.PredictStage("Will you be ahead at the end?",
				"Each student answers on their phone. Explain the rules while they do."),
			lessons.PlayStage("Place your bets",
				"Bets are open. The ×10 and ×100 buttons save time. The house edge stays hidden until Reveal."),
			lessons.LookStage("What happened?",
				"Play is paused. Ask whether those who are ahead were skilful or lucky."),
			lessons.RevealStage("What do the odds say?",
				"Work out the expected value row by row. Then compare it with the class’s results."),
			lessons.ForwardStage("What if we kept playing?",
				"A simulation repeats each student’s last bet. Balances do not change."),
			lessons.ClosedStage(),
		),
		NewPlan: func(base lessons.Base) lessons.Plan { return &plan{base} },
	}
}
