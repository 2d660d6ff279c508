// Package carnival is the lesson "Casino day": each student designs a game, works out its odds and runs it as a booth.
// The class gains as owners exactly what it loses as players.
package carnival

import (
	"cmp"
	"fmt"
	"math/big"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
)

// Design is the name of the stage in which students design their games.
const Design = "design"

// Lesson describes the lesson.
func Lesson() *lessons.Lesson {
	play := lessons.PlayStage("The booths are open",
		"Students play each other’s booths. A latecomer can still design one, or only play.")
	play.TakesAnswers, play.TakesDesigns = true, true
	return &lessons.Lesson{
		Name: "carnival", Title: "Casino day", Minutes: 90,
		Teaches: "Designing a game, and working out its odds",
		Activity: "Each student designs a game, works out its odds unaided and opens a booth. " +
			"The class plays the booths, and finds out who was right. It takes two periods.",
		Has:      lessons.CommonSettings{Amount: true},
		Defaults: lessons.Defaults{Game: "custom", Amount: "500"},
		OwnFields: []lessons.Field{
			{Name: "plays", Label: "Most plays by a student at one booth", Prefilled: defaults["plays"]},
			{Name: "max-price", Label: "Highest price of a game", Prefilled: defaults["max-price"]},
			{Name: "min-return", Label: "Lowest return, %", Prefilled: defaults["min-return"]},
			{Name: "max-return", Label: "Highest return, %", Prefilled: defaults["max-return"]},
		},
		Mode: lessons.Booths,
		Stages: lessons.Stages(
			lessons.JoinStage(),
			lessons.Stage{
				Name:         Design,
				Title:        "Design",
				Heading:      "Design your game",
				TakesAnswers: true,
				TakesDesigns: true,
				TeacherNote:  "Students design a game, hand it in and work out its odds. Read each game below, and approve it.",
			},
			play,
			lessons.LookStage("Did each booth take what its owner claimed?",
				"Owners can still correct their answers. Ask whether a gap means a wrong claim, or only luck."),
			lessons.RevealStage("What is each booth really worth?",
				"Compare each claim and result with the truth. Then print the students’ reports."),
			lessons.ClosedStage(),
		),
		NewPlan: func(base lessons.Base) lessons.Plan { return &Plan{Base: base} },
	}
}

var defaults = map[string]string{"plays": "20", "max-price": "10", "min-return": "50", "max-return": "100"}

// A Plan says which games students may hand in, and how often they may play each.
type Plan struct {
	lessons.Base
	Plays    int `json:"plays"`
	MaxPrice int `json:"max_price"`
	// A game's return is its mean prize divided by its price.
	MinReturn *big.Rat `json:"min_return"`
	MaxReturn *big.Rat `json:"max_return"`
}

// PlanOf returns the plan of a room that teaches this lesson.
func PlanOf(room lessons.Room) *Plan { return room.Plan.(*Plan) }

// ReadOwn implements [lessons.Plan].
func (p *Plan) ReadOwn(typed map[string]string) (err error) {
	given := func(field string) string { return cmp.Or(games.Normalize(typed[field]), defaults[field]) }
	plays, prices := games.Range{Field: "plays", Name: "number of plays", Min: 1, Max: 1_000}, custom.Prices()
	prices.Field, prices.Name = "max-price", "highest price"
	var problems [4]error
	p.Plays, problems[0] = plays.Parse(given("plays"))
	p.MaxPrice, problems[1] = prices.Parse(given("max-price"))
	p.MinReturn, problems[2] = custom.ParseReturn("min-return", given("min-return"))
	p.MaxReturn, problems[3] = custom.ParseReturn("max-return", given("max-return"))
	if err = cmp.Or(problems[:]...); err == nil && p.MinReturn.Cmp(p.MaxReturn) > 0 {
		return games.Refuse("min-return", "The lowest return (%s) is above the highest (%s).",
			percent(p.MinReturn), percent(p.MaxReturn))
	}
	return err
}

func percent(share *big.Rat) string { return lessons.Figure(100*format.Float(share)) + "%" }

// Describe implements [lessons.Plan].
func (p *Plan) Describe() string {
	const sentence = "%s each, and up to %s at each booth"
	return fmt.Sprintf(sentence, format.Counted(p.Amount, "token"), format.Counted(p.Plays, "play"))
}

// TableTitle implements [lessons.Plan].
func (p *Plan) TableTitle() string { return "Casino day" }

// Brief tells students which games they may hand in.
func (p *Plan) Brief() string {
	const sentence = "Your game may cost up to %s. On average, its prizes must pay back between %s and %s of the price."
	return fmt.Sprintf(sentence, format.Counted(p.MaxPrice, "token"), percent(p.MinReturn), percent(p.MaxReturn))
}

// PlaysPerBooth implements [lessons.BoothPlan].
func (p *Plan) PlaysPerBooth() int { return p.Plays }

// CheckDesign implements [lessons.BoothPlan].
func (p *Plan) CheckDesign(game *custom.Game) error {
	switch {
	case game.Price() > p.MaxPrice:
		return games.Refuse("price", "The price is too high. In this room it may be at most %d.", p.MaxPrice)
	case game.Return().Cmp(p.MaxReturn) > 0:
		const reason = "Your game pays too much. Lower a prize, make one harder to win, or raise the price."
		return games.Refuse("prizes", reason)
	case game.Return().Cmp(p.MinReturn) < 0:
		const reason = "Your game pays too little. Raise a prize, make one easier to win, or lower the price."
		return games.Refuse("prizes", reason)
	}
	return nil
}

// Topics implements [lessons.Plan].
func (p *Plan) Topics() []lessons.Topic {
	pWin, mean, deviation := lessons.PWin(), lessons.ExpectedValue(), lessons.StandardDeviation()
	pWin.Text = "What is the chance that a player wins more than the price, in one play of your game?"
	mean.Text = "What is the expected value (μ) of one play, for the player? " +
		"That is the prize minus the price, on average."
	deviation.Text = "What is the standard deviation (σ) of the player’s gain or loss in one play?"
	return []lessons.Topic{pWin, mean, deviation}
}

// Facts is only the student's own game.
func (p *Plan) Facts(s lessons.Student) lessons.Facts { return lessons.Facts{Design: s.Design} }

// Questions are about the student's own game. A student who has handed none in has none.
func (p *Plan) Questions(facts lessons.Facts) []lessons.Question {
	if facts.Design == nil {
		return nil
	}
	game := lessons.OddsQuestions{
		Odds:  facts.Design.Odds(),
		Stake: facts.Design.Price(),
		Facts: []string{facts.Design.Sign()},
		About: "one student’s own game",
	}
	questions := []lessons.Question{game.PWin(), game.ExpectedValue(), game.StandardDeviation()}
	for i, topic := range p.Topics() {
		questions[i].Topic = topic
	}
	return questions
}
