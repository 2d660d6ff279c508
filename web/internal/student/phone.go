package student

import (
	"cmp"
	"context"
	"net/http"
	"strconv"

	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/forms"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/roompage"
	"github.com/longrun-casino/casino/web/internal/tablepage"
)

// phoneVersion changes when a phone must be redrawn. The student's own bets do not change it, so that a poll never
// interrupts the animation of a spin.
func phoneVersion(progress lessons.Progress, student lessons.Student, next lessons.RoomLink) string {
	version := progress.Stage.Name + "-" + strconv.FormatBool(student.Removed)
	if progress.Covered {
		version += "-covered"
	}
	if progress.AnswersAreFixed(student.Number) {
		version += "-fixed"
	}
	return version + next.Code
}

// ShowPhone serves a student's page, and the polls that keep it up to date.
func (h *Handlers) ShowPhone(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	visitor, err := h.Visitors.Identify(w, r)
	if err != nil {
		return err
	}
	progress, _ := room.Status()
	student, _, seated := room.Student(visitor.Player)
	if !seated {
		return respond.Redirect(w, r, "/join/"+room.Code)
	}
	next, err := h.Rooms.NextRoom(r.Context(), progress)
	if err != nil {
		return err
	}
	if respond.Unchanged(w, r, phoneVersion(progress, student, next)) {
		return nil
	}
	phone, err := h.currentPhone(r.Context(), room, visitor.Player)
	if err != nil {
		return err
	}
	phone.Table.Form.Typed = r.URL.Query()
	phone.Table.Unplayed = tablepage.TakeUnplayed(w, r, phone.Table.Path)
	h.Pages.LayChips(phone.Table, r.URL.Query())
	return phoneReply(phone).Show(w, r, http.StatusOK)
}

// Quote says what the chips that a student has put down stand to win or lose.
func (h *Handlers) Quote(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	browser, err := h.browserWithCookie(w, r)
	if err != nil {
		return err
	}
	phone, err := h.currentPhone(r.Context(), room, browser)
	if err != nil {
		return err
	}
	return h.Pages.RenderQuote(w, r, phone.Seat())
}

// Bet plays a student's spins or rolls.
func (h *Handlers) Bet(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	browser, err := h.browserWithCookie(w, r)
	if err != nil {
		return err
	}
	reply, err := room.Play(r.Context(), browser, tablepage.PostOf(r), forms.Decode[table.BetInput](r.PostForm))
	if err != nil {
		return err
	}
	phone, err := h.phone(r.Context(), room, browser, reply.Sitting)
	if err != nil {
		return err
	}
	status := h.Pages.AnswerPost(w, r, phone.Table, reply)
	if respond.FromHTMX(r) && phone.Table.CanPlay() {
		return respond.PageOrFragment{Fragment: tables.BetReply(phone.Seat()), Target: "#live"}.Answer(w, r, status)
	}
	return phoneReply(phone).Answer(w, r, status)
}

type answerForm struct {
	Prediction string `form:"ahead"`
	Vote       string `form:"vote"`
}

// Predict records a student's prediction.
func (h *Handlers) Predict(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	return h.answer(w, r, room, lessons.Prediction, "ahead", forms.Decode[answerForm](r.PostForm).Prediction)
}

// Vote records a student's vote.
func (h *Handlers) Vote(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	return h.answer(w, r, room, lessons.Vote, "vote", forms.Decode[answerForm](r.PostForm).Vote)
}

func (h *Handlers) answer(
	w http.ResponseWriter,
	r *http.Request,
	room *classroom.Room,
	question, field, typed string,
) error {
	browser, err := h.browserWithCookie(w, r)
	if err != nil {
		return err
	}
	answer, refusal := roompage.ParseYesOrNo(field, typed)
	if refusal == nil {
		refusal = room.Answer(browser, question, answer)
	}
	phone, err := h.currentPhone(r.Context(), room, browser)
	if err != nil {
		return err
	}
	var status int
	status, phone.Table.Form = h.Errors.FormResult(w, r, nil, refusal)
	return phoneReply(phone).Answer(w, r, status)
}

// browserWithCookie identifies the browser behind a request, which must have come with a usable cookie.
func (h *Handlers) browserWithCookie(w http.ResponseWriter, r *http.Request) (table.Player, error) {
	visitor, err := h.Visitors.Identify(w, r)
	return visitor.Player, cmp.Or(err, visitor.CookieProblem)
}

func phoneReply(phone rooms.Phone) respond.PageOrFragment {
	return respond.PageOrFragment{
		Path: phone.Table.Path, Page: rooms.PhonePage(phone), Fragment: rooms.PhoneLive(phone), Target: "#student",
	}
}

// currentPhone describes a student's page as it stands.
func (h *Handlers) currentPhone(ctx context.Context, room *classroom.Room, browser table.Player) (rooms.Phone, error) {
	sitting, err := room.Sitting(ctx, browser)
	if err != nil {
		return rooms.Phone{}, err
	}
	return h.phone(ctx, room, browser, sitting)
}

// phone describes a student's page, with their table as it is in a sitting.
func (h *Handlers) phone(
	ctx context.Context,
	room *classroom.Room,
	browser table.Player,
	sitting table.Sitting,
) (rooms.Phone, error) {
	current := room.Describe()
	student, record, _ := room.Student(browser)
	next, err := h.Rooms.NextRoom(ctx, current.Progress)
	if err != nil {
		return rooms.Phone{}, err
	}
	page, err := h.Pages.Build(room.Game, sitting)
	if err != nil {
		return rooms.Phone{}, err
	}
	page.Path = "/room/" + room.Code
	page.RoomSettings = tables.RoomSettings{
		InRoom:        true,
		RoomLimits:    table.RoomLimits{MaxStake: current.MaxStake, OutsideOnly: current.OutsideOnly},
		MaxRounds:     current.Cap,
		FixedSlip:     current.FixedBet(student.Number),
		HideTheory:    !current.ShowsTheory(),
		BlockedReason: current.WhyNotPlay(student.Seat, sitting.State),
	}
	if current.Stage.TakesBets && student.Finished {
		page.BoardPath = "/board/" + room.Code
	}
	phone := rooms.Phone{
		Room: current, LessonView: h.Rooms.Lessons.ViewOf(current.Lesson),
		Student: student, Record: record, Table: page.PageData, View: page.View,
		NextRoom: next, Version: phoneVersion(current.Progress, student, next),
		Peers: room.Peers, Draws: func() map[string]int { return room.Draws(browser) },
	}
	if phone.LessonView.AdjustTable != nil {
		phone.LessonView.AdjustTable(phone)
	}
	return phone, nil
}
