// Package fair is the lesson "Is this wheel fair?": one student cannot tell if a wheel is biased, but a whole class
// can.
package fair

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/table"
)

// Lesson describes the lesson.
func Lesson() *lessons.Lesson {
	return &lessons.Lesson{
		Name: "fair", Title: "Is this wheel fair?", Minutes: 45,
		Teaches:   "Sampling variation, the χ² test and its power",
		Activity:  "The wheel may favour one pocket. One student’s spins cannot show it, but the whole class’s can.",
		Has:       lessons.EverySetting(),
		Defaults:  lessons.Defaults{Game: "roulette", Rules: "american", Amount: "100", Rounds: "100", Bet: "red"},
		OwnFields: []lessons.Field{{Name: "bias", Label: "The wheel’s bias", Prefilled: secret, Choices: biases}},
		Columns:   []string{"top_pocket", "top_count", "voted_fair"},
		Stages: lessons.Stages(
			lessons.JoinStage(),
			lessons.PredictStage("How often will your top pocket come up?",
				"Tell them that the wheel may favour one pocket. Ask how often each would come up on a fair one."),
			lessons.PlayStage("Spin, and count the pockets",
				"The ×10 and ×100 buttons save time. Ask who thinks that they have found a favoured pocket."),
			lessons.LookStage("Is this wheel fair?",
				"Students vote on their phones. Ask how tall a bar must be to convince them.").Asking(lessons.Vote),
			lessons.RevealStage("What does χ² say?",
				"Work out χ² from the counts, and read the p-value. The last row says whether the wheel was fair."),
			lessons.ForwardStage("How many spins does it take?",
				"Ask what one student could have concluded from a test that found nothing."),
			lessons.ClosedStage(),
		),
		NewPlan: func(base lessons.Base) lessons.Plan { return &Plan{Base: base} },
	}
}

// Besides a pocket, a teacher may type either of these as the bias.
const (
	Unbiased = "none"
	secret   = "secret" // leave it to chance
)

func biases(rules catalog.RuleSet) []lessons.Choice {
	choices := []lessons.Choice{
		{Value: secret, Label: "Secret: chance decides whether it is biased"},
		{Value: Unbiased, Label: "None: the wheel is fair"},
	}
	for _, pocket := range rules.Pockets {
		choices = append(choices, lessons.Choice{Value: pocket, Label: "Pocket " + pocket + " is twice as likely"})
	}
	return choices
}

// A Plan has a wheel on which one pocket may be twice as likely as any other.
type Plan struct {
	lessons.Base
	Bias  string `json:"bias"`  // that pocket, or [Unbiased]. It must not be shown before the Reveal stage
	Drawn bool   `json:"drawn"` // the bias was left to chance
	// StandoutCount is the count in the question "Will some pocket come up so many times or more for you?"
	StandoutCount int `json:"standout_count"`
}

// PlanOf returns the plan of a room that teaches this lesson.
func PlanOf(room lessons.Room) *Plan { return room.Plan.(*Plan) }

// ReadOwn reads the bias, or draws it.
func (p *Plan) ReadOwn(typed map[string]string) error {
	pockets := p.Rules.Pockets
	if pockets == nil {
		return games.Refuse("game", "This lesson counts the pockets of a wheel, so its game must be roulette.")
	}
	p.StandoutCount = stats.StandoutCount(len(pockets), p.PlannedRounds())
	p.Bias = cmp.Or(games.Normalize(typed["bias"]), secret)
	switch p.Bias {
	case secret:
		p.Bias, p.Drawn = p.drawBias(), true
	case Unbiased:
	default:
		if p.Bias != "00" { // 007 and +7 both mean 7
			p.Bias = cmp.Or(strings.TrimLeft(p.Bias, "+0"), "0")
		}
		if !slices.Contains(pockets, p.Bias) {
			const reason = "%s has no pocket %.12q. The bias must be secret, none or one of its %d pockets."
			return games.Refuse("bias", reason, p.Rules.FullTitle, p.Bias, len(pockets))
		}
	}
	return nil
}

// drawBias tosses a coin for whether the wheel is biased, and then draws the pocket.
func (p *Plan) drawBias() string {
	source := p.Source(lessons.ForSecret, 0, 0)
	if source.IntN(2) == 0 {
		return Unbiased
	}
	return p.Rules.Pockets[source.IntN(len(p.Rules.Pockets))]
}

// LeftToChance implements [lessons.SecretPlan].
func (p *Plan) LeftToChance() bool { return p.Drawn }

// WithNewSecret implements [lessons.SecretPlan].
func (p *Plan) WithNewSecret() lessons.Plan {
	fresh := *p
	fresh.Bias, fresh.Drawn = p.drawBias(), true
	return &fresh
}

// Standout writes the count that the room asks about, as in "6 times or more".
func (p *Plan) Standout() string { return format.Counted(p.StandoutCount, "time") + " or more" }

// Question is what students predict.
func (p *Plan) Question() string { return "Will some pocket come up " + p.Standout() + " for you?" }

// Heading puts the room's own count into the question.
func (p *Plan) Heading(stage lessons.Stage) string {
	if stage.Asks == lessons.Prediction {
		return p.Question()
	}
	return stage.Heading
}

// Draws applies the bias.
func (p *Plan) Draws(seat, step int) games.Source {
	source := p.Base.Draws(seat, step)
	if favoured := slices.Index(p.Rules.Pockets, p.Bias); favoured >= 0 {
		return biasedSource{source, favoured}
	}
	return source
}

// A biasedSource behaves like a fair wheel that has one more copy of the favoured pocket.
type biasedSource struct {
	fair     games.Source
	favoured int
}

func (b biasedSource) IntN(pockets int) int {
	if drawn := b.fair.IntN(pockets + 1); drawn < pockets {
		return drawn
	}
	return b.favoured
}

// ExpectedValues returns the mean net of one round of the room's bet on a biased wheel, and on a fair one. It may be
// called only if the wheel is biased.
func (p *Plan) ExpectedValues() (biased, fair float64) {
	slip, pockets := p.UsualSlip(), float64(len(p.Rules.Pockets))
	fair = p.Rules.Expected(slip)
	onFavoured := p.Rules.NetOn(slip, slices.Index(p.Rules.Pockets, p.Bias))
	return (pockets*fair + float64(onFavoured)) / (pockets + 1), fair
}

// Cells adds the student's most frequent pocket and their vote.
func (p *Plan) Cells(s lessons.Student) map[string]string {
	cells := p.Base.Cells(s)
	cells["voted_fair"] = s.Vote()
	if s.Rounds > 0 {
		_, cells["top_pocket"] = p.Rules.Notation(table.Round{Slip: p.UsualSlip(), Outcome: []string{s.TopDraw}})
		cells["top_count"] = strconv.Itoa(s.TopCount)
	}
	return cells
}
