// Package sandbox runs a program that is not trusted. The program can read only the system's own folders and the paths
// that it is given, and can write only to one folder. It cannot use the network, signal another process, or leave a
// process running.
//
// Linux uses Landlock and seccomp, and macOS uses sandbox-exec. Other systems can only run programs unconfined.
package sandbox

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A Policy says what a program may touch.
type Policy struct {
	Read []string // files and folders, besides the system's own
	Work string   // the program's working folder, and the only place where it may write
	// StartsPrograms is set for a compiler or a script. On macOS nothing else may start a process, because there is no
	// way there to keep a child from outliving its parent.
	StartsPrograms bool
	// Unconfined turns all confinement off. The limits on memory and file size still apply.
	Unconfined bool
}

// Command prepares a program to run under a policy. args[0] must be a path. Cancelling ctx ends the program, and
// [Stop] ends whatever it left running.
func Command(ctx context.Context, policy Policy, args ...string) *exec.Cmd {
	command := platformCommand(ctx, policy, args)
	command.Dir, command.Env = policy.Work, environment(policy)
	command.Cancel = func() error { return Stop(command) }
	return command
}

// environment keeps the teacher's variables, which may hold secrets, from a confined program. The paths are relative so
// that the environment is the same on every run.
func environment(policy Policy) []string {
	variables := []string{"HOME=.", "TMPDIR=.", "LC_ALL=C"}
	if policy.Unconfined {
		return append(os.Environ(), variables...)
	}
	for _, name := range []string{"PATH", "SDKROOT", "DEVELOPER_DIR"} {
		if value, set := os.LookupEnv(name); set {
			variables = append(variables, name+"="+value)
		}
	}
	return variables
}

// Check returns nil if programs can be confined on this computer. Otherwise its error says why they cannot.
func Check(ctx context.Context) error {
	if err := available(); err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "casino-check-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	printed, err := Command(ctx, Policy{Work: folder}, "/bin/sh", "-c", "exit 0").CombinedOutput()
	if err != nil {
		return fmt.Errorf("a trial run failed (%w: %s)", err, strings.TrimSpace(string(printed)))
	}
	return nil
}

// InstallationFolders lists the folders in which a compiler that is installed under a prefix, such as /usr, keeps its
// programs, libraries and headers.
func InstallationFolders(prefix string) []string {
	folders, _ := filepath.Glob(filepath.Join(prefix, "*-linux-*")) // such as x86_64-linux-gnu
	for _, name := range []string{"bin", "include", "lib", "lib32", "lib64", "libexec"} {
		folders = append(folders, filepath.Join(prefix, name))
	}
	return folders
}
