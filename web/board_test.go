package web_test

import (
	"math"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/longrun-casino/casino/web"
)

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
