package marking

import (
	"context"
	"os/exec"
	"path/filepath"
	"strings"
)

// contained makes a command, and returns the function that ends it. Windows leaves its children running.
func contained(ctx context.Context, words ...string) (_ *exec.Cmd, stop func() error) {
	command := exec.CommandContext(ctx, words[0], words[1:]...)
	return command, func() error { return command.Process.Kill() }
}

func isExecutable(path string, _ uint32) bool { return strings.EqualFold(filepath.Ext(path), ".exe") }
