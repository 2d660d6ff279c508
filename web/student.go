package web

import (
	"cmp"
	"context"
	"net/http"
	"strconv"

	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/table"
	"github.com/longrun-casino/casino/web/model"
)

// phoneVersion changes when a phone must be redrawn. The student's own bets
// leave it alone, so that a poll never cuts a spin short.
func phoneVersion(progress model.Progress, student model.Student, next model.RoomLink) string {
	version := progress.Stage.String() + "-" + strconv.FormatBool(student.Removed)
	if progress.Covered {
		version += "-covered"
	}
	if progress.AnswersAreFixed(student.Number) {
		version += "-fixed"
	}
	return version + next.Code
}

func (s *Site) showPhone(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	v, err := s.identify(w, r)
	if err != nil {
		return err
	}
	progress, _ := room.Status()
	student, _, seated := room.Student(v.Player)
	if !seated {
		return redirect(w, r, "/join/"+room.Code)
	}
	next, err := s.nextRoom(r.Context(), progress)
	if err != nil {
		return err
	}
	if unchanged(w, r, phoneVersion(progress, student, next)) {
		return nil
	}
	sitting, err := room.Sitting(r.Context(), v.Player)
	if err != nil {
		return err
	}
	phone, err := s.phone(r.Context(), room, v.Player, sitting)
	if err != nil {
		return err
	}
	phone.Table.Form.Typed, phone.Table.Unplayed = r.URL.Query(), takeUnplayed(w, r, phone.Table.Path)
	s.layFelt(phone.Table, r.URL.Query())
	return phoneForms(phone).show(w, r, http.StatusOK)
}

func (s *Site) playInRoom(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	browser, err := s.poster(w, r)
	if err != nil {
		return err
	}
	reply, err := room.Play(r.Context(), browser, classroom.Press{
		Post: postOf(r), Rounds: postedRounds(r),
		Wager: func(seat int, state model.State) (table.Wager, error) { return room.ReadWager(seat, state, r.PostForm) },
	})
	if err != nil {
		return err
	}
	phone, err := s.phone(r.Context(), room, browser, reply.Sitting)
	if err != nil {
		return err
	}
	status := s.answerPost(w, r, phone.Table, reply)
	if fromHTMX(r) && phone.Table.CanPlay() {
		return twoForms{fragment: tables.BetReply(phone.Seat()), target: "#live"}.answer(w, r, status)
	}
	return phoneForms(phone).answer(w, r, status)
}

// ownSitting is the table of the student who sent a request.
func (s *Site) ownSitting(w http.ResponseWriter, r *http.Request, room *classroom.Room) (model.Player, model.Sitting, error) {
	browser, err := s.poster(w, r)
	if err != nil {
		return browser, model.Sitting{}, err
	}
	sitting, err := room.Sitting(r.Context(), browser)
	return browser, sitting, err
}

// answerQuestion takes a yes or a no from a phone.
func (s *Site) answerQuestion(field string, record func(*classroom.Room, model.Player, string) error) roomHandler {
	return func(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
		browser, sitting, err := s.ownSitting(w, r, room)
		if err != nil {
			return err
		}
		answer, refusal := yesOrNo(field).Parse(r.PostForm.Get(field))
		if refusal == nil {
			refusal = record(room, browser, answer)
		}
		phone, err := s.phone(r.Context(), room, browser, sitting)
		if err != nil {
			return err
		}
		var status int
		status, phone.Table.Form = s.judgeForm(w, r, nil, refusal)
		return phoneForms(phone).answer(w, r, status)
	}
}

// poster is the browser behind a post, which must have come with a cookie.
func (s *Site) poster(w http.ResponseWriter, r *http.Request) (model.Player, error) {
	v, err := s.identify(w, r)
	return v.Player, cmp.Or(err, v.stranger)
}

func phoneForms(phone rooms.Phone) twoForms {
	return twoForms{phone.Table.Path, rooms.PhonePage(phone), rooms.PhoneLive(phone), "#student"}
}

func (s *Site) phone(ctx context.Context, room *classroom.Room, browser model.Player, sitting model.Sitting) (rooms.Phone, error) {
	now := room.Describe()
	student, record, _ := room.Student(browser)
	t, err := s.tablePage(room.Game, sitting)
	if err != nil {
		return rooms.Phone{}, err
	}
	t.Path, t.InRoom, t.Cap = "/room/"+room.Code, true, now.Cap
	t.Barrier, t.HideTheory = room.Barrier(now.Stage, student.Seat, sitting.State), !now.ShowsTheory()
	t.Fixed, t.Goal, t.MaxStake, t.Counts = now.SlipOf(student.Number), now.Goal, now.MaxStake, room.Counts(browser)
	if now.Stage.TakesBets() && student.Finished {
		t.Watch = "/board/" + room.Code
	}
	t.OutsideOnly = now.OutsideOnly
	phone := rooms.Phone{Phone: model.Phone{Room: now, Student: student, Table: t.Table}, View: t.View}
	if phone.NextRoom, err = s.nextRoom(ctx, now.Progress); err != nil {
		return rooms.Phone{}, err
	}
	phone.Version = phoneVersion(now.Progress, student, phone.NextRoom)
	if now.ShowsTheory() {
		if value, biased := room.BiasedExpectedValue(); biased {
			// The table's own figures are those of a fair wheel, so they stay hidden.
			phone.Biased, t.HideTheory = &model.BiasedValue{Here: value, Fair: room.Rules.Expected(now.Bet)}, true
		}
	}
	if now.Stage.ShowsResults() && student.Rounds > 0 && !student.Removed {
		l := s.lessonOf(now)
		phone.Place = l.measure.Place(now.Terms, student, room.Peers())
		phone.Note = l.note(phone, record)
	}
	return phone, nil
}
