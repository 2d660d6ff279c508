package friends

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/templates/ui"
	"github.com/longrun-casino/casino/web/internal/modes/shared"
	"github.com/longrun-casino/casino/web/internal/state/classroom"
	"github.com/longrun-casino/casino/web/internal/state/ledger"
	"github.com/longrun-casino/casino/web/internal/support/forms"
	"github.com/longrun-casino/casino/web/internal/support/lan"
	"github.com/longrun-casino/casino/web/internal/support/pages"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

type handlers struct {
	*pages.Services
	lesson   *lessons.Lesson
	opening  sync.Mutex    // held from counting the open tables until another has been added
	openings *rate.Limiter // so that opening and deleting tables without a pause cannot use up the codes
}

// Routes adds the pages of tables for friends.
func Routes(route pages.Router, services *pages.Services) {
	all := services.Lessons.All
	lesson := all[slices.IndexFunc(all, func(l *lessons.Lesson) bool { return l.Mode == lessons.Friends })]
	h := &handlers{Services: services, lesson: lesson, openings: rate.NewLimiter(2, 2*maxTables)}
	route("GET /friends", h.WhileTablesAreOpen(func(w http.ResponseWriter, r *http.Request) error {
		return h.showOpening(w, r, nil)
	}))
	route("POST /friends", h.WhileTablesAreOpen(h.open))
	route("GET /room/{code}/company", h.atTable(h.showCompany))
	route("POST /room/{code}/ready", h.atTable(h.ready))
	route("POST /room/{code}/rebuy", h.atTable(h.rebuy))
	route("POST /room/{code}/table", h.atTable(h.control))
}

func (h *handlers) atTable(next func(http.ResponseWriter, *http.Request, *party, table.Player) error) respond.Handler {
	return h.OnPhone(func(w http.ResponseWriter, r *http.Request, room *classroom.Room, browser table.Player) error {
		if p, ok := room.Mode.(*party); ok {
			return next(w, r, p, browser)
		}
		return games.Refuse("", "This room is not a table for friends.")
	})
}

// company is what one player sees of the others.
func (p *party) company(viewer lessons.Student) rooms.Company {
	p.seen.Store(viewer.Number, time.Now())
	class := p.Room.Class()
	c := rooms.Company{Class: class, Viewer: viewer, IsSpinning: p.IsSpinning(), HostIsAbsent: p.hostIsAbsent(class)}
	c.Mark = fmt.Sprint(class.Version, "-", games.OneIf(c.IsSpinning), "-", games.OneIf(c.HostIsAbsent))
	return c
}

// PhoneVersion adds what a player can change on another tab, or have changed for them.
func (p *party) PhoneVersion(r *http.Request, room lessons.Room, student lessons.Student) string {
	p.seen.Store(student.Number, time.Now())
	return roleVersion(student) + p.Table.PhoneVersion(r, room, student)
}

func roleVersion(student lessons.Student) string {
	return "-" + strconv.FormatBool(student.Friend.IsHost)
}

// ArrangePhone adds the other players, the invitation, and at the end of the evening the player's receipt.
func (p *party) ArrangePhone(r *http.Request, phone *rooms.Phone, sitting table.Sitting) {
	phone.Version += roleVersion(phone.Student)
	p.Table.ArrangePhone(r, phone, sitting)
	phone.Table.BoardPath, phone.Company = "", p.company(phone.Student)
	phone.Invitation = func() (i rooms.Invitation) {
		i.CanLetIn = p.services.CanToggleLAN(r) && p.services.Sessions.IsTeacher(r) && !p.services.Network.Open()
		if i.Origin = p.services.PhoneOrigin(r); i.Origin != "" {
			i.QR, _ = lan.QR(i.Origin + ui.JoinPath(phone.Code)) // an origin is far too short to fail
		}
		return i
	}
	if phone.Stage.IsClosed {
		key := ledger.Key{Place: phone.Code, Player: phone.Student.Player}
		// After an error, the page has only the standings.
		if account, err := p.Room.Ledger.Account(r.Context(), key, p.Room.Rules, 0, sitting.Step); err == nil {
			phone.Table.Receipt = new(account.LongRun())
		}
	}
}

// showCompany answers the polls that show the others' chips. They leave a player's own layout alone.
func (h *handlers) showCompany(w http.ResponseWriter, r *http.Request, p *party, browser table.Player) error {
	viewer, _, seated := p.Room.Student(browser)
	if !seated {
		w.WriteHeader(http.StatusNoContent) // the page's own poll is about to replace it
		return nil
	}
	company := p.company(viewer)
	if isDue(company.Class) { // the server stopped between the last Ready and its draw
		return p.as(browser, func(*classroom.Seat) error {
			w.WriteHeader(http.StatusNoContent)
			return nil
		})
	}
	if respond.Unchanged(w, r, company.Mark) {
		return nil
	}
	return respond.Render(w, r, http.StatusOK, rooms.CompanyReply(company))
}

// ready takes any chips that come with the post, so that a tap on Ready cannot overtake the last chip.
func (h *handlers) ready(w http.ResponseWriter, r *http.Request, p *party, browser table.Player) error {
	_, round, refusal := shared.ReadRound(r, p.Room)
	if refusal == nil && r.PostForm.Has("bet") && round == p.Room.Describe().NextRound() {
		if !p.Room.Rules.Overlapping {
			r.PostForm.Del("spent") // as at a table of one's own, the last spin's chips are played again
		}
		refusal = p.PutChips(browser, round, shared.ReadChips(r))
	}
	if refusal == nil {
		refusal = p.ready(browser, round)
	}
	phone, err := h.Phone(r, p.Room, browser)
	if refusal == nil && !respond.FromHTMX(r) && r.PostForm.Get("bet") != "" && phone.Student.Shared.Ready < round {
		refusal = shared.TooLate(round) // the host went on without them
	}
	switch {
	case err != nil:
		return err
	case !respond.FromHTMX(r) || !phone.Table.CanPlay() || refusal == nil && phone.Progress.Draws > round:
		w.Header().Set("HX-Reswap", "outerHTML")
		return h.AnswerWithPhone(w, r, p.Room, browser, refusal)
	case refusal == nil && phone.Progress.Draws == round:
		h.LayChips(phone.Table, phone.ChipFields)
		w.Header().Set("HX-Reswap", "outerHTML")
		return respond.PageOrFragment{Fragment: rooms.SharedDrawReply(phone), Target: "#live"}.Show(w, r, http.StatusOK)
	}
	var status int
	status, phone.Table.Form = h.Errors.FormResult(w, r, r.PostForm, refusal)
	return respond.Render(w, r, status, rooms.ReadyReply(phone))
}

func (h *handlers) rebuy(w http.ResponseWriter, r *http.Request, p *party, browser table.Player) error {
	return h.AnswerWithPhone(w, r, p.Room, browser, p.rebuy(browser))
}

// control does what a button under the standings asks. Its field "do" is leave, return or take-over for any player, and
// spin, end or delete for the host, who may also send "remove" or "restore" with a seat.
func (h *handlers) control(w http.ResponseWriter, r *http.Request, p *party, browser table.Player) error {
	ctx, form, action := r.Context(), r.PostForm, r.PostForm.Get("do")
	refusal := p.as(browser, func(s *classroom.Seat) error {
		row := s.Seat
		switch {
		case action == "take-over":
			return p.takeOver(s)
		case action == "leave" && !s.Removed, action == "return" && s.Friend.HasLeft:
			row.Friend.HasLeft = action == "leave"
			return p.setAway(ctx, row, row.Friend.HasLeft)
		case action == "leave", action == "return" && !s.Removed: // a second tap
			return nil
		case !s.Friend.IsHost || s.Removed:
			return games.Refuse("", "Only the host can do that.")
		case action == "spin":
			_, round, err := shared.ReadRound(r, p.Room)
			if err != nil {
				return err
			}
			return p.draw(round)
		case action == "end":
			return p.Room.MoveTo(ctx, h.lesson.LastStage())
		case action == "delete":
			return nil
		}
		number, err := forms.ParseSeat("seat", cmp.Or(form.Get("remove"), form.Get("restore")))
		if err != nil {
			return err
		}
		other, err := p.Room.SeatNumbered(number)
		if err != nil || other == s {
			return cmp.Or(err, games.Refuse("", "You cannot remove yourself. Leave the table instead."))
		}
		return p.setAway(ctx, other.Seat, form.Has("remove"))
	})
	if action == "delete" && refusal == nil {
		if err := h.Rooms.Delete(ctx, p.Room); err != nil {
			return err
		}
		return respond.Redirect(w, r, "/friends")
	}
	return h.AnswerWithPhone(w, r, p.Room, browser, refusal)
}
