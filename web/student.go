package web

import (
	"cmp"
	"context"
	"net/http"
	"strconv"

	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/forms"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/tablepage"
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
	v, err := s.visitors.Identify(w, r)
	if err != nil {
		return err
	}
	progress, _ := room.Status()
	student, _, seated := room.Student(v.Player)
	if !seated {
		return respond.Redirect(w, r, "/join/"+room.Code)
	}
	next, err := s.nextRoom(r.Context(), progress)
	if err != nil {
		return err
	}
	if respond.Unchanged(w, r, phoneVersion(progress, student, next)) {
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
	phone.Table.Form.Typed, phone.Table.Unplayed = r.URL.Query(), tablepage.TakeUnplayed(w, r, phone.Table.Path)
	s.pages.LayChips(phone.Table, r.URL.Query())
	return phoneForms(phone).Show(w, r, http.StatusOK)
}

func (s *Site) playInRoom(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	browser, err := s.poster(w, r)
	if err != nil {
		return err
	}
	in := forms.Decode[table.BetInput](r.PostForm)
	reply, err := room.Play(r.Context(), browser, classroom.Press{
		Post: tablepage.PostOf(r), Rounds: tablepage.RoundsAsked(in),
		Wager: func(seat int, state table.State) (table.Wager, error) {
			return room.ReadWager(seat, state, in)
		},
	})
	if err != nil {
		return err
	}
	phone, err := s.phone(r.Context(), room, browser, reply.Sitting)
	if err != nil {
		return err
	}
	status := s.pages.AnswerPost(w, r, phone.Table, reply)
	if respond.FromHTMX(r) && phone.Table.CanPlay() {
		return respond.PageOrFragment{Fragment: tables.BetReply(phone.Seat()), Target: "#live"}.Answer(w, r, status)
	}
	return phoneForms(phone).Answer(w, r, status)
}

// ownSitting is the table of the student who sent a request.
func (s *Site) ownSitting(w http.ResponseWriter, r *http.Request, room *classroom.Room) (table.Player, table.Sitting, error) {
	browser, err := s.poster(w, r)
	if err != nil {
		return browser, table.Sitting{}, err
	}
	sitting, err := room.Sitting(r.Context(), browser)
	return browser, sitting, err
}

// answerQuestion takes a yes or a no from a phone.
func (s *Site) answerQuestion(field string, record func(*classroom.Room, table.Player, string) error) roomHandler {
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
		status, phone.Table.Form = s.errors.FormResult(w, r, nil, refusal)
		return phoneForms(phone).Answer(w, r, status)
	}
}

// poster is the browser behind a post, which must have come with a cookie.
func (s *Site) poster(w http.ResponseWriter, r *http.Request) (table.Player, error) {
	v, err := s.visitors.Identify(w, r)
	return v.Player, cmp.Or(err, v.CookieProblem)
}

func phoneForms(phone rooms.Phone) respond.PageOrFragment {
	return respond.PageOrFragment{Path: phone.Table.Path, Page: rooms.PhonePage(phone), Fragment: rooms.PhoneLive(phone), Target: "#student"}
}

func (s *Site) phone(ctx context.Context, room *classroom.Room, browser table.Player, sitting table.Sitting) (rooms.Phone, error) {
	now := room.Describe()
	student, record, _ := room.Student(browser)
	t, err := s.pages.Build(room.Game, sitting)
	if err != nil {
		return rooms.Phone{}, err
	}
	t.Path, t.InRoom, t.MaxRounds = "/room/"+room.Code, true, now.Cap
	t.BlockedReason, t.HideTheory = room.Barrier(now.Stage, student.Seat, sitting.State), !now.ShowsTheory()
	t.FixedSlip, t.MaxStake = now.SlipOf(student.Number), now.MaxStake
	if now.Goal > 0 {
		t.Lesson = tables.LessonParts{StakePrompt: "Choose a stake, up to what the goal still needs.", QuickStakes: []int{1, 2, 5, 10}, Status: rooms.GoalStatus(now.Goal)}
	}
	if counts := room.Counts(browser); counts != nil {
		t.Lesson.Progress = rooms.PocketCounts(t.PageData, counts)
	}
	if now.Stage.TakesBets() && student.Finished {
		t.BoardPath = "/board/" + room.Code
	}
	t.OutsideOnly = now.OutsideOnly
	phone := rooms.Phone{Phone: model.Phone{Room: now, Student: student, Table: t.PageData}, View: t.View}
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
