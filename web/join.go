package web

import (
	"net/http"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/model"
)

// A roomHandler serves a route that has a room's code in it.
type roomHandler func(http.ResponseWriter, *http.Request, *classroom.Room) error

func (s *Site) inRoom(h roomHandler) handler {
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
			return redirect(w, r, "/join/"+room.Code)
		}
		refusal = err
	} else if query.Has("code") {
		refusal = games.Refuse("code", "Type the code that is on the board.")
	}
	status, form := s.judgeForm(w, r, query, refusal)
	if refusal != nil {
		form.Refusal.Field = "code"
	}
	seatedIn, err := s.openRoomOf(r)
	if err != nil {
		return err
	}
	return render(w, r, status, rooms.CodePage(form, s.sessions.IsTeacher(r), seatedIn))
}

// openRoomOf returns the code of the room that a visitor may want to go back to, or "".
func (s *Site) openRoomOf(r *http.Request) (string, error) {
	if visitor, unusable := s.sessions.Load(r); unusable == nil {
		return s.ledger.OpenRoomOf(r.Context(), visitor.Player)
	}
	return "", nil
}

func (s *Site) showJoin(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	v, err := s.identify(w, r)
	if err != nil {
		return err
	}
	if _, _, seated := room.Student(v.Player); seated && !r.URL.Query().Has("seat-code") {
		return redirect(w, r, "/room/"+room.Code)
	}
	if r.URL.Query().Has("seat-code") {
		return s.renderJoin(w, r, room, v.Player, nil)
	}
	return s.renderJoin(w, r, room, v.Player, room.Refusal())
}

func (s *Site) join(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	v, err := s.identify(w, r)
	if err != nil {
		return err
	}
	switch code := r.PostForm.Get("seat-code"); {
	case v.stranger != nil:
		err = v.stranger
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
	return redirect(w, r, "/room/"+room.Code)
}

func (s *Site) renderJoin(w http.ResponseWriter, r *http.Request, room *classroom.Room, browser model.Player, refusal error) error {
	lostSeat, err := room.HasLostSeat(r.Context(), browser)
	if err != nil {
		return err
	}
	status, form := s.judgeForm(w, r, nil, refusal)
	if form.Typed = r.PostForm; r.Method != http.MethodPost {
		form.Typed = r.URL.Query()
	}
	return render(w, r, status, rooms.JoinPage(room.Describe(), s.floor.viewOf(room.Rules.RuleSet), form, room.Refusal() == nil, lostSeat))
}
