package web

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/scenes"
	"github.com/longrun-casino/casino/web/model"
)

// A lesson is its script, its scene on the board at each stage, and its note
// to each student at the stages that show results.
type lesson struct {
	model.Lesson
	scenes [model.Stages]scene
	notes  [model.Stages]note
}

type (
	scene func(classroom.Snapshot, rooms.Board) rooms.Scene
	note  func(model.Student, classroom.Record) templ.Component
)

// lessons is the one list of them. The first is the default.
func lessons() []*lesson {
	return []*lesson{{
		Lesson: model.Lesson{Name: "long-run", Script: rooms.LongRunScript()},
		scenes: [...]scene{
			model.Join:    plainScene(rooms.JoinScene),
			model.Predict: plainScene(rooms.PredictScene),
			model.Play:    computedScene(scenes.Paths, rooms.PathsScene),
			model.Look:    computedScene(scenes.Results, rooms.ResultsScene),
			model.Reveal:  computedScene(scenes.Theory, rooms.TheoryScene),
			model.Forward: computedScene(scenes.Outlook, rooms.OutlookScene),
			model.Closed:  computedScene(scenes.Summary, rooms.SummaryScene),
		},
		notes: [...]note{
			model.Look:    plainNote(rooms.PredictionNote),
			model.Reveal:  plainNote(rooms.ExpectationNote),
			model.Forward: computedNote(scenes.Future, rooms.FutureNote),
			model.Closed:  plainNote(rooms.ExpectationNote),
		},
	}}
}

func plainScene(draw func(rooms.Board) rooms.Scene) scene {
	return func(_ classroom.Snapshot, board rooms.Board) rooms.Scene { return draw(board) }
}

func computedScene[T any](compute func(classroom.Snapshot) T, draw func(rooms.Board, T) rooms.Scene) scene {
	return func(class classroom.Snapshot, board rooms.Board) rooms.Scene { return draw(board, compute(class)) }
}

func plainNote(draw func(model.Student) templ.Component) note {
	return func(student model.Student, _ classroom.Record) templ.Component { return draw(student) }
}

func computedNote[T any](compute func(model.Student, classroom.Record) T, draw func(T) templ.Component) note {
	return func(student model.Student, record classroom.Record) templ.Component {
		return draw(compute(student, record))
	}
}

// scripts returns what the classroom needs of some lessons, and refuses one that is half written.
func scripts(lessons []*lesson) (all []*model.Lesson, _ error) {
	for _, l := range lessons {
		for stage := range model.Stages {
			if l.Script[stage].Heading == "" || l.scenes[stage] == nil || stage.ShowsResults() && l.notes[stage] == nil {
				return nil, fmt.Errorf("the lesson %s lacks its heading, scene or note for the stage %s", l.Name, stage)
			}
		}
		all = append(all, &l.Lesson)
	}
	return all, nil
}

func (s *Site) lessonOf(room model.Room) *lesson {
	return s.lessons[slices.IndexFunc(s.lessons, func(l *lesson) bool { return &l.Lesson == room.Lesson })]
}
