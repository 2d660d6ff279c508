//go:build unix

package marking

import (
	"context"
	"os/exec"
	"syscall"
)

// contained makes a command with a process group of its own, and returns the function that ends all of that group.
func contained(ctx context.Context, words ...string) (_ *exec.Cmd, stop func() error) {
	// No core file, no file over 64 MB, and 4 GB of memory. A shell that lacks a limit goes on without it.
	const limited = `{ ulimit -c 0; ulimit -f 131072; ulimit -d 4194304; } 2>/dev/null; exec "$@"`
	command := exec.CommandContext(ctx, "/bin/sh", append([]string{"-c", limited, "sh"}, words...)...)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return command, func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}

func isExecutable(_ string, mode uint32) bool { return mode&0o111 != 0 }
