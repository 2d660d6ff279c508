package web_test

import (
	"database/sql"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/longrun-casino/casino/web"
)

// at returns this browser, with the same cookie jar, visiting another casino on the same host.
func (b *browser) at(c *casino) *browser {
	other := c.visitor()
	other.client.Jar = b.client.Jar
	return other
}

func TestTwoCasinosOnOneHostKeepTheirOwnCookies(t *testing.T) {
	first, second := openCasino(t, web.Config{}), openCasino(t, web.Config{})
	here := first.teacher()
	there := here.at(second)
	table := here.sit("roulette", "amount=77")
	there.get(second.teacherLink())
	there.sit("roulette", "amount=5")
	there.post("/history/forget", "").wantStatus(http.StatusSeeOther)
	table.reload().want("balance", "77")
	here.get("/teach").wantStatus(http.StatusOK)
	there.get("/teach").wantStatus(http.StatusForbidden)
}

func TestAnotherCasinoLeavesReleasedCookiesAlone(t *testing.T) {
	_, browsers := openFixture(t, "v1")
	for _, who := range []string{"player", "teacher"} {
		there := browsers[who].at(openCasino(t, web.Config{}))
		there.sit("slots", "amount=5")
		there.post("/history/forget", "").wantStatus(http.StatusSeeOther)
	}
	browsers["teacher"].get("/teach").wantStatus(http.StatusOK)
	browsers["teacher"].post("/history/forget", "")
	browsers["teacher"].post("/history/forget", "").wantStatus(http.StatusSeeOther)
	browsers["teacher"].get("/teach").wantStatus(http.StatusForbidden)

	browsers["player"].get("/")
	browsers["player"].setCookie("casino", "from a casino of the first release")
	continueSampleGames(browsers["player"])
}

func TestCookiesFromManyOtherCasinosAreTolerated(t *testing.T) {
	player := startProcess(t, serveCommand(t, t.TempDir())).visitor()
	for i := range 170 { // browsers keep about 180 for a host
		player.setCookie(fmt.Sprintf("casino_%010d", i), strings.Repeat("x", 1400))
	}
	player.sit("slots", "amount=5").reload().want("balance", "5")
}

func TestDeletingTheFolderStopsTheBets(t *testing.T) {
	unixOnly(t)
	synctest.Test(t, func(t *testing.T) {
		c := openCasino(t, web.Config{})
		table := c.visitor().sit("roulette", "amount=50")
		table.get("/healthz").wantStatus(http.StatusOK)
		check(t, os.RemoveAll(c.config.DataDir))
		time.Sleep(3 * time.Second)
		if !strings.Contains(c.log.String(), "deleted, moved or replaced") {
			t.Errorf("the log is %q", c.log.String())
		}
		table.do("play", "number=1").
			wantError(http.StatusServiceUnavailable, "data folder has been deleted").
			want("balance", "50")
		table.get("/healthz").wantStatus(http.StatusServiceUnavailable)
	})
}

func TestSettingTheClockBackKeepsRoundsInOrder(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		room := openRoom(c.teacher(), "game=roulette&amount=100")
		room.stage("play")
		student := room.join(c.visitor())
		for range 9 {
			student.play("number=33")
		}
		path := func() string { return room.board().find(".faint polyline").AttrOr("points", "") }
		before := path()
		c.stop()
		db := must(sql.Open("sqlite", filepath.Join(c.config.DataDir, "casino.db")))
		must(db.Exec(`UPDATE steps SET at = at - 1000000 * step`))
		check(c.tb, db.Close())
		c.start()
		if len(strings.Fields(before)) != 10 || path() != before {
			c.tb.Errorf("the path was %s\nand is %s", before, path())
		}
	})
}
