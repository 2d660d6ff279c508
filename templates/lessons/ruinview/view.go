// Package ruinview draws the lesson "Double or bust".
package ruinview

import (
	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/lessons/ruin"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/templates/ui"
)

// View returns the lesson with its scenes.
func View() *rooms.LessonView {
	return &rooms.LessonView{
		Lesson: ruin.Lesson(),
		Scenes: map[string]func(rooms.Board) rooms.Scene{
			lessons.Join:    rooms.JoinScene,
			lessons.Predict: rooms.PredictScene,
			lessons.Play:    balancesScene,
			lessons.Look:    stakesScene,
			lessons.Reveal:  chancesScene,
			lessons.Forward: rooms.Plain(rooms.LayoutThree, gamblersScreen),
			lessons.Closed:  summaryScene,
		},
		Note: note, Paper: paper, BoardTotal: countAtGoal, OwnBet: ownBet, AdjustTable: askForStake,
	}
}

func results(b rooms.Board) lessons.Results { return ruin.PlanOf(b.Room).ByStake().Results(b.Class) }

func balancesScene(b rooms.Board) rooms.Scene {
	return rooms.BalancesUpTo(b, rooms.Ceiling{Balance: ruin.PlanOf(b.Room).Goal, Label: "Goal"})
}

func countAtGoal(b rooms.Board) templ.Component {
	plan, count := ruin.PlanOf(b.Room), 0
	for _, student := range b.Students {
		if plan.Reached(student) {
			count++
		}
	}
	return ui.Count("At the goal", "board-reached", count)
}

// ownBet names the bet without a stake, because the student chooses that.
func ownBet(p rooms.Phone) string {
	return p.RuleSet.BetName(ruin.PlanOf(p.Room).BetName())
}

func askForStake(p rooms.Phone) {
	plan := ruin.PlanOf(p.Room)
	p.Table.Lesson = tables.LessonParts{
		LargestStake: max(plan.LargestStake(p.Table.State), 1),
		QuickStakes:  []int{1, 2, 5, 10},
		Status:       ui.Figure("Goal", format.Whole(plan.Goal)),
	}
}
