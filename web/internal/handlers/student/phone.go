package student

import (
	"net/http"

	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/templates/ui"
	"github.com/longrun-casino/casino/web/internal/state/classroom"
	"github.com/longrun-casino/casino/web/internal/support/forms"
	"github.com/longrun-casino/casino/web/internal/support/pages"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// ShowPhone serves a student's page, and the polls that keep it up to date.
func (h *Handlers) ShowPhone(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	visitor, err := h.Visitors.IdentifyBrowser(w, r)
	if err != nil {
		return err
	}
	student, _, seated := room.Student(visitor.Player)
	if !seated {
		return respond.Redirect(w, r, ui.JoinPath(room.Code))
	}
	if version, err := h.PhoneVersion(r, room, student); err != nil || respond.Unchanged(w, r, version) {
		return err
	}
	phone, err := h.Phone(r, room, visitor.Player)
	if err != nil {
		return err
	}
	phone.Table.Form.Typed = r.URL.Query()
	phone.OpenQuestion = r.URL.Query().Get("question")
	phone.Table.Unplayed = pages.TakeUnplayed(w, r, phone.Table.Path)
	pages.RestoreChoices(r, phone.Table)
	h.LayChips(phone.Table, phone.ChipFields)
	reply := pages.PhoneReply(phone)
	if phone.Update != nil {
		reply.Fragment, reply.Target = phone.Update(phone), "#live"
	}
	return reply.Show(w, r, http.StatusOK)
}

// ShowReport serves a student's own report, once the answers are on show.
func (h *Handlers) ShowReport(
	w http.ResponseWriter,
	r *http.Request,
	room *classroom.Room,
	browser table.Player,
) error {
	class := room.Class()
	student, _, seated := room.Student(browser)
	view := h.Lessons.ViewOf(class.Lesson)
	if !seated || view.Reports == nil || !class.ShowsTheory() {
		return respond.Redirect(w, r, ui.PhonePath(room.Code))
	}
	return respond.Render(w, r, http.StatusOK, view.Reports(class, []lessons.Student{student}, false))
}

// Quote says what the chips that a student has put down stand to win or lose.
func (h *Handlers) Quote(w http.ResponseWriter, r *http.Request, room *classroom.Room, browser table.Player) error {
	phone, err := h.Phone(r, room, browser)
	if err != nil {
		return err
	}
	return h.RenderQuote(w, r, phone.Seat())
}

// Bet plays a student's spins or rolls.
func (h *Handlers) Bet(w http.ResponseWriter, r *http.Request, room *classroom.Room, browser table.Player) error {
	reply, err := room.Play(r.Context(), browser, pages.PostOf(r), forms.Decode[table.BetInput](r.PostForm))
	if err != nil {
		return err
	}
	phone, err := h.PhoneAt(r, room, room.Describe(), browser, reply.Sitting)
	if err != nil {
		return err
	}
	status := h.AnswerPost(w, r, phone.Table, reply)
	if respond.FromHTMX(r) && phone.Table.CanPlay() && !phone.Lesson.HasNoBets {
		return respond.PageOrFragment{Fragment: tables.BetReply(phone.Seat()), Target: "#live"}.Answer(w, r, status)
	}
	page := pages.PhoneReply(phone)
	page.Path += rooms.NextTrial(r.PostForm)
	return page.Answer(w, r, status)
}
