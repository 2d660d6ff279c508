package web_test

import (
	"net/http"
	"strings"
	"testing"
	"time"
)

func TestAClosedRoomOffersTheNextLesson(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		first := openRoom(c.teacher(), "lesson=long-run")
		student := first.join(c.visitor())
		first.stage("closed")
		poll := student.reload().find("#student > [hx-get]").AttrOr("hx-get", "")
		second := openRoom(c.teacher(), "lesson=spread")
		c.restart()
		student.post(student.get(poll, htmx...).wantText("Join the next lesson").find(".cue form").AttrOr("action", ""), "").
			wantStatus(http.StatusSeeOther)
		second.wantTotals(1, 0)

		second.stage("closed")
		openRoom(c.teacher(), "lesson=ruin&after=")
		if page := student.get("/room/" + second.code); strings.Contains(page.text(), "Join the next") {
			t.Error("another class's lesson was offered")
		}
		second.stage("join") // a closed room is never offered, so open it again
		student.reload().wantText("Join the next")
		second.teacherPost("delete", "")
		if page := student.reload(); strings.Contains(page.text(), "Join the next") {
			t.Error("a deleted room is still offered")
		}
	})
}

// offeredRoom returns the code of the room that a page's button joins, or "".
func offeredRoom(page reply) string {
	return strings.TrimPrefix(page.find("form:has(.next-room)").AttrOr("action", ""), "/join/")
}

func TestTheTeacherSendsAClassToAnyOpenRoom(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		prepared, mistaken := openRoom(c.teacher(), "lesson=ruin"), openRoom(c.teacher(), "lesson=fair")
		first := openRoom(c.teacher(), "lesson=long-run")
		student := first.join(c.visitor())
		wantOffer := func(want string) {
			t.Helper()
			for _, page := range []reply{student.reload(), student.get("/board/" + first.code)} {
				if got := offeredRoom(page); got != want {
					t.Errorf("the class is offered %q, want %q", got, want)
				}
			}
		}
		first.teacherPost("next", "to="+mistaken.code)
		wantOffer(mistaken.code)
		poll := student.reload().find("#student > [hx-get]").AttrOr("hx-get", "")
		first.teacherPost("next", "to="+strings.ToLower(prepared.code))
		student.get(poll, htmx...).wantText("Double or bust (room " + prepared.code + ")")

		prepared.stage("closed")
		wantOffer("")
		prepared.teacherPost("next", "to="+mistaken.code)
		wantOffer(mistaken.code)
		for to, reason := range map[string]string{first.code: "already in", prepared.code: "is closed", "AAAAA": "No room"} {
			first.teacher.post(first.path()+"/next", "to="+to).wantRefusal(reason)
		}
	})
}

func TestOpeningAnotherLessonCorrectsAMistakenChoice(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		first := openRoom(c.teacher(), "lesson=long-run")
		student := first.join(c.visitor())
		first.stage("closed")
		time.Sleep(time.Second)
		openRoom(c.teacher(), "lesson=fair")
		time.Sleep(time.Second)
		right := openRoom(c.teacher(), "lesson=spread")
		if got := offeredRoom(student.reload()); got != right.code {
			t.Errorf("the class is offered %q, want %q", got, right.code)
		}
	})
}
