package web_test

import (
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"github.com/longrun-casino/casino/web"
)

func TestTeacherRoutesNeedTheTeachersCookie(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		room, student := openRoom(c.teacher(), "game=craps&amount=10&rounds=5"), c.visitor()
		room.join(student)
		for _, name := range []string{"casino_teacher", room.teacher.cookie("casino_teacher").Name} {
			student.setCookie(name, student.cookie("casino").Value)
		}
		for _, page := range []string{"/teach", "/teach?key=", "/teach?key=guess", "/teach/connection", "/teach/other", room.path(), room.path() + "/rounds.csv", room.path() + "/students.csv"} {
			student.get(page).wantError(http.StatusForbidden, "teacher’s link")
		}
		for _, action := range []string{"/teach/rooms", "/teach/address", "/teach/door", room.path() + "/stage", room.path() + "/rehearse", room.path() + "/end-rehearsal", room.path() + "/students", room.path() + "/delete"} {
			student.post(action, "stage=play&remove=0&game=craps&amount=5").
				wantError(http.StatusForbidden, "teacher’s link")
		}
		_, key, _ := strings.Cut(c.teacherLink(), "=")
		if strings.Contains(room.board().body+room.teacher.get("/teach").body, key) {
			t.Error("the key is on a page")
		}
		if student.get("/board/"+room.code).find("#next").Length() != 0 {
			t.Error("a student's board has the Next button")
		}
		c.stop() // so that a request fails, and is logged
		room.teacher.get("/teach/rooms/AAAAA?key=" + key).wantStatus(http.StatusInternalServerError)
		if log := c.log.String(); log == "" || strings.Contains(log, key) {
			t.Errorf("the log is %q", log)
		}
	})
}

func TestBadRoomsAndCodes(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		teacher := c.teacher()
		for form, reason := range map[string]string{
			"game=poker&amount=5": "Unknown game", "game=craps&amount=0": "too low",
			"game=slots&amount=5&rules=standard": "Unknown rules", "game=craps&amount=5&rounds=ten": "number of rounds",
		} {
			teacher.post("/teach/rooms", form).wantRefusal(reason)
		}
		room := openRoom(teacher, "game=CRAPS&amount=1,000&rounds=")
		teacher.post(room.path()+"/stage", "stage=lunch").wantRefusal("Unknown stage")
		c.visitor().get("/join/AAAAA").wantError(http.StatusNotFound, "No room has that code")
		c.visitor().get("/join?code=AAAAA").wantError(http.StatusNotFound, "No room has that code")
		if got := c.visitor().
			get("/join?code=+" + strings.ToLower(room.code)).
			header.Get(
			"Location",
		); got != "/join/"+room.code {
			t.Errorf("a code in lower case leads to %q", got)
		}
		c.visitor().post("/join/"+room.code, "").wantRefusal("Allow cookies")

		seated, late := room.join(c.visitor()), c.visitor()
		late.get("/")
		late.post(seated.path+"/play", "stake=1&step=1").wantRefusal("no seat")
		room.stage("closed")
		late.get("/join/" + room.code).wantRefusal("is closed")
		late.post("/join/"+room.code, "").wantRefusal("is closed")
		seated.reload().want("balance", "1000")

		room.teacherPost("delete", "")
		c.restart()
		seated.get(seated.path).wantError(http.StatusNotFound, "has deleted that room")
	})
}

func TestTheQRCodeNeverHoldsLocalhost(t *testing.T) {
	for _, c := range []struct{ listening, host, want string }{
		{"127.0.0.1:8080", "127.0.0.1:8080", ""},
		{"127.0.0.1:8080", "LOCALHOST:8080", ""},
		{"127.0.0.1:8080", "casino.localhost", ""},
		{"[::1]:8080", "[::1]:8080", ""},
		{"127.0.0.1:8080", "classroom.test", "http://classroom.test"},
		{"10.1.2.3:8080", "localhost:8080", "http://10.1.2.3:8080"},
	} {
		site := openCasino(t, web.Config{Addr: netip.MustParseAddrPort(c.listening)})
		room := openRoom(site.teacher(), "game=craps&amount=5")
		got := newBrowser(t, site, "http://"+c.host).get("/board/"+room.code).find(".qr").AttrOr("aria-label", "")
		if want := fmt.Sprintf(
			"QR code for %s/join/%s",
			c.want,
			room.code,
		); c.want == "" && got != "" ||
			c.want != "" && got != want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestTheTeacherChoosesAmongTheServersOwnAddresses(t *testing.T) {
	teacher := openCasino(t, web.Config{Addr: netip.MustParseAddrPort("10.1.2.3:80")}).teacher()
	teacher.post("/teach/address", "address=10.9.9.9").wantRefusal("does not have that address")
	if to := teacher.post(
		"/teach/address",
		"address=10.1.2.3&back=//elsewhere.test",
	).header.Get(
		"Location",
	); to != "/teach" {
		t.Errorf("it leads to %q", to)
	}
}
