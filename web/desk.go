package web

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/longrun-casino/casino/templates"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/table"
)

// deskVersion changes when a phone must be redrawn. The student's own bets
// leave it alone, so that a poll never cuts a spin short.
func deskVersion(stage classroom.Stage, student classroom.Student) string {
	return string(stage) + "-" + strconv.FormatBool(student.Removed)
}

func (s *Site) showDesk(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	v, err := s.identify(w, r)
	if err != nil {
		return err
	}
	stage, _ := room.Status()
	student, seated := room.Student(v.Player)
	if !seated {
		return redirect(w, r, "/join/"+room.Code)
	}
	if unchanged(w, r, deskVersion(stage, student)) {
		return nil
	}
	seat, err := room.Look(r.Context(), v.Player)
	if err != nil {
		return err
	}
	return deskView(s.describeDesk(room, v.Player, seat)).show(w, r, http.StatusOK)
}

func (s *Site) playInRoom(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	player, err := s.poster(w, r)
	if err != nil {
		return err
	}
	result, err := room.Play(r.Context(), player, postedStep(r), r.PostForm.Get(room.Game.Field))
	if err != nil {
		return err
	}
	status, form := s.verdict(w, r, r.PostForm, result.Refusal)
	desk := s.describeDesk(room, player, result.Seat)
	desk.Table.Form, desk.Table.Fresh = form, justDrawn(r, result)
	v := deskView(desk)
	if desk.Table.Barrier == "" {
		v.fragment, v.target = templates.Live(desk.Table), "#live"
	}
	return v.answer(w, r, status)
}

func (s *Site) predict(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	player, err := s.poster(w, r)
	if err != nil {
		return err
	}
	if _, seated := room.Student(player); !seated {
		return errNoSeat
	}
	status, form := s.verdict(w, r, nil, room.Predict(player, r.PostForm.Get("ahead")))
	seat, err := room.Look(r.Context(), player)
	if err != nil {
		return err
	}
	desk := s.describeDesk(room, player, seat)
	desk.Table.Form = form
	return deskView(desk).answer(w, r, status)
}

// poster is the player behind a post, who must have come with a cookie.
func (s *Site) poster(w http.ResponseWriter, r *http.Request) (table.Player, error) {
	v, err := s.identify(w, r)
	return v.Player, cmp.Or(err, v.stranger)
}

func deskView(desk templates.Desk) view {
	return view{desk.Table.Path, templates.DeskPage(desk), templates.DeskLive(desk), "#desk"}
}

func (s *Site) describeDesk(room *classroom.Room, player table.Player, seat dealer.Seat) templates.Desk {
	stage, _ := room.Status()
	student, _ := room.Student(player)
	student.State = seat.State
	t := s.describeTable(room.Game, seat)
	t.Path, t.InRoom, t.Cap = "/room/"+room.Code, true, room.Cap
	t.Barrier, t.HideTheory = room.Barrier(stage, student), stage.Before(classroom.Reveal)
	if stage == classroom.Play && room.Finished(student) {
		t.Watch = "/board/" + room.Code
	}
	desk := templates.Desk{
		Room: describeRoom(room.Terms, stage), Table: t, Version: deskVersion(stage, student),
		Name: student.Name, Removed: student.Removed, Prediction: student.Prediction,
		Staked: student.Staked, Expected: student.Expected,
	}
	if stage == classroom.Forward && seat.Rounds > 0 {
		desk.Future = describeFuture(room, student)
	}
	return desk
}

func describeFuture(room *classroom.Room, student classroom.Student) templates.Future {
	future := room.Future(student)
	return templates.Future{Stake: future.Stake, Expected: future.Expected, Path: future.Path, NetNow: student.State.SittingNet()}
}
