package student

import (
	"cmp"
	"net/http"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/templates/ui"
	"github.com/longrun-casino/casino/web/internal/state/classroom"
	"github.com/longrun-casino/casino/web/internal/support/forms"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// AskForCode shows the form for a room's code, and leads to the room once one has been typed.
func (h *Handlers) AskForCode(w http.ResponseWriter, r *http.Request) error {
	var refusal error
	switch code := r.URL.Query().Get("code"); {
	case !r.URL.Query().Has("code"):
	case games.Normalize(code) == "":
		refusal = games.Refuse("code", "Type the code that is on the board.")
	default:
		room, err := h.Rooms.Find(r.Context(), code)
		if err == nil {
			return respond.Redirect(w, r, ui.JoinPath(room.Code))
		}
		refusal = err
	}
	status, form := h.Errors.FormResult(w, r, r.URL.Query(), refusal)
	if refusal != nil {
		form.Refusal.Field = "code"
	}
	seatedIn, err := h.Visitors.OpenRoomOf(r)
	if err != nil {
		return err
	}
	return respond.Render(w, r, status, rooms.CodePage(form, h.Sessions.IsTeacher(r), seatedIn))
}

// ShowJoin shows the page behind a room's QR code. A student who has a seat goes straight to it, unless they have asked
// to type a seat code.
func (h *Handlers) ShowJoin(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	visitor, err := h.Visitors.Identify(w, r)
	if err != nil {
		return err
	}
	if r.URL.Query().Has("seat-code") {
		return h.renderJoin(w, r, room, visitor.Player, true, nil)
	}
	if _, _, seated := room.Student(visitor.Player); seated && !isNew(r, room) {
		return respond.Redirect(w, r, ui.PhonePath(room.Code))
	}
	return h.renderJoin(w, r, room, visitor.Player, false, room.WhyNotJoin())
}

// Join gives a browser a new seat, or the seat that a typed code leads to.
func (h *Handlers) Join(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	visitor, err := h.Visitors.Identify(w, r)
	if err != nil {
		return err
	}
	switch seatCode := r.PostForm.Get("seat-code"); {
	case visitor.CookieProblem != nil:
		err = visitor.CookieProblem
	case games.Normalize(seatCode) != "":
		err = room.FinishMove(visitor.Player, seatCode)
	case r.PostForm.Has("moving"): // the form that asks for a seat code
		err = games.Refuse("seat-code", "Type your seat code. It is on the page that you had open before.")
	default:
		err = h.takeSeat(r, room, visitor.Player)
	}
	if err != nil {
		return h.renderJoin(w, r, room, visitor.Player, r.PostForm.Has("seat-code"), err)
	}
	return respond.Redirect(w, r, ui.PhonePath(room.Code))
}

// isNew reports whether somebody has pressed "Not you?" in a class's room.
func isNew(r *http.Request, room *classroom.Room) bool {
	return (r.URL.Query().Has("new") || r.PostForm.Has("new")) && room.Describe().ClassID != 0
}

// knownAs returns the name that a browser last typed for a room's class, unless it is now somebody else's turn.
func (h *Handlers) knownAs(r *http.Request, room *classroom.Room, browser table.Player) (string, error) {
	if class := room.Describe().ClassID; class != 0 && !isNew(r, room) {
		return h.Ledger.TypedName(r.Context(), browser, class)
	}
	return "", nil
}

func (h *Handlers) takeSeat(r *http.Request, room *classroom.Room, browser table.Player) (err error) {
	in := forms.Decode[lessons.JoinInput](r.PostForm)
	if !r.PostForm.Has("real-name") {
		if in.RealName, err = h.knownAs(r, room, browser); err != nil {
			return err
		}
	}
	if held, _, seated := room.Student(browser); seated && isNew(r, room) {
		name, err := room.Describe().ParseRealName(in.RealName)
		isDoubleTap := name == held.RealName && time.Since(time.UnixMicro(held.Joined)) < 5*time.Second
		if err = cmp.Or(err, room.WhyNotJoin()); err == nil && !isDoubleTap {
			err = room.LeaveSeat(browser)
		}
		if err != nil {
			return err
		}
	}
	return room.Mode.Join(browser, in)
}

func (h *Handlers) renderJoin(
	w http.ResponseWriter,
	r *http.Request,
	room *classroom.Room,
	browser table.Player,
	moving bool,
	refusal error,
) (err error) {
	page := rooms.JoinData{
		Room: room.Describe(), View: h.Tables.ViewOf(room.Rules.RuleSet),
		Admits: room.WhyNotJoin() == nil, Moving: moving,
	}
	page.LessonView = h.Lessons.ViewOf(page.Lesson)
	page.Held, _, _ = room.Student(browser)
	page.LostSeat, err = room.HasLostSeat(r.Context(), browser)
	if err != nil {
		return err
	}
	if page.KnownAs, err = h.knownAs(r, room, browser); err != nil {
		return err
	}
	page.IsNew = isNew(r, room)
	var status int
	status, page.Form = h.Errors.FormResult(w, r, nil, refusal)
	page.Form.Typed = r.PostForm
	if r.Method != http.MethodPost {
		page.Form.Typed = r.URL.Query()
	}
	return respond.Render(w, r, status, rooms.JoinPage(page))
}
