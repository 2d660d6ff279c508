package web_test

import (
	"bytes"
	"database/sql"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/longrun-casino/casino/web"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func unixOnly(t *testing.T) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix signals, limits or permissions")
	}
}

func TestPlayersResumeFromCookiesWhenTheDatabaseIsDeleted(t *testing.T) {
	c := openCasino(t, web.Config{})
	table := c.visitor().sit("craps", "amount=100&seed=107")
	table.play("stake=10")
	table.play("stake=5")
	c.stop()
	check(t, os.Remove(filepath.Join(c.config.DataDir, "casino.db")))
	c.start()
	table.reload().want("balance", "85", "point", "9")
	table.play("").want("outcome", "3 2")
	table.play("").want("outcome", "6 1", "balance", "85")
}

// A limit on the size of files stands in for a full disk.
func TestAFullDiskRefusesTheBetAndChangesNothing(t *testing.T) {
	unixOnly(t)
	dir := t.TempDir()
	limited := func(blocks string) *exec.Cmd {
		return exec.Command(
			"sh",
			append(
				[]string{"-c", `ulimit -f "$0" && exec "$@"`, blocks},
				serveCommand(t, dir, "--max-rate", "0").Args...)...)
	}
	server := startProcess(t, limited("400"))
	table := server.visitor().sit("roulette", "amount=1000")
	var saved, refused reply
	for refused = table.play("number=5"); refused.status == http.StatusOK && table.step < 500; {
		saved, refused = refused, table.do("play", "number=5")
	}
	refused.wantError(http.StatusServiceUnavailable, "disk may be full").want("balance", saved.mustValue("balance"))
	server.kill()
	if printed, _ := limited("0").CombinedOutput(); !strings.Contains(string(printed), "disk is not full") {
		t.Errorf("starting on a full disk prints %s", printed)
	}

	table.origin = startProcess(t, serveCommand(t, dir)).visitor().origin
	if table.reload().want("balance", saved.mustValue("balance")).step() != saved.step() {
		t.Error("the refused bet took a step")
	}
	table.play("number=5")
}

func TestADamagedFolderStopsTheStartAndIsLeftAlone(t *testing.T) {
	overwrite := func(change func([]byte) []byte) func(string) error {
		return func(path string) error { return os.WriteFile(path, change(must(os.ReadFile(path))), 0o600) }
	}
	execute := func(statement string) func(string) error {
		return func(path string) error {
			db := must(sql.Open("sqlite", path))
			must(db.Exec(statement))
			return db.Close()
		}
	}
	for name, c := range map[string]struct {
		file    string
		damage  func(path string) error
		message string
	}{
		"not a database": {"casino.db", overwrite(func([]byte) []byte { return bytes.Repeat([]byte("junk"), 999) }), "is damaged"},
		"cut short":      {"casino.db", overwrite(func(db []byte) []byte { return db[:len(db)/2] }), "casino.db-wal"},
		"emptied": {"casino.db", func(path string) error {
			return errors.Join(os.Rename(path, path+"-wal"), os.WriteFile(path, nil, 0o600))
		}, "is damaged"},
		"a bad page":  {"casino.db", overwrite(func(db []byte) []byte { clear(db[4096:4200]); return db }), "is damaged"},
		"foreign":     {"casino.db", execute("PRAGMA application_id = 5"), "not a casino database"},
		"newer":       {"casino.db", execute("PRAGMA user_version = 99"), "newer version"},
		"empty key":   {"cookie.key", overwrite(func([]byte) []byte { return nil }), "is damaged"},
		"altered key": {"teacher.key", overwrite(func(key []byte) []byte { copy(key[20:], "0123456789"); return key }), "is damaged"},
		"newer key":   {"cookie.key", overwrite(func([]byte) []byte { return []byte("casino-key 2 ?") }), "newer version"},
	} {
		t.Run(name, func(t *testing.T) {
			config := web.Config{DataDir: t.TempDir()}
			path := filepath.Join(config.DataDir, c.file)
			check(t, must(web.Open(t.Context(), config)).Close())
			check(t, c.damage(path))
			damaged := must(os.ReadFile(path))
			if _, err := web.Open(
				t.Context(),
				config,
			); err == nil || !strings.Contains(err.Error(), c.message) ||
				!strings.Contains(err.Error(), path) {
				t.Errorf("got %v, want the path and %q", err, c.message)
			}
			if !bytes.Equal(must(os.ReadFile(path)), damaged) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestAServerThatCannotStartSaysWhatToDo(t *testing.T) {
	dir := t.TempDir()
	running := startProcess(t, serveCommand(t, dir))
	for message, command := range map[string]*exec.Cmd{
		"already using the data folder": serveCommand(t, dir),
		"choose another port":           serveCommand(t, t.TempDir(), "--addr", strings.TrimPrefix(running.origin, "http://")),
		"that you can write to":         serveCommand(t, filepath.Join(dir, "cookie.key", "folder")),
	} {
		if printed, _ := command.CombinedOutput(); command.ProcessState.ExitCode() != 1 ||
			!strings.Contains(string(printed), message) {
			t.Errorf("%v: %s; want %q", command.ProcessState, printed, message)
		}
	}
}

func TestStopSignalsLeaveOnlyCompleteOwnerOnlyFiles(t *testing.T) {
	unixOnly(t)
	for _, stop := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(stop) { // as under nohup, which the server would inherit
			t.Run(stop.String(), func(t *testing.T) { wantCleanStop(t, stop) })
		}
	}
}

func wantCleanStop(t *testing.T, stop os.Signal) {
	dir := filepath.Join(t.TempDir(), "data #1 100% é?")
	server := startProcess(t, serveCommand(t, dir))
	server.visitor().sit("slots", "amount=5")
	check(t, server.command.Process.Signal(stop))
	check(t, server.command.Wait())
	var names []string
	for _, file := range must(os.ReadDir(dir)) {
		names = append(names, file.Name()+" "+must(file.Info()).Mode().String())
	}
	const want = "casino.db -rw-------, casino.lock -rw-------, cookie.key -rw-------, teacher.key -rw-------"
	if got := strings.Join(names, ", "); got != want {
		t.Errorf("the folder holds %s", got)
	}
}
