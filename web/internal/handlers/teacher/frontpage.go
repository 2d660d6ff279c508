package teacher

import (
	"cmp"
	"context"
	"net/http"
	"net/url"

	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/templates/ui"
	"github.com/longrun-casino/casino/web/internal/state/classroom"
	"github.com/longrun-casino/casino/web/internal/support/forms"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// ShowFrontPage lists the lessons and the teacher's rooms.
func (h *Handlers) ShowFrontPage(w http.ResponseWriter, r *http.Request) error {
	form := h.decodeRoomForm(r.URL.Query())
	rememberClass(w, form)
	return h.renderFrontPage(w, r, form, r.URL.Query(), nil)
}

// renderFrontPage puts what was typed, and any refusal, back on the card of the lesson that the form names.
func (h *Handlers) renderFrontPage(
	w http.ResponseWriter,
	r *http.Request,
	form roomForm,
	typed url.Values,
	refusal error,
) (err error) {
	page := rooms.TeachData{Connection: h.connection(r), TablesAreShut: h.TablesAreShut.Load()}
	if err := h.listRooms(r, &page, form); err != nil {
		return err
	}
	if page.After, err = h.roomBefore(r.Context(), form, page.Class); err != nil {
		return err
	}
	for _, old := range h.Dir.OldCopies(r.Context()) {
		page.Copies = append(page.Copies, rooms.OldCopy(old))
	}
	if form.NewLink != nil {
		page.NewLink = h.link(r)
	}

	status, result := h.Errors.FormResult(w, r, typed, refusal)
	if page.Topics, err = h.topics(r.Context(), form, typed, result); err != nil {
		return err
	}
	return respond.Render(w, r, status, rooms.TeachPage(page))
}

// ShowForecast updates a lesson's card as its settings are edited.
func (h *Handlers) ShowForecast(w http.ResponseWriter, r *http.Request) error {
	form := h.decodeRoomForm(r.URL.Query())
	lesson, err := h.Lessons.Find(form.Lesson)
	if err != nil {
		return err
	}
	return respond.Render(w, r, http.StatusOK, ui.Text(h.forecast(lesson, form.Input)))
}

// ShowChoices updates the lists on a lesson's card when another table is chosen.
func (h *Handlers) ShowChoices(w http.ResponseWriter, r *http.Request) error {
	form := h.decodeRoomForm(r.URL.Query())
	lesson, err := h.Lessons.Find(form.Lesson)
	if err != nil {
		return err
	}
	card := h.lessonCard(lesson, form.Input)
	card.Form.Typed = forms.PreferTyped(r.URL.Query())
	return respond.Render(w, r, http.StatusOK, rooms.TableChoices(card))
}

// OpenRoom makes a room and leads to its page.
func (h *Handlers) OpenRoom(w http.ResponseWriter, r *http.Request) error {
	form := h.decodeRoomForm(r.PostForm)
	code, err := h.openRoom(r.Context(), form)
	if err != nil {
		return h.renderFrontPage(w, r, form, r.PostForm, err)
	}
	rememberClass(w, form)
	return respond.Redirect(w, r, ui.TeachPath(code))
}

func (h *Handlers) openRoom(ctx context.Context, form roomForm) (code string, _ error) {
	lesson, err := h.Lessons.Find(form.Lesson)
	if err != nil {
		return "", err
	}
	defaults := lesson.Defaults
	if form.Lesson == "" {
		defaults = lessons.FreePlay()
	}
	plan, err := lesson.ReadPlan(h.gamesFor(lesson), form.Input, defaults)
	if err != nil {
		return "", err
	}
	if err := h.Designs.Admit(plan.Common().Rules); err != nil {
		return "", err
	}
	room := lessons.NewRoom(lesson, plan)
	if form.Class != nil {
		room.ClassID, err = h.parseClass(ctx, *form.Class)
	}
	earlier, unread := h.roomBefore(ctx, form, room.ClassID)
	if err := cmp.Or(err, unread); err != nil {
		return "", err
	}
	code, err = h.Rooms.Open(ctx, room)
	if err != nil {
		return "", err
	}
	if before, err := h.Rooms.Find(ctx, earlier); err == nil {
		if err := before.Offer(code); err != nil { // the new room still exists, and the class can join it by its code
			h.Errors.Log.Error("a room could not be offered to a class", "room", before.Code, "error", err)
		}
	}
	return code, nil
}

// DeleteRoom erases a room with its students and their rounds.
func (h *Handlers) DeleteRoom(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if err := h.Rooms.Delete(r.Context(), room); err != nil {
		return err
	}
	if err := h.Rooms.DropSeatless(r.Context(), room.Describe().ClassID); err != nil {
		return err
	}
	return respond.Redirect(w, r, "/teach")
}

// DeleteCopies deletes the old copies of the database from the data folder.
func (h *Handlers) DeleteCopies(w http.ResponseWriter, r *http.Request) error {
	h.OldCopiesLock.Lock()
	defer h.OldCopiesLock.Unlock()
	if err := h.Dir.DeleteOldCopies(r.Context()); err != nil {
		return err
	}
	return respond.Redirect(w, r, "/teach")
}
