// Package ruin is the lesson "Double or bust": students play for a goal, and small, careful stakes do worst.
package ruin

import (
	"cmp"
	"math"
	"sync"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/table"
)

// Lesson describes the lesson.
func Lesson() *lessons.Lesson {
	return &lessons.Lesson{
		Name: "ruin", Title: "Double or bust", Minutes: 45,
		Teaches: "Gambler’s ruin, and why no betting system helps",
		Activity: "Everyone tries to turn 20 tokens into 40, with stakes of their own choosing. " +
			"Many go bust, and the exact chances show that small, careful stakes do worst.",
		Has:       lessons.EverySetting(),
		Defaults:  lessons.Defaults{Game: "roulette", Rules: "american", Amount: "20", Bet: "red"},
		OwnFields: []lessons.Field{{Name: "goal", Label: "Goal, in tokens", Placeholder: double}},
		ListsBet:  isEvenMoney,
		Columns:   []string{"reached_goal"},
		Stages: lessons.Stages(
			lessons.JoinStage(),
			lessons.PredictStage("Will you reach the goal?",
				"Ask each student to choose a plan first: small stakes, large ones, or a system."),
			lessons.PlayStage("Play until the goal, or 0",
				"Small stakes can take hundreds of rounds: point out the ×10 and ×100 buttons."),
			lessons.LookStage("Who reached the goal?",
				"Ask whether the size of the stakes made a difference, and which way they expected it to."),
			lessons.RevealStage("Each plan’s chance",
				"Let the class guess each plan’s chance. Where bold play is a single bet, they can work that one out."),
			lessons.ForwardStage("Simulating each plan",
				"Compare how much each plan stakes in total. The house edge applies to every token staked."),
			lessons.ClosedStage(),
		),
		NewPlan: func(base lessons.Base) lessons.Plan {
			plan := &Plan{Base: base}
			plan.gamblers = sync.OnceValue(plan.solveGamblers)
			return plan
		},
	}
}

// A Plan fixes one even-money bet. Students choose their stake on it, and stop at the goal.
type Plan struct {
	lessons.Base
	Goal int `json:"goal"`

	gamblers func() []Gambler // solving them can take a second, so it is done once
}

// PlanOf returns the plan of a room that teaches this lesson.
func PlanOf(room lessons.Room) *Plan { return room.Plan.(*Plan) }

// double is the default goal, which is twice the tokens that a student starts with.
const double = "double"

// maxGoal keeps the exact chances of reaching the goal quick to solve.
const maxGoal = 1_000

// ReadOwn checks that the bet suits the lesson, and reads the goal.
func (p *Plan) ReadOwn(typed map[string]string) (err error) {
	if !p.hasEvenMoneyBet() {
		return games.Refuse("bet", "This lesson needs one even-money bet whose stake the students choose, "+
			"such as red, or the line at craps. A bet of %s is not one.", p.Rules.DescribeSlip(p.UsualSlip()))
	}
	if p.Amount >= maxGoal {
		return games.Refuse("amount", "A goal is at most %s, so students must start with fewer tokens than that.",
			format.Whole(maxGoal))
	}
	p.Goal = min(2*p.Amount, maxGoal)
	if goal := games.Normalize(typed["goal"]); goal != "" && goal != double {
		p.Goal, err = games.Range{Field: "goal", Name: "goal", Min: 2, Max: maxGoal}.Parse(typed["goal"])
	}
	if err == nil && p.Goal <= p.Amount {
		return games.Refuse("goal", "The goal (%s) must be above each student’s tokens (%s).",
			format.Whole(p.Goal), format.Whole(p.Amount))
	}
	return err
}

func isEvenMoney(odds games.Odds) bool {
	return len(odds) == 2 && odds[0].Net == 1 && odds[1].Net == -1
}

func (p *Plan) hasEvenMoneyBet() bool {
	odds := p.OddsOf(p.UsualSlip())
	_, stakeIsFixed := p.Rules.ReadSlip(p.withStake(2).String(), 2)
	return isEvenMoney(odds) && p.UsualSlip().Total() == 1 && stakeIsFixed == nil
}

// BetName is the name of the bet that everybody plays.
func (p *Plan) BetName() string { return p.UsualSlip()[0].Bet }

func (p *Plan) withStake(stake int) games.Slip { return games.Slip{{Bet: p.BetName(), Stake: stake}} }

// Describe adds the goal. It names the bet only where the table has others.
func (p *Plan) Describe() string {
	bet := "betting on " + p.Rules.BetName(p.BetName())
	if p.Rules.StakeOnly {
		bet = ""
	}
	return p.DescribeWith(bet, "a goal of "+format.Counted(p.Goal, "token"))
}

// Reached reports whether a student has reached the goal.
func (p *Plan) Reached(s lessons.Student) bool { return s.Balance >= p.Goal }

// StopReason stops a student at the goal.
func (p *Plan) StopReason(state table.State) string {
	if state.Balance >= p.Goal {
		return "You have reached the goal."
	}
	return ""
}

// HasEnd is true, because everybody reaches the goal or 0.
func (p *Plan) HasEnd() bool { return true }

// LargestStake is the most that a student may stake next.
func (p *Plan) LargestStake(state table.State) int {
	return min(state.Balance, p.Goal-state.Balance, cmp.Or(p.MaxStake, math.MaxInt))
}

// ReadWager reads the student's stake.
func (p *Plan) ReadWager(_ int, state table.State, in table.BetInput) (table.Wager, error) {
	times, err := in.Rounds()
	if err != nil || state.Open() {
		return table.Wager{Slip: state.Slip, Times: times}, err
	}
	stake, err := games.Range{Field: "stake", Name: "stake", Min: 1, Max: p.LargestStake(state)}.Parse(in.TypedStake())
	if err != nil {
		rule := "You cannot stake more than you have, or more than you need to reach the goal."
		if p.MaxStake > 0 {
			rule += " The largest stake in this room is " + format.Whole(p.MaxStake) + "."
		}
		return table.Wager{}, games.Refuse("stake", "%v %s", err, rule)
	}
	namesAnotherBet := games.Normalize(in.Bet+in.Number) != "" && games.Normalize(in.Bet) != p.BetName()
	return p.ReadFixedWager(p.withStake(stake), namesAnotherBet, state, in)
}

// CheckSlip also ends a series of rounds whose stake would pass the goal.
func (p *Plan) CheckSlip(state table.State, slip games.Slip) error {
	if err := p.Base.CheckSlip(state, slip); err != nil {
		return err
	}
	if needed := p.Goal - state.Balance; slip.Total() > needed {
		return games.Refuse("stake", "You need only %s more to reach the goal.", format.Whole(needed))
	}
	return nil
}

// SimulatedRounds lets simulated students play to the end.
func (p *Plan) SimulatedRounds() int { return cmp.Or(p.Cap, math.MaxInt) }

// SimulatedWager makes the seats timid, middling and bold in turn.
func (p *Plan) SimulatedWager(seat int, state table.State) table.Wager {
	styles := []struct{ stake, roundsAtOnce int }{{1, 50}, {max(p.Amount/4, 2), 2}, {p.Goal, 1}}
	style := styles[seat%len(styles)]
	return table.Wager{
		Slip:  p.withStake(min(style.stake, p.LargestStake(state))),
		Times: min(style.roundsAtOnce, p.SimulatedRounds()-state.Rounds),
	}
}

// Cells gives the bet without a stake, because each student chose their own.
func (p *Plan) Cells(s lessons.Student) map[string]string {
	return map[string]string{"bet": p.BetName(), "reached_goal": format.YesOrNo(p.Reached(s))}
}
