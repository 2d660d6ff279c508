package web_test

import (
	"fmt"
	"math"
	"net/http"
	"net/netip"
	"path"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/longrun-casino/casino/web"
)

type room struct {
	teacher *browser
	code    string
}

func openRoom(teacher *browser, form string) room {
	teacher.t.Helper()
	return room{teacher, path.Base(teacher.post("/teach/rooms", form).wantStatus(http.StatusSeeOther).header.Get("Location"))}
}

func (r room) path() string { return "/teach/rooms/" + r.code }

func (r room) direct(action, form string) {
	r.teacher.t.Helper()
	r.teacher.post(r.path()+"/"+action, form).wantStatus(http.StatusSeeOther)
}

func (r room) stage(name string) { r.direct("stage", "stage="+name) }
func (r room) board() reply      { return r.teacher.get("/board/" + r.code).wantStatus(http.StatusOK) }

func (r room) rounds() []map[string]string { return r.teacher.get(r.path() + "/rounds.csv").rows() }

func (r room) join(phone *browser) *tab {
	phone.t.Helper()
	phone.get("/join/" + r.code).wantStatus(http.StatusOK)
	phone.post("/join/"+r.code, "").wantStatus(http.StatusSeeOther)
	return phone.open("/room/" + r.code)
}

// wantTotals holds the board and both exports to the same figures.
func (r room) wantTotals(players, bets int) {
	t := r.teacher.t
	t.Helper()
	rounds, students := r.rounds(), r.teacher.get(r.path()+"/students.csv").rows()
	net := sum(t, rounds, "net")
	r.board().want("board-players", strconv.Itoa(players), "board-bets", strconv.Itoa(bets), "board-net", strconv.Itoa(net))
	if len(rounds) != bets || len(students) != players || sum(t, students, "net") != net || sum(t, students, "rounds") != bets {
		t.Errorf("the exports have %d rounds and %d students; want %d and %d, with a net of %d", len(rounds), len(students), bets, players, net)
	}
}

// inClass runs a test on a made-up clock, so that waiting for a board takes no time.
func inClass(t *testing.T, test func(c *casino)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(openCasino(t, web.Config{})) })
}

// rollUntil repeats a bet until a craps game is open, or until none is.
func (t *tab) rollUntil(open bool, bet string) {
	for done := false; !done; {
		done = open == (t.play(bet).value("point") != absent)
	}
}

func TestOnlyTheTeacherGetsIn(t *testing.T) {
	inClass(t, func(c *casino) {
		room, student := openRoom(c.teacher(), "game=craps&amount=10&rounds=5"), c.visitor()
		room.join(student)
		student.setCookie("casino_teacher", student.client.Jar.Cookies(student.origin)[0].Value)
		for _, page := range []string{"/teach", "/teach?key=", "/teach?key=guess", "/teach/connection", "/teach/other", room.path(), room.path() + "/rounds.csv", room.path() + "/students.csv"} {
			student.get(page).wantError(http.StatusForbidden, "teacher’s link")
		}
		for _, action := range []string{"/teach/rooms", "/teach/address", room.path() + "/stage", room.path() + "/rehearse", room.path() + "/end-rehearsal", room.path() + "/students", room.path() + "/delete"} {
			student.post(action, "stage=play&remove=0&game=craps&amount=5").wantError(http.StatusForbidden, "teacher’s link")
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
	inClass(t, func(c *casino) {
		teacher := c.teacher()
		for form, reason := range map[string]string{
			"game=poker&amount=5": "Unknown game", "game=craps&amount=0": "too low",
			"game=slots&amount=5&rules=standard": "Unknown rules", "game=craps&amount=5&rounds=ten": "cap on rounds",
		} {
			teacher.post("/teach/rooms", form).wantRefusal(reason)
		}
		room := openRoom(teacher, "game=CRAPS&amount=1,000&rounds=")
		teacher.post(room.path()+"/stage", "stage=lunch").wantRefusal("Unknown stage")
		c.visitor().get("/join/AAAAA").wantError(http.StatusNotFound, "No room has that code")
		c.visitor().get("/join?code=AAAAA").wantError(http.StatusNotFound, "No room has that code")
		if got := c.visitor().get("/join?code=+" + strings.ToLower(room.code)).header.Get("Location"); got != "/join/"+room.code {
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

		room.direct("delete", "")
		c.restart()
		seated.get(seated.path).wantError(http.StatusNotFound, "No room")
	})
}

func TestBetsAreTakenOnlyDuringPlay(t *testing.T) {
	inClass(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=roulette&amount=50&rounds=2")
		desk := room.join(c.visitor())
		solo := desk.sit("roulette", "amount=7")
		for _, stage := range []string{"join", "predict", "look", "reveal", "forward", "closed"} {
			room.stage(stage)
			desk.do("play", "number=5").wantStatus(http.StatusUnprocessableEntity).want("balance", "50")
		}
		room.stage("play")
		desk.play("number=5")
		desk.play("number=5").want("farewell", absent).wantText("played all your rounds")
		desk.do("play", "number=5").wantRefusal("played all your rounds")
		for _, action := range []string{"/sit", "/leave"} {
			desk.post(desk.path+action, desk.form("amount=5")).wantStatus(http.StatusNotFound)
		}
		solo.reload().want("balance", "7")
		room.wantTotals(1, 2)
	})
}

func TestTheoryIsHiddenUntilReveal(t *testing.T) {
	inClass(t, func(c *casino) {
		for _, game := range loadGames {
			room := openRoom(c.teacher(), "amount=50&game="+game.name)
			desk := room.join(c.visitor())
			room.stage("play")
			desk.rollUntil(false, game.bet)
			for i, stage := range []string{"join", "predict", "play", "look", "reveal", "forward", "closed"} {
				room.stage(stage)
				for _, page := range []reply{room.board(), desk.reload()} {
					text := strings.ToLower(page.text())
					theory := strings.Contains(text, "edge") || strings.Contains(text, "exact") || strings.Contains(text, "%")
					if theory != (i >= 4) || i < 4 && strings.Contains(page.body, "/odds") {
						t.Errorf("%s at %s shows theory: %v: %s", game.name, stage, theory, text)
					}
				}
			}
		}
	})
}

func TestTheExpectationIsSummedOverTheBetsPlaced(t *testing.T) {
	inClass(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=roulette&amount=500")
		room.stage("play")
		for _, number := range []string{"1", "33", "33", "20"} { // -34, -18, -18 and -20, in 65ths
			desk := room.join(c.visitor())
			for range 13 {
				desk.play("number=" + number)
			}
		}
		room.stage("reveal")
		room.board().wantText("× 52 staked−18.0")
		expected := 0.0
		for _, row := range room.teacher.get(room.path() + "/students.csv").rows() {
			one, _ := strconv.ParseFloat(row["expected_net"], 64)
			expected += one
		}
		if math.Abs(expected+18) > 1e-3 {
			t.Errorf("the students' expectations add up to %v", expected)
		}
		if body := room.teacher.get(room.path() + "/students.csv?sep=semicolon").body; !strings.Contains(body, ";-6,8000;") {
			t.Errorf("no decimal comma in %s", body)
		}

		room.stage("forward")
		forward := room.board().wantText("Simulation", "Nobody’s luck outlasted the edge").find(".screen").Text()
		room.wantTotals(4, 52)
		c.restart()
		if again := room.board().find(".screen").Text(); again != forward {
			t.Errorf("the simulation changed on a restart:\n%s\n%s", forward, again)
		}
	})
}

func TestTheForwardCaptionFollowsTheRules(t *testing.T) {
	inClass(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=craps&rules=simple&amount=500&rounds=2")
		room.direct("rehearse", "")
		room.stage("play")
		time.Sleep(time.Minute)
		room.stage("forward")
		room.board().wantText("more bets each: 30.", "favour the player")
	})
}

func TestOpenGamesSurviveAndAreRolledOutOnClosing(t *testing.T) {
	inClass(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=craps&amount=500")
		finisher, sleeper := room.join(c.visitor()), room.join(c.visitor())
		room.stage("play")
		finisher.rollUntil(true, "stake=2")
		sleeper.rollUntil(true, "stake=2")
		settled, point := len(room.rounds()), sleeper.reload().value("point")
		room.stage("look")
		c.restart()
		if got := sleeper.get("/join/" + room.code).header.Get("Location"); got != sleeper.path {
			t.Errorf("scanning again leads to %q", got)
		}
		sleeper.reload().want("point", point)
		finisher.rollUntil(false, "")
		finisher.do("play", "stake=1").wantRefusal("paused")
		room.wantTotals(2, settled+1)
		room.stage("closed")
		sleeper.reload().want("point", absent)
		room.wantTotals(2, settled+2)
	})
}

func TestRemovingForgettingAndRunningOut(t *testing.T) {
	inClass(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=slots&amount=3")
		first, second := room.join(c.visitor()), room.join(c.visitor())
		room.stage("play")
		first.play("stake=1")
		bets := 2
		for second.play("stake=1").value("balance") != "0" {
			bets++
		}
		second.do("play", "stake=1").wantRefusal("no tokens").want("farewell", absent)
		room.wantTotals(2, bets)

		room.direct("students", "remove=0")
		first.do("play", "stake=1").wantRefusal("taken you out")
		room.wantTotals(1, bets-1)
		c.restart()
		room.wantTotals(1, bets-1)
		room.direct("students", "restore=0")
		first.play("stake=1")
		first.post("/history/forget", "").wantStatus(http.StatusSeeOther)
		c.restart()
		room.wantTotals(2, bets+1)
	})
}

func TestPredictionsMeetResults(t *testing.T) {
	inClass(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=roulette&amount=5")
		desk := room.join(c.visitor())
		poll := desk.reload().find("#desk > [hx-get]").AttrOr("hx-get", "")
		desk.get(poll, htmx...).wantStatus(http.StatusNoContent)
		desk.do("predict", "ahead=yes").wantRefusal("not being taken")
		room.stage("predict")
		desk.get(poll, htmx...).wantText("Will you be ahead at the end?")
		desk.do("predict", "ahead=maybe").wantRefusal("yes or no")
		desk.do("predict", "ahead=no")
		desk.do("predict", "ahead=YES").wantText("You said yes")
		room.board().wantText("1 of 1 have answered")
		room.stage("play")
		want := "Said yes01Said no00"
		if desk.play("number=9").number("balance") > 5 {
			want = "Said yes10Said no00"
		}
		room.stage("look")
		room.board().wantText(want)
		room.stage("predict")
		desk.do("predict", "ahead=no").wantRefusal("already played")
	})
}

func TestRehearsalPlaysByItselfAndIsMarked(t *testing.T) {
	inClass(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=craps&amount=100&rounds=4")
		room.direct("rehearse", "")
		room.direct("rehearse", "")
		time.Sleep(time.Minute)
		room.wantTotals(30, 0)
		room.stage("play")
		time.Sleep(time.Minute)
		room.board().wantText("30 of 30 finished", "Rehearsal: 30 simulated")
		room.wantTotals(30, 120)
		for _, row := range room.rounds() {
			if row["simulated"] != "yes" {
				t.Fatalf("unmarked: %v", row)
			}
		}
	})
}

func TestEndingARehearsalLeavesTheRealClass(t *testing.T) {
	inClass(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=roulette&amount=100")
		room.direct("rehearse", "")
		room.stage("play")
		room.join(c.visitor()).play("number=4")
		time.Sleep(2 * time.Second)
		room.direct("end-rehearsal", "")
		time.Sleep(time.Minute)
		room.wantTotals(1, 1)
		c.restart()
		room.wantTotals(1, 1)
	})
}

func TestAStudentFindsTheWayBackToTheirSeat(t *testing.T) {
	inClass(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=slots&amount=100")
		desk := room.join(c.visitor())
		for _, page := range []string{"/", "/join", "/board/" + room.code} {
			link := `a[href="` + desk.path + `"]`
			if desk.get(page).find(link).Length() != 1 || c.visitor().get(page).find(link).Length() != 0 {
				t.Errorf("%s has no link to the seat, or has one for a stranger", page)
			}
		}
	})
}

func TestTheExpectedValueCanBeRevealedWithNoBets(t *testing.T) {
	room := openRoom(openCasino(t, web.Config{}).teacher(), "game=craps&rules=standard&amount=5")
	room.stage("reveal")
	room.board().wantText("+1244/495+0.4929", "Added up−0.0141", "No bets have been played")
}

func TestTheBoardIsSharedAndRedrawnTwiceASecond(t *testing.T) {
	inClass(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=roulette&amount=1000")
		desk := room.join(c.visitor())
		room.stage("play")
		poll := room.board().find("#board").AttrOr("hx-get", "")
		desk.play("number=3")
		time.Sleep(499 * time.Millisecond)
		c.visitor().get(poll, htmx...).wantStatus(http.StatusNoContent)
		time.Sleep(time.Millisecond)
		c.visitor().get(poll, htmx...).want("board-bets", "1")
	})
}

func TestAFullHall(t *testing.T) {
	c := openCasino(t, web.Config{MaxRate: 50})
	room := openRoom(c.teacher(), "game=roulette&amount=10")
	room.stage("play")
	room.join(c.visitor()).play("number=1")
	late := c.visitor()
	late.get("/healthz")
	late.get("/history")
	together(1999, func(int) {
		phone := c.visitor()
		phone.post("/join/"+room.code, "") // refused, but sets the cookie
		together(2, func(int) { phone.post("/join/"+room.code, "").wantStatus(http.StatusSeeOther) })
	})
	late.post("/join/"+room.code, "").wantRefusal("is full: it has 2,000 seats")
	names := map[string]bool{}
	for _, row := range room.teacher.get(room.path() + "/students.csv").rows() {
		names[row["player"]] = true
	}
	board := room.board().want("board-players", "2000").wantText("A sample of 60 of the 2,000 students")
	if lines := board.find(".faint polyline").Length(); len(names) != 2000 || lines != 60 {
		t.Errorf("%d different names and %d lines", len(names), lines)
	}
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
		if want := fmt.Sprintf("QR code for %s/join/%s", c.want, room.code); c.want == "" && got != "" || c.want != "" && got != want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestRemovingAStudentWhileTheClassPlaysLosesNoRound(t *testing.T) {
	inClass(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=roulette&amount=1000")
		room.stage("play")
		room.join(c.visitor()).play("number=1")
		together(9, func(i int) {
			if i == 0 {
				for range 10 {
					room.direct("students", "remove=0")
					room.direct("students", "restore=0")
				}
				return
			}
			desk := room.join(c.visitor())
			for range 30 {
				desk.play("number=2")
			}
		})
		room.wantTotals(9, 241)
		time.Sleep(time.Hour) // long enough for the room to leave memory
		room.wantTotals(9, 241)
	})
}

func TestTheTeacherChoosesAmongTheServersOwnAddresses(t *testing.T) {
	teacher := openCasino(t, web.Config{Addr: netip.MustParseAddrPort("10.1.2.3:80")}).teacher()
	teacher.post("/teach/address", "address=10.9.9.9").wantRefusal("does not have that address")
	if to := teacher.post("/teach/address", "address=10.1.2.3&back=//elsewhere.test").header.Get("Location"); to != "/teach" {
		t.Errorf("it leads to %q", to)
	}
}
