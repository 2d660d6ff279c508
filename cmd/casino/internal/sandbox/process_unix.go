//go:build linux || darwin

package sandbox

import (
	"os/exec"
	"syscall"
)

// Stop ends a started command and every process in its group. It returns an error if none was running.
func Stop(command *exec.Cmd) error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }

// maxFileBytes is the largest file that a program may write.
const maxFileBytes = 64 << 20
