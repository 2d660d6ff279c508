package student

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/respond"
)

// This file serves a student who is going round the booths.

// namedBooth returns the number of the booth that a request names. One that cannot be read is -1, which no booth has.
func namedBooth(r *http.Request) (number int, isNamed bool) {
	typed := r.FormValue("booth")
	number, err := games.Range{Max: 999_999}.Parse(typed)
	if err != nil {
		return -1, typed != ""
	}
	return number, true
}

// A place is where in a room a request asks to be. With no booth and no flag, that is the list of booths.
type place struct {
	booth  int  // another student's booth, or -1
	own    bool // the student's own game, or their answers about it
	editor bool // the form that changes that game
	isPoll bool
}

func placeOf(r *http.Request) place {
	booth, _ := namedBooth(r)
	at := r.FormValue("at")
	return place{booth: booth, own: at != "" || r.Form.Has("question"), editor: at == "editor", isPoll: r.Form.Has("v")}
}

// placeShown is the place that a screen's polls will ask for.
func placeShown(screen rooms.BoothScreen) place {
	at := place{booth: -1, own: screen.AtOwn || screen.Draft != nil, editor: screen.Draft != nil}
	if screen.At != nil {
		at.booth = screen.At.Number()
	}
	return at
}

// boothsVersion is the end of a phone's version. It changes only with what that phone is showing, so that nobody is
// interrupted by other students' booths.
func boothsVersion(at place, room *classroom.Room, student lessons.Student) string {
	current := room.Describe()
	if !current.HasBooths() {
		return ""
	}
	number := at.booth
	if visit, found := room.Visit(student.Browser, number); found && visit.IsOpen() && number != student.Number {
		return "-at-" + visit.Rules.Design.Digest()
	}
	if at.editor {
		return "-editor"
	}
	version := "-" + string(student.BoothStatus())
	if current.Stage.TakesBets && !at.own {
		version += strconv.FormatUint(uint64(room.OpenBoothsVersion()), 36)
	}
	return version
}

// visitBooths takes a student to a place, or to the nearest one that they may be at. playedUnder names the rules of
// their latest round.
func visitBooths(at place, phone *rooms.Phone, room *classroom.Room, playedUnder string) {
	screen, student := &phone.Booths, phone.Student
	if own, found := room.Visit(student.Browser, student.Number); found {
		screen.Own = &own
	}
	// When the booths open, a student who has not begun a design goes to them. One who has is left to finish it.
	if at.isPoll && at.editor && student.Answers[lessons.DraftKey].Text == "" {
		at = place{booth: -1}
	}
	screen.CanEdit = room.CanDesign(student.Browser)
	number := at.booth
	visit, found := room.Visit(student.Browser, number)
	switch {
	case phone.Stage.TakesBets && found && visit.IsOpen() && number != student.Number && !student.Removed:
		screen.At = &visit
		sitAtBooth(phone.Table, visit, playedUnder)
		return
	case phone.Stage.TakesBets && !at.own:
		screen.Open = room.OpenBooths(student.Browser)
	case screen.CanEdit && (screen.Own == nil || at.editor):
		screen.Draft = openDraft(room, student)
	default:
		screen.AtOwn = phone.Stage.TakesBets
	}
	phone.Table.BlockedReason = cmp.Or(phone.Table.BlockedReason, "Choose a booth to play at.")
}

// sitAtBooth turns a student's table into a booth's.
func sitAtBooth(t *tables.PageData, visit lessons.BoothVisit, playedUnder string) {
	t.RuleSet, t.BoardPath = visit.Rules.RuleSet, ""
	if playedUnder != visit.Rules.Name {
		t.Turn, t.Series, t.Before = table.Turn{}, table.Series{}, t.Now
	}
	switch {
	case t.BlockedReason != "":
	case visit.PlaysLeft == 0:
		t.BlockedReason = lessons.NoPlaysLeft
	case t.Balance < visit.Rules.Design.Price():
		t.BlockedReason = "You have too few tokens for this booth."
	}
}

// ShowTakings answers the polls that keep an owner's takings up to date.
func (h *Handlers) ShowTakings(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	browser, err := h.browserWithCookie(w, r)
	if err != nil {
		return err
	}
	student, _, seated := room.Student(browser)
	own, found := room.Visit(browser, student.Number)
	if !seated || !found {
		w.WriteHeader(http.StatusNoContent) // the page's own poll is about to replace it
		return nil
	}
	if respond.Unchanged(w, r, rooms.TakingsVersion(own.Booth)) {
		return nil
	}
	return respond.Render(w, r, http.StatusOK, rooms.OwnTakings(room.Code, own.Booth))
}

// ShowReport serves a student's own report, once the answers are on show.
func (h *Handlers) ShowReport(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	browser, err := h.browserWithCookie(w, r)
	if err != nil {
		return err
	}
	class := room.Class()
	student, _, seated := room.Student(browser)
	view := h.Rooms.Lessons.ViewOf(class.Lesson)
	if !seated || view.Reports == nil || !class.ShowsTheory() {
		return respond.Redirect(w, r, "/room/"+room.Code)
	}
	return respond.Render(w, r, http.StatusOK, view.Reports(class, []lessons.Student{student}, false))
}
