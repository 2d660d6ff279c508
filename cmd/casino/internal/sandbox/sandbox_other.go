//go:build !linux && !darwin

package sandbox

import (
	"context"
	"fmt"
	"os/exec"
	"runtime"
)

// RunHelper does nothing on this system.
func RunHelper() {}

func available() error {
	return fmt.Errorf("this system (%s) has no way to keep a program away from your files", runtime.GOOS)
}

func platformCommand(ctx context.Context, policy Policy, args []string) *exec.Cmd {
	command := exec.CommandContext(ctx, args[0], args[1:]...)
	if !policy.Unconfined {
		command.Err = available()
	}
	return command
}

// Stop ends a started command, but not its children. It returns an error if the command was not running.
func Stop(command *exec.Cmd) error { return command.Process.Kill() }
