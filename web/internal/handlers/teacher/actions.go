package teacher

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/web/internal/modes/booths"
	"github.com/longrun-casino/casino/web/internal/state/classroom"
	"github.com/longrun-casino/casino/web/internal/support/forms"
)

// An Action is something that the teacher does to a room by posting a form. [Handlers.Do] turns it into a handler.
type Action func(*http.Request, *classroom.Room) error

// SetStage moves a room to a stage. It may show only the first rows of the Reveal stage. If that is all the rows that
// the scene has, nothing is left covered.
func (h *Handlers) SetStage(r *http.Request, room *classroom.Room) error {
	name := r.PostForm.Get("stage")
	if !r.PostForm.Has("stage") && r.PostForm.Has("rows") {
		name = lessons.Reveal
	}
	stage, err := room.Describe().Lesson.ParseStage(name)
	if err != nil {
		return err
	}
	if stage.Name != lessons.Reveal || !r.PostForm.Has("rows") {
		return room.SetStage(r.Context(), stage)
	}
	rows, err := games.Range{Field: "rows", Name: "number of rows", Max: 99}.Parse(r.PostForm.Get("rows"))
	if err != nil {
		return err
	}
	board := h.Board(room.SnapshotForTeacher())
	board.Stage = stage
	if rows >= board.LessonView.Scenes[stage.Name](board).Rows {
		return room.SetStage(r.Context(), stage)
	}
	return room.Uncover(stage, rows)
}

// SendClass closes a room and offers its phones another open room. An empty code withdraws the offer.
func (h *Handlers) SendClass(r *http.Request, room *classroom.Room) error {
	code := r.PostForm.Get("to")
	if games.Normalize(code) == "" {
		return room.Offer("")
	}
	next, err := h.Rooms.Find(r.Context(), code)
	switch {
	case errors.Is(err, classroom.ErrNoRoom),
		errors.Is(err, classroom.ErrDeleted),
		err == nil && next.Describe().Host != nil:
		return games.Refuse("to", "No room has that code. Choose one of your open rooms.")
	case err != nil:
		return err
	case next == room:
		return games.Refuse("to", "The class is already in room %s. Choose another room.", room.Code)
	case next.Describe().RehearsalOf != "":
		return games.Refuse("to", "Room %s is a rehearsal. Choose one of your open rooms.", next.Code)
	case next.Describe().Stage.IsClosed:
		return games.Refuse("to", "Room %s is closed. Choose one of your open rooms.", next.Code)
	}
	return room.SendOn(r.Context(), next.Code)
}

// switching returns the action that turns a setting on or off, as a field says.
func switching(field string, set func(*classroom.Room, bool) error) Action {
	return func(r *http.Request, room *classroom.Room) error {
		isOn, err := forms.ParseYesOrNo(field, r.PostForm.Get(field))
		if err != nil {
			return err
		}
		return set(room, isOn)
	}
}

// HideAnswers takes Reveal back.
func HideAnswers(_ *http.Request, room *classroom.Room) error { return room.HideAnswers() }

// ChangeStudent removes a student, restores one, or makes a code that moves their seat to another device. In a
// room with booths, it also takes the teacher's decision on a student's game.
func ChangeStudent(r *http.Request, room *classroom.Room) error {
	if isDecision, err := booths.Decide(r, room); isDecision {
		return err
	}
	field := "restore"
	if r.PostForm.Has("remove") {
		field = "remove"
	} else if r.PostForm.Has("move") {
		field = "move"
	}
	seat, err := forms.ParseSeat(field, r.PostForm.Get(field))
	if err != nil {
		return err
	}
	if field == "move" {
		return room.StartMove(seat)
	}
	return room.SetRemoved(r.Context(), seat, field == "remove")
}

// ChangeQuestions adds a question of the teacher's own, edits one or removes one.
func ChangeQuestions(r *http.Request, room *classroom.Room) error {
	form := r.PostForm
	if form.Has("remove") {
		return room.RemoveQuestion(form.Get("remove"))
	}
	question, err := lessons.ParseOwnQuestion(custom.Question{
		Text:    custom.Text(form.Get("text")),
		Choices: forms.Lines(form.Get("choices")),
		Answer:  custom.Text(strings.TrimSpace(form.Get("right-answer"))),
	})
	switch {
	case err != nil:
		return err
	case form.Has("edit"):
		return room.EditQuestion(form.Get("edit"), question)
	}
	return room.AddQuestion(question)
}

// JudgeWritten marks a written answer, or puts one on the board. The field "mark" is as in "3 q-5 right".
func JudgeWritten(r *http.Request, room *classroom.Room) error {
	if r.PostForm.Has("quote") {
		text, err := lessons.ParseWritten("", r.PostForm.Get("quote"))
		if err != nil {
			return err
		}
		return room.Quote(text)
	}
	parts := append(strings.Fields(r.PostForm.Get("mark")), "", "", "")
	seat, badSeat := forms.ParseSeat("mark", parts[0])
	verdicts := []string{string(lessons.Right), string(lessons.Wrong), string(lessons.Unmarked)}
	verdict, badVerdict := games.Choice{Field: "mark", Name: "mark", Options: verdicts}.Parse(parts[2])
	if err := cmp.Or(badSeat, badVerdict); err != nil {
		return err
	}
	return room.MarkWritten(seat, parts[1], lessons.Verdict(verdict))
}
