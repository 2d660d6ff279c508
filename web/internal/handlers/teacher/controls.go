package teacher

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/templates/ui"
	"github.com/longrun-casino/casino/web/internal/state/classroom"
	"github.com/longrun-casino/casino/web/internal/state/ledger"
	"github.com/longrun-casino/casino/web/internal/support/pages"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// ShowControls serves the teacher's page for a room, and the polls that keep it up to date.
func (h *Handlers) ShowControls(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	_, version := room.Status()
	if respond.Unchanged(w, r, strconv.FormatInt(version, 10)) {
		return nil
	}
	reply, err := h.controls(r, room, ui.Form{})
	if err != nil {
		return err
	}
	return reply.Show(w, r, http.StatusOK)
}

// Do returns a handler that carries out an action, and replies with the room's page and any refusal.
func (h *Handlers) Do(action Action) pages.RoomHandler {
	return func(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
		refusal := action(r, room)
		if refusal == nil {
			h.notePress(room)
		}
		back := pages.ReturnPath(r, ui.TeachPath(room.Code))
		if respond.FromHTMX(r) && strings.HasPrefix(back, "/board/") { // the board's next poll shows the change
			if refusal == nil {
				w.WriteHeader(http.StatusNoContent)
			}
			return refusal
		}
		status, form := h.Errors.FormResult(w, r, r.PostForm, refusal)
		reply, err := h.controls(r, room, form)
		if err != nil {
			return err
		}
		reply.Path = back
		return reply.Answer(w, r, status)
	}
}

// notePress only logs a failure, because the teacher's action has already been carried out.
func (h *Handlers) notePress(room *classroom.Room) {
	if err := room.NotePress(); err != nil {
		h.Errors.Log.Error("the time of a teacher's press could not be saved", "room", room.Code, "error", err)
	}
}

func (h *Handlers) controls(r *http.Request, room *classroom.Room, form ui.Form) (_ respond.PageOrFragment, err error) {
	page := rooms.ControlsData{
		Class:      room.Class(),
		Connection: h.connection(r),
		Form:       form,
	}
	page.LessonView = h.Lessons.ViewOf(page.Lesson)
	page.Move.Name, page.Move.Code = room.WaitingMove()
	page.NextRoom, err = h.Rooms.NextRoom(r.Context(), page.Progress)
	if err != nil {
		return respond.PageOrFragment{}, err
	}
	if page.Register, err = h.register(r.Context(), room); err != nil {
		return respond.PageOrFragment{}, err
	}
	if !respond.FromHTMX(r) { // only the whole page shows these
		page.Forecast = h.Forecast(page.Room)
		const most = 40
		all, unread := h.Rooms.Rooms(r.Context(), ledger.RoomFilter{OnlyOpen: true, Most: most})
		page.Classes, err = h.Ledger.Classes(r.Context(), most)
		if err := cmp.Or(unread, err); err != nil {
			return respond.PageOrFragment{}, err
		}
		page.OpenRooms = slices.DeleteFunc(all, func(other lessons.Room) bool { return other.Code == page.Code })
	}
	return respond.PageOrFragment{Page: rooms.ControlsPage(page), Fragment: rooms.Controls(page), Target: "#room"}, nil
}

// ShowPaper returns a handler for a lesson's handout or its key. Both pages have the same questions.
func (h *Handlers) ShowPaper(page func(rooms.Board, []rooms.Exercise) templ.Component) pages.RoomHandler {
	return func(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
		board := h.Board(room.SnapshotForTeacher())
		return respond.Render(w, r, http.StatusOK, page(board, board.Exercises()))
	}
}

// OpenLike opens another room with this one's settings, and leads to its page.
func (h *Handlers) OpenLike(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	var code string
	label, err := lessons.ParseLabel(r.PostForm.Get("label"))
	like, plan := room.Describe(), lessons.Plan(nil)
	if err == nil {
		plan, err = like.Lesson.CopyPlan(like.Plan, label)
	}
	if err == nil {
		like = like.Copy(plan)
		like.ClassID, err = h.parseClass(r.Context(), r.PostForm.Get("class"))
	}
	if err == nil {
		code, err = h.Rooms.Open(r.Context(), like)
	}
	if err == nil {
		return respond.Redirect(w, r, ui.TeachPath(code))
	}
	status, form := h.Errors.FormResult(w, r, r.PostForm, err)
	reply, err := h.controls(r, room, form)
	if err != nil {
		return err
	}
	return reply.Show(w, r, status)
}

// leadingOn returns the handler for an action that ends on the page of the room whose code it returns.
func leadingOn(action func(context.Context, *classroom.Room) (code string, _ error)) pages.RoomHandler {
	return func(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
		code, err := action(r.Context(), room)
		if err != nil {
			return err
		}
		return respond.Redirect(w, r, ui.TeachPath(code))
	}
}

// ConfirmStage asks the teacher whether to jump to a stage that shows the answers.
func ConfirmStage(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	current := room.Describe()
	stage, err := current.Lesson.ParseStage(r.URL.Query().Get("stage"))
	if err != nil {
		return err
	}
	return respond.Render(w, r, http.StatusOK, rooms.ConfirmStagePage(current, stage))
}

// ShowReports serves every student's report, to be printed together.
func (h *Handlers) ShowReports(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	class := room.Class()
	reports := h.Lessons.ViewOf(class.Lesson).Reports
	if reports == nil {
		return respond.Redirect(w, r, ui.TeachPath(room.Code))
	}
	return respond.Render(w, r, http.StatusOK, reports(class, class.Students, true))
}
