package web

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/scenes"
	"github.com/longrun-casino/casino/web/model"
)

// A lesson is its script and terms, its scene on the board at each stage, what
// it tells each student from Look on, and the questions of its handout.
type lesson struct {
	model.Lesson
	scenes  [model.Stages]scene
	measure scenes.Measure
	note    func(rooms.Phone, classroom.Record) templ.Component
	paper   func(classroom.Snapshot, rooms.Board) []rooms.Question
	// forecast tells the teacher how often the lesson turns out as expected under some terms.
	forecast func(*table.Rules, model.Terms, tables.View) string
}

type scene func(classroom.Snapshot, rooms.Board) rooms.Scene

// lessons is the one list of them. The first is the default.
func lessons() []*lesson {
	nets, stakes, topCounts := scenes.Nets(), scenes.Stakes(), scenes.TopCounts()
	paths, summary := computed(scenes.Paths, rooms.PathsScene), computed(scenes.Summary, rooms.SummaryScene)
	return []*lesson{{
		Lesson: rooms.LongRun(), measure: nets,
		scenes: staged(paths, computed(scenes.Look, rooms.ResultsScene), computed(scenes.Theory, rooms.TheoryScene), computed(scenes.Outlook, rooms.OutlookScene), summary),
		note: func(p rooms.Phone, record classroom.Record) templ.Component {
			return rooms.LongRunNote(p, func() model.Future { return scenes.Future(p.Student, record) })
		},
		paper: func(class classroom.Snapshot, b rooms.Board) []rooms.Question {
			return rooms.LongRunPaper(b, nets.Results(class), scenes.Theory(class), scenes.Outlook(class))
		},
		forecast: func(rules *table.Rules, terms model.Terms, view tables.View) string {
			return rooms.LongRunForecast(model.Room{Terms: terms, RuleSet: rules.RuleSet}, view, scenes.ClassForecast(rules, terms))
		},
	}, {
		Lesson: rooms.Spread(), measure: nets, note: plain(rooms.SpreadNote),
		scenes: staged(paths, computed(scenes.Look, rooms.ResultsScene), computed(scenes.Sides, rooms.SidesScene), computed(scenes.Aheads, rooms.AheadScene), summary),
		paper: func(class classroom.Snapshot, b rooms.Board) []rooms.Question {
			return rooms.SpreadPaper(b, scenes.Look(class), scenes.Sides(class), scenes.AheadFigures(class))
		},
		forecast: func(rules *table.Rules, terms model.Terms, view tables.View) string {
			room := model.Room{Terms: terms, RuleSet: rules.RuleSet}
			return rooms.SpreadForecast(room, view, scenes.ForecastClass, scenes.RangeForecast(rules, terms))
		},
	}, {
		Lesson: rooms.Ruin(), measure: stakes, note: plain(rooms.RuinNote),
		scenes: staged(paths, computed(stakes.Results, rooms.StakesScene), computed(scenes.Ruin, rooms.ChancesScene),
			computed(scenes.Gamblers, rooms.GamblersScene), computed(stakes.Results, rooms.RuinSummaryScene)),
		paper:    computed(scenes.Ruin, rooms.RuinPaper),
		forecast: func(*table.Rules, model.Terms, tables.View) string { return "" },
	}, {
		Lesson: rooms.Fair(), measure: topCounts, note: plain(rooms.FairNote),
		scenes: staged(computed(topCounts.Results, rooms.SpinsScene), computed(scenes.Pockets, rooms.PocketsScene), computed(scenes.Test, rooms.TestScene),
			computed(scenes.Power, rooms.PowerScene), computed(scenes.Test, rooms.FairSummaryScene)),
		paper: computed(scenes.Power, rooms.FairPaper),
		forecast: func(rules *table.Rules, terms model.Terms, _ tables.View) string {
			return rooms.FairForecast(scenes.PowerForecast(rules, terms))
		},
	}}
}

// staged puts a lesson's own scenes after the two that every lesson opens with.
func staged(play, look, reveal, forward, closed scene) [model.Stages]scene {
	return [...]scene{
		model.Join:    func(_ classroom.Snapshot, b rooms.Board) rooms.Scene { return rooms.JoinScene(b) },
		model.Predict: func(_ classroom.Snapshot, b rooms.Board) rooms.Scene { return rooms.PredictScene(b) },
		model.Play:    play, model.Look: look, model.Reveal: reveal, model.Forward: forward, model.Closed: closed,
	}
}

// computed works the figures out first, so that a view only draws them.
func computed[Figures, Drawn any](compute func(classroom.Snapshot) Figures, draw func(rooms.Board, Figures) Drawn) func(classroom.Snapshot, rooms.Board) Drawn {
	return func(class classroom.Snapshot, board rooms.Board) Drawn { return draw(board, compute(class)) }
}

func plain(note func(rooms.Phone) templ.Component) func(rooms.Phone, classroom.Record) templ.Component {
	return func(p rooms.Phone, _ classroom.Record) templ.Component { return note(p) }
}

// scripts returns what the classroom needs of some lessons, and refuses one that is half written.
func scripts(lessons []*lesson) (all []*model.Lesson, _ error) {
	for _, l := range lessons {
		for stage := range model.Stages {
			if l.Script[stage].Heading == "" || l.scenes[stage] == nil {
				return nil, fmt.Errorf("the lesson %s lacks its heading or scene for the stage %s", l.Name, stage)
			}
		}
		if l.note == nil || l.paper == nil {
			return nil, fmt.Errorf("the lesson %s lacks its note or its paper", l.Name)
		}
		all = append(all, &l.Lesson)
	}
	return all, nil
}

func (s *Site) lessonOf(room model.Room) *lesson {
	return s.lessons[slices.IndexFunc(s.lessons, func(l *lesson) bool { return &l.Lesson == room.Lesson })]
}
