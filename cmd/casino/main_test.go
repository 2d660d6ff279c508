package main

import (
	"errors"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"

	"github.com/longrun-casino/casino/cmd/casino/internal/sandbox"
)

// TestMain puts the real command on the tests' PATH.
func TestMain(m *testing.M) {
	sandbox.RunHelper()
	testscript.Main(m, map[string]func(){"casino": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/scripts",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits runs a command and checks its status, as in "exits 2 casino poker".
func exits(script *testscript.TestScript, _ bool, args []string) {
	exit, failed := errors.AsType[*exec.ExitError](script.Exec(args[1], args[2:]...))
	if !failed || strconv.Itoa(exit.ExitCode()) != args[0] {
		script.Fatalf("got %v, want exit status %s", exit, args[0])
	}
}

func TestEveryCommandHasAnExample(t *testing.T) {
	var check func(command *cobra.Command)
	check = func(command *cobra.Command) {
		if command.Example == "" {
			t.Errorf("%s has no example", command.CommandPath())
		}
		for _, subcommand := range command.Commands() {
			check(subcommand)
		}
	}
	check(newRootCommand())
}

func TestTheBrowserOpensOnlyAtADesktop(t *testing.T) {
	for _, c := range []struct {
		system, variable string
		want             bool
	}{
		{"windows", "", true},
		{"darwin", "", true},
		{"linux", "DISPLAY", true},
		{"linux", "WAYLAND_DISPLAY", true},
		{"linux", "", false},
		{"darwin", "SSH_CONNECTION", false},
		{"windows", "CI", false},
	} {
		environment := map[string]string{c.variable: "set"}
		if got := atDesktop(c.system, func(name string) string { return environment[name] }); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
