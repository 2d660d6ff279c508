package web_test

import (
	"database/sql"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/longrun-casino/casino/web"
)

// at is the same browser at another casino on the same host, which shares its cookies.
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
	carryOn(browsers["player"])
}

func TestABrowserThatHasMetManyCasinosGetsIn(t *testing.T) {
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
		table.do("play", "number=1").wantError(http.StatusServiceUnavailable, "data folder has been deleted").want("balance", "50")
		table.get("/healthz").wantStatus(http.StatusServiceUnavailable)
	})
}

func wantOutput(t *testing.T, status int, phrase string, args ...string) {
	t.Helper()
	command := casinoCommand(t, args...)
	if printed, _ := command.CombinedOutput(); command.ProcessState.ExitCode() != status || !strings.Contains(string(printed), phrase) {
		t.Fatalf("%v: %v: %s; want %q", args, command.ProcessState, printed, phrase)
	}
}

func TestABackupOfARunningServerRestoresOverACrash(t *testing.T) {
	dir, file := t.TempDir(), filepath.Join(t.TempDir(), "term.zip")
	server := startProcess(t, serveCommand(t, dir))
	table := server.visitor().sit("slots", "amount=50&seed=27295")
	table.play("stake=5")
	then := table.clone()
	wantOutput(t, 0, "Saved", "backup", file, "--data", dir)
	wantOutput(t, 1, "already exists", "backup", file, "--data", dir)
	wantOutput(t, 1, "no casino database", "backup", file+"2", "--data", t.TempDir())
	wantOutput(t, 1, "already using", "restore", file, "--data", dir)
	table.play("stake=10")
	server.kill() // which leaves a log that would undo a copy made by hand

	whole := must(os.ReadFile(file))
	for _, spoilt := range [][]byte{whole[:len(whole)/2], slices.Concat(whole[:200], []byte("junk"), whole[204:])} {
		check(t, os.WriteFile(file+".bad", spoilt, 0o600))
		wantOutput(t, 1, "othing has been changed", "restore", file+".bad", "--data", dir)
	}
	wantOutput(t, 0, "What was there before is in", "restore", file, "--data", dir)
	elsewhere := filepath.Join(t.TempDir(), "new")
	wantOutput(t, 0, "Restored", "restore", file, "--data", elsewhere)

	replaced := must(filepath.Glob(filepath.Join(dir, "replaced-*")))
	for folder, want := range map[string]string{dir: "145", elsewhere: "145", replaced[0]: "135"} {
		restored, player := startProcess(t, serveCommand(t, folder)), then.clone()
		player.origin = restored.visitor().origin
		rounds := player.get("/history.csv").rows()
		if rounds[len(rounds)-1]["balance"] != want || restored.teacherLink != server.teacherLink {
			t.Errorf("%s has %v", folder, rounds)
		}
	}
}

func TestAClockSetBackScramblesNoPath(t *testing.T) {
	inClass(t, func(c *casino) {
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
