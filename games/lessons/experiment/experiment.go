// Package experiment is the lesson in which a class runs any experiment. The experiment's file gives all its words and
// questions.
package experiment

import (
	"cmp"
	"math/big"
	"strconv"
	"sync"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/table"
)

// Lesson describes the lesson.
func Lesson() *lessons.Lesson {
	join := lessons.JoinStage()
	join.Heading = "Join the lesson"
	return &lessons.Lesson{
		Name: "experiment", Title: "An experiment", Minutes: 45, HasNoBets: true,
		Has:      lessons.CommonSettings{Table: true, Rounds: true},
		Defaults: lessons.Defaults{Game: "experiment", Amount: "1"},
		Stages: lessons.Stages(
			join,
			lessons.PredictStage("Estimate the chance",
				"Read the story aloud. Students estimate, and should not calculate yet.").Asking(lessons.Estimate),
			lessons.PlayStage("Run the trials",
				"Students run trials on their phones, or tap in what real dice showed. You can enter trials too."),
			lessons.LookStage("What did the class get?",
				"Ask whether anyone would change their estimate. Students then answer the questions."),
			lessons.RevealStage("The exact chance", "Go row by row, and ask for each figure before you show it."),
			lessons.ClosedStage(),
		),
		NewPlan: func(base lessons.Base) lessons.Plan { return &Plan{Base: base} },
	}
}

// A Plan has no settings of its own. Its rules are the experiment.
type Plan struct {
	lessons.Base
	listing sync.Once
	topics  []lessons.Topic
}

// PlanOf returns the plan of a room that teaches this lesson.
func PlanOf(room lessons.Room) *Plan { return room.Plan.(*Plan) }

// A Claim is the chance that a class estimates, and then measures.
type Claim struct {
	Text         string // as a question
	Event, Given int    // Given is -1 if nothing is given
	Exact        *big.Rat
	Counted      float64 // the chance that a trial counts towards it
}

// Claim is the first question that asks for a chance, or else the chance of the first event.
func (p *Plan) Claim() Claim {
	e := p.Rules.Experiment
	event, given := p.mainEvents()
	claim := Claim{Event: event, Given: given, Exact: e.Chance(event), Counted: 1}
	claim.Text = "What is the chance of “" + e.EventNames()[event] + "”?"
	if at := e.MainQuestion(); at >= 0 {
		answer := e.Answer(at)
		claim.Text, claim.Exact = string(answer.Text), answer.Exact
	}
	if given >= 0 {
		claim.Counted = format.Float(e.Chance(given))
	}
	return claim
}

func (p *Plan) mainEvents() (event, given int) {
	e := p.Rules.Experiment
	event, given = e.MainEvents()
	if at := e.MainQuestion(); at < 0 || e.Design().Questions[at].Given == "" {
		given = -1
	}
	return event, given
}

// ReadOwn checks the experiment. If the teacher gave no number of trials, it takes enough for the claim.
func (p *Plan) ReadOwn(map[string]string) error {
	if err := lessons.CheckExperiment(p.Rules.Experiment); err != nil {
		return err
	}
	p.Cap = cmp.Or(p.Cap, p.Claim().EnoughTrials())
	return nil
}

// Describe implements [lessons.Plan].
func (p *Plan) Describe() string { return format.Counted(p.Cap, "trial") + " each" }

// Observe implements [lessons.TrialPlan]. Its results are those of a trial's Result method.
func (p *Plan) Observe(round table.Round) (string, lessons.Frequency) {
	trial, _, _ := p.Rules.Experiment.Begin(round.Outcome) // the experiment made those faces
	event, given := p.mainEvents()
	counts := given < 0 || trial.Has(given)
	return trial.Result(), lessons.Frequency{Hits: games.OneIf(counts && trial.Has(event)), Trials: games.OneIf(counts)}
}

// ReadInvention reads an estimate, such as 30%, 0.3 or 3/10.
func (p *Plan) ReadInvention(typed string) (string, error) {
	number, err := games.ParseNumber("estimate", typed)
	if err == nil && (number.Float() < 0 || number.Float() > 1) {
		err = games.Refuse("estimate", "A chance is from 0 to 1. For a percentage, add its sign, as in 30%%.")
	}
	return games.NormalizeDigits(typed), err
}

// EstimateOf returns a student's estimate, if they made one.
func EstimateOf(s lessons.Student) (chance float64, found bool) {
	number, err := games.ParseNumber("", s.Answers[lessons.Estimate].Text)
	if err != nil {
		return 0, false
	}
	return number.Float(), true
}

// SimulatedAnswer is a rough guess.
func (p *Plan) SimulatedAnswer(_ string, seat int) string {
	return strconv.Itoa(5+5*p.Source(lessons.ForSimulatedChoices, seat, 0).IntN(15)) + "%"
}

// SimulatedWager finishes in about ten presses.
func (p *Plan) SimulatedWager(_ int, state table.State) table.Wager {
	return table.Wager{Times: min(p.Cap/10+1, 50, p.Cap-state.Rounds)}
}

// Facts is empty, because every student has the same questions.
func (p *Plan) Facts(lessons.Student) lessons.Facts { return lessons.Facts{} }

// Topics implements [lessons.Plan].
func (p *Plan) Topics() []lessons.Topic {
	p.listing.Do(func() {
		for i, answer := range p.Rules.Experiment.Answers() {
			number := strconv.Itoa(i + 1)
			p.topics = append(p.topics, lessons.Topic{
				Name: "q-" + number, Title: "Question " + number, Text: string(answer.Text),
				IsOwn: true, IsWritten: answer.String() == "",
			})
		}
	})
	return p.topics
}

// Questions are the experiment's.
func (p *Plan) Questions(lessons.Facts) (questions []lessons.Question) {
	e := p.Rules.Experiment
	for i, answer := range e.Answers() {
		q := lessons.Question{
			Topic: p.Topics()[i],
			Right: answer.Value,
			Facts: []string{cmp.Or(string(e.Design().Story), e.Instructions())},
		}
		if answer.Choices != nil {
			q.Choices, q.RightChoice = custom.Strings(answer.Choices), string(answer.Answer)
		}
		if answer.Ask != "" {
			q.Working = answer.InWords() + " " + answer.Working
		} else if q.IsNumber() {
			q.Key, _ = games.ParseNumber("", string(answer.Answer)) // it was read with the file
		}
		for _, mistake := range e.Mistakes(i) {
			q.Mistakes = append(q.Mistakes, lessons.Mistake{Name: mistake.Name, Value: format.Float(mistake.Value)})
		}
		questions = append(questions, q)
	}
	return questions
}
