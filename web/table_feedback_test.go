package web_test

import (
	"fmt"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/longrun-casino/casino/games/slots"
	"github.com/longrun-casino/casino/web"
)

func TestADifferentBetForAPastStepIsReportedAsUnplayed(t *testing.T) {
	c := openCasino(t, web.Config{})
	room := openRoom(c.teacher(), "game=slots&amount=50")
	room.stage("play")
	for _, table := range []*tab{c.visitor().sit("slots", "amount=50"), room.join(c.visitor())} {
		table.play("stake=5")
		notice := func(r reply) string {
			return r.wantStatus(http.StatusOK).want("error", absent).find(`[data-testid="unplayed"]`).Text()
		}
		if got := notice(table.post(table.path+"/play", "stake=5&step=1", htmx...)); got != "" {
			t.Errorf("a repeat is told %q", got)
		}
		late := table.post(table.path+"/play", "stake=6&step=1", htmx...)
		if !strings.Contains(notice(late), "played nothing") || late.find(".fresh").Length() > 0 {
			t.Errorf("another bet is told %q", late.text())
		}
		table.post(table.path+"/play", "stake=6&step=1").wantStatus(http.StatusSeeOther)
		if first, second := notice(table.reload()), notice(table.reload()); first == "" || second != "" {
			t.Errorf("a plain form is told %q, then %q", first, second)
		}
	}
}

func TestARefusedSeatShowsTheChosenRules(t *testing.T) {
	table := openCasino(t, web.Config{}).visitor().open("/craps")
	for _, headers := range [][]string{nil, htmx} {
		table.post("/craps/sit", table.form("amount=0&rules=standard"), headers...).
			wantRefusal("too low").
			wantRow("House edge", "1.41%").
			wantRow("Standard rules")
	}
	table.do("sit", "amount=5&rules=standard")
	table.do("leave", "")
	table.do("sit", "amount=0&rules=standard").wantRefusal("too low").want("farewell", "5")
}

// Seed 7 rolls 4+4, 6+2 and 6+4.
func TestAStakeTypedDuringAGameIsKeptForTheNext(t *testing.T) {
	table := openCasino(t, web.Config{}).visitor().sit("craps", "amount=100&seed=7")
	table.play("stake=50")
	table.play("stake=1").want("balance", "150")
	if got := table.reload().find("#stake").AttrOr("value", ""); got != "1" {
		t.Errorf("the stake on offer is %s", got)
	}
}

func TestFullPagesAutofocusOneControl(t *testing.T) {
	table := openCasino(t, web.Config{}).visitor().sit("slots", "amount=5")
	wantFocus := func(page reply, selector string) {
		t.Helper()
		if focused := page.find("[autofocus]"); focused.Length() != 1 || !focused.Is(selector) {
			t.Errorf("%d elements ask for the focus, want %s alone", focused.Length(), selector)
		}
	}
	wantFocus(table.reload(), "#play")
	wantFocus(table.post("/slots/play", table.form("stake=9")), "#play")
	table.do("switch", "to=bell")
	wantFocus(table.reload(), "#play")
	table.do("leave", "")
	wantFocus(table.reload(), ".sit")
	wantFocus(table.post("/slots/sit", table.form("amount=0")), "[name=amount]")
}

func TestIdleReelsNeverShowAWinningLine(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	for _, machine := range slots.Machines() {
		var stops slots.Stops
		reels := player.get("/slots?rules=" + machine.Name()).find(".reel use")
		for reel := range stops {
			stops[reel] = must(strconv.Atoi(reels.Eq(reel).AttrOr("y", ""))) / -56
		}
		if machine.Match(stops) >= 0 {
			t.Errorf("%s rests on %v", machine.Name(), machine.Faces(stops))
		}
	}
}

func TestTheHistoryIncludesTheLeavingFee(t *testing.T) {
	table := openCasino(t, web.Config{}).visitor().sit("roulette", "amount=1&seed=38")
	table.play("number=1").want("farewell", "-1")
	table.do("sit", "amount=3&seed=2075")
	table.play("number=9")
	table.play("number=12")
	table.do("leave", "").want("farewell", "17")
	table.get("/history").
		wantRow("Roulette Classic", "", "Fee for leaving", "−1", "−1").
		wantRow("Roulette Classic", "", "Fee for leaving", "−1", "17").
		wantText(time.Now().Format("MST"))
	var got []string
	for _, round := range table.get("/history.csv").rows() {
		got = append(got, round["balance"]+" "+round["fee"]+" "+round["balance_after_fee"])
	}
	if want := []string{"0 1 -1", "3 0 3", "18 1 17"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// In the fixture's craps room, one student has 25 still in play and another has 7 on a first game.
func TestTheTeacherSeesOpenCrapsGames(t *testing.T) {
	_, browsers := openFixture(t, "v1-full")
	room := room{browsers["teacher"], "RRWHX"}
	if board := room.board().
		wantText("2 games not finished, with 32 tokens at stake"); strings.Contains(
		board.text(),
		"did not play",
	) {
		t.Errorf("the board says %s", board.text())
	}
	room.teacher.get(room.path()).wantText("25 still in play", "7 still in play")
	if riding := sum(t, room.teacher.get(room.path()+"/students.csv").rows(), "riding"); riding != 32 {
		t.Errorf("the export has %d riding", riding)
	}
	room.stage("closed")
	browsers["unseeded"].get("/room/RRWHX").wantText("the dice were rolled for you")
}

func TestWithNoCapTheBoardCountsWhoHasPlayed(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=slots&amount=1")
		room.stage("play")
		room.join(c.visitor())
		room.join(c.visitor()).play("stake=1&times=1000") // and so runs out
		room.board().wantText("1 of 2 have played")
	})
}

// Seed 7 first spins 00 on the American wheel. On one token on red, μ is −2/38, and σ is
// the square root of 1 − μ².
func TestManyRoundsShowTheirMeanAndDeviationBesideTheTheory(t *testing.T) {
	c := openCasino(t, web.Config{})
	table := c.visitor().sit("roulette", "rules=american&amount=100&seed=7")
	table.play(bet("black:9"))
	series := table.play(bet("red") + "&times=100")
	mean := float64(must(strconv.Atoi(series.mustValue("balance")))-91) / 100
	deviation := math.Sqrt((1 - mean*mean) * 100 / 99) // every round gains or loses exactly 1
	c.restart()
	for _, page := range []reply{series, table.reload()} {
		page.wantRow("Mean", strings.Replace(fmt.Sprintf("%+.3f", mean), "-", "−", 1), "μ = −0.053").
			wantRow("Standard deviation", fmt.Sprintf("%.3f", deviation), "σ = 0.999")
	}

	room := openRoom(c.teacher(), "game=slots&amount=500")
	room.stage("play")
	for name, page := range map[string]reply{
		"one round":     table.play(bet("red")),
		"craps layout":  table.sit("craps", "rules=casino&amount=500").play(bet("field") + "&times=10"),
		"before Reveal": room.join(c.visitor()).play("stake=1&times=10"),
	} {
		if strings.Contains(page.text(), "σ") {
			t.Errorf("%s: the theory is shown", name)
		}
	}
}
