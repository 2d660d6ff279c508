package web

import (
	"net/http"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/respond"
)

// A roomHandler serves a route that has a room's code in it.
type roomHandler func(http.ResponseWriter, *http.Request, *classroom.Room) error

func (s *Site) inRoom(h roomHandler) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		room, err := s.classroom.Find(r.Context(), r.PathValue("code"))
		if err != nil {
			return err
		}
		return h(w, r, room)
	}
}

func (s *Site) askForCode(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	var refusal error
	if code := query.Get("code"); games.Normalize(code) != "" {
		room, err := s.classroom.Find(r.Context(), code)
		if err == nil {
			return respond.Redirect(w, r, "/join/"+room.Code)
		}
		refusal = err
	} else if query.Has("code") {
		refusal = games.Refuse("code", "Type the code that is on the board.")
	}
	status, form := s.errors.FormResult(w, r, query, refusal)
	if refusal != nil {
		form.Refusal.Field = "code"
	}
	seatedIn, err := s.visitors.OpenRoomOf(r)
	if err != nil {
		return err
	}
	return respond.Render(w, r, status, rooms.CodePage(form, s.sessions.IsTeacher(r), seatedIn))
}

func (s *Site) showJoin(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	v, err := s.visitors.Identify(w, r)
	if err != nil {
		return err
	}
	if _, _, seated := room.Student(v.Player); seated && !r.URL.Query().Has("seat-code") {
		return respond.Redirect(w, r, "/room/"+room.Code)
	}
	if r.URL.Query().Has("seat-code") {
		return s.renderJoin(w, r, room, v.Player, nil)
	}
	return s.renderJoin(w, r, room, v.Player, room.Refusal())
}

func (s *Site) join(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	v, err := s.visitors.Identify(w, r)
	if err != nil {
		return err
	}
	switch code := r.PostForm.Get("seat-code"); {
	case v.CookieProblem != nil:
		err = v.CookieProblem
	case games.Normalize(code) != "":
		err = room.FinishMove(v.Player, code)
	case r.PostForm.Has("moving"):
		err = games.Refuse("seat-code", "Type your seat code. It is on your old page, or your teacher can give you one.")
	default:
		err = room.Join(v.Player)
	}
	if err != nil {
		return s.renderJoin(w, r, room, v.Player, err)
	}
	return respond.Redirect(w, r, "/room/"+room.Code)
}

func (s *Site) renderJoin(w http.ResponseWriter, r *http.Request, room *classroom.Room, browser table.Player, refusal error) error {
	lostSeat, err := room.HasLostSeat(r.Context(), browser)
	if err != nil {
		return err
	}
	status, form := s.errors.FormResult(w, r, nil, refusal)
	if form.Typed = r.PostForm; r.Method != http.MethodPost {
		form.Typed = r.URL.Query()
	}
	return respond.Render(w, r, status, rooms.JoinPage(room.Describe(), s.floor.ViewOf(room.Rules.RuleSet), form, room.Refusal() == nil, lostSeat))
}
