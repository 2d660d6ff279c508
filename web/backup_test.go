package web_test

import (
	"bytes"
	"database/sql"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/longrun-casino/casino/web"
)

func wantOutput(t *testing.T, status int, phrase string, args ...string) {
	t.Helper()
	command := casinoCommand(t, args...)
	printed, _ := command.CombinedOutput()
	if command.ProcessState.ExitCode() != status || !strings.Contains(string(printed), phrase) {
		t.Fatalf("%v: %v: %s; want %q", args, command.ProcessState, printed, phrase)
	}
}

func TestBackupOfARunningServerRestoresAfterACrash(t *testing.T) {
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
	server.kill() // leaves a write-ahead log, which the restore must not replay

	whole := must(os.ReadFile(file))
	for _, corrupt := range [][]byte{whole[:len(whole)/2], slices.Concat(whole[:200], []byte("junk"), whole[204:])} {
		check(t, os.WriteFile(file+".bad", corrupt, 0o600))
		wantOutput(t, 1, "othing has been changed", "restore", file+".bad", "--data", dir)
	}
	wantOutput(t, 0, "What was there before is in "+filepath.Dir(file), "restore", file, "--data", dir)
	elsewhere, undone := filepath.Join(t.TempDir(), "new"), t.TempDir()
	wantOutput(t, 0, "Restored", "restore", file, "--data", elsewhere)
	replaced := must(filepath.Glob(filepath.Join(filepath.Dir(file), "casino-replaced-*.zip")))
	wantOutput(t, 0, "Restored", "restore", replaced[0], "--data", undone)

	keyOnly, savedKey := t.TempDir(), filepath.Join(t.TempDir(), "key.zip")
	check(t, os.WriteFile(filepath.Join(keyOnly, "cookie.key"), must(os.ReadFile("testdata/v1/cookie.key")), 0o600))
	wantOutput(
		t,
		0,
		"What was there before is in "+savedKey,
		"restore",
		file,
		"--data",
		keyOnly,
		"--save-current",
		savedKey,
	)

	for folder, want := range map[string]string{dir: "145", elsewhere: "145", undone: "135"} {
		restored, player := startProcess(t, serveCommand(t, folder)), then.clone()
		player.origin = restored.visitor().origin
		rounds := player.get("/history.csv").rows()
		if rounds[len(rounds)-1]["balance"] != want || restored.teacherLink != server.teacherLink {
			t.Errorf("%s has %v", folder, rounds)
		}
	}
}

func TestReplacingTheLinkSignsOutEveryOtherBrowser(t *testing.T) {
	c := openCasino(t, web.Config{})
	teacher, intruder, oldLink := c.teacher(), c.teacher(), c.teacherLink()
	secondClick := teacher.clone()
	teacher.post("/teach/replace-link", "").wantStatus(http.StatusSeeOther)
	newLink := c.teacherLink()
	secondClick.post("/teach/replace-link", "").wantStatus(http.StatusSeeOther)
	intruder.post("/teach/replace-link", "").wantStatus(http.StatusForbidden)
	for range 2 {
		teacher.get("/teach?new-link").wantText(newLink)
		secondClick.get("/teach").wantStatus(http.StatusOK)
		intruder.get("/teach").wantStatus(http.StatusForbidden)
		intruder.get(oldLink).wantStatus(http.StatusForbidden)
		c.restart()
	}
}

func TestARestoreBringsBackNoRevokedLinkAndNoForgottenPlayer(t *testing.T) {
	for name, damage := range map[string]func(dir string) error{
		"nothing else happens":    func(string) error { return nil },
		"the key is deleted":      func(dir string) error { return os.Remove(filepath.Join(dir, "teacher.key")) },
		"the database is lost":    func(dir string) error { return os.Remove(filepath.Join(dir, "casino.db")) },
		"the database is damaged": func(dir string) error { return os.WriteFile(filepath.Join(dir, "casino.db"), []byte("junk"), 0o600) },
	} {
		t.Run(name, func(t *testing.T) {
			c, file := openCasino(t, web.Config{}), filepath.Join(t.TempDir(), "term.zip")
			dir, revoked := c.config.DataDir, c.teacherLink()
			leaver, stayer := playMarked(c, 7001), playMarked(c, 7002)
			oldCookie := leaver.clone()
			check(t, web.Backup(t.Context(), dir, file))
			leaver.post("/history/forget", "").wantStatus(http.StatusSeeOther)
			c.teacher().post("/teach/replace-link", "").wantStatus(http.StatusSeeOther)
			current := c.teacherLink()
			c.stop()
			check(t, damage(dir))

			must(web.Restore(t.Context(), dir, file, ""))
			wantMarks(t, dir, map[int]bool{7001: false, 7002: true})
			c.start()
			c.visitor().get(revoked).wantStatus(http.StatusForbidden)
			if kept := c.teacherLink() == current; kept == (name == "the key is deleted") {
				t.Errorf("the link was %s and is %s", current, c.teacherLink())
			}
			oldCookie.get("/roulette").want("balance", absent)
			if len(oldCookie.get("/history.csv").rows()) != 0 || len(stayer.get("/history.csv").rows()) == 0 {
				t.Error("the wrong player has a history")
			}
		})
	}
}

// largeFolder returns a data folder whose database takes long enough to copy that a test can interrupt it.
func largeFolder(t *testing.T) string {
	t.Helper()
	c := openCasino(t, web.Config{})
	c.stop()
	db := must(sql.Open("sqlite", filepath.Join(c.config.DataDir, "casino.db")))
	must(db.Exec(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 30000)
		INSERT INTO steps (place, player, step, at, state) SELECT 'slots', x'00', i, 0, randomblob(900) FROM n`))
	check(t, db.Close())
	return c.config.DataDir
}

func namesIn(folders ...string) (names []string) {
	for _, folder := range folders {
		names = append(names, must(filepath.Glob(filepath.Join(folder, "*")))...)
	}
	return slices.DeleteFunc(
		names,
		func(name string) bool { return strings.HasSuffix(name, "-shm") || strings.HasSuffix(name, "-wal") },
	)
}

func TestAnInterruptedOrFailedBackupOrRestoreLeavesNothing(t *testing.T) {
	unixOnly(t)
	dir, outside := largeFolder(t), t.TempDir()
	file := filepath.Join(outside, "term.zip")
	check(t, web.Backup(t.Context(), dir, file))
	before := namesIn(dir, outside)

	for _, args := range [][]string{{"backup", file + "2"}, {"restore", file}} {
		var printed bytes.Buffer
		command := casinoCommand(t, append(args, "--data", dir)...)
		command.Stderr = &printed
		check(t, command.Start())
		for wait := 0; wait < 10_000 && slices.Equal(namesIn(dir, outside), before); wait++ {
			time.Sleep(time.Millisecond)
		}
		check(t, command.Process.Signal(os.Interrupt))
		_ = command.Wait()
		if after := namesIn(
			dir,
			outside,
		); !slices.Equal(after, before) ||
			!strings.Contains(printed.String(), "stopped") {
			t.Errorf("Ctrl-C during %s printed %q and left %v", args[0], &printed, after)
		}
	}

	// A limit on the size of files stands in for a full disk.
	limited := append(
		[]string{"-c", `ulimit -f 400 && exec "$@"`, "sh"},
		casinoCommand(t, "restore", file, "--data", dir).Args...)
	printed, _ := exec.Command("sh", limited...).CombinedOutput()
	if text := string(printed); !strings.Contains(text, "file too large") || !strings.Contains(text, "free space") ||
		strings.Contains(text, "damaged") || !slices.Equal(namesIn(dir, outside), before) {
		t.Errorf("a restore with no room printed %q and left %v", text, namesIn(dir, outside))
	}
}
