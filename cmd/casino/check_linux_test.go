package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestCtrlCPrintsTheMarksThatAreDoneAndNohupIsHonoured(t *testing.T) {
	class, scratch := t.TempDir(), t.TempDir()
	for name, text := range map[string]string{"a.pdf": "", "b": "#!/bin/sh\necho >started\nsleep 60\n"} {
		if err := os.WriteFile(filepath.Join(class, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var printed bytes.Buffer
	command := exec.Command("nohup", "casino", "check", "dice", "--timeout", "60", class)
	command.Env = append(os.Environ(), "TMPDIR="+scratch)
	command.Stdout, command.Stderr = &printed, &printed
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	for range 3000 {
		if started, _ := filepath.Glob(filepath.Join(scratch, "*", "*", "run", "started")); started != nil {
			break
		}
		time.Sleep(10 * time.Millisecond)
	}
	_ = command.Process.Signal(syscall.SIGHUP)
	time.Sleep(200 * time.Millisecond)
	if running, _ := os.ReadDir(scratch); len(running) == 0 {
		t.Error("closing the terminal stopped it, in spite of nohup")
	}
	_ = command.Process.Signal(os.Interrupt)
	_ = command.Wait()

	left, _ := os.ReadDir(scratch)
	text := printed.String()
	if !strings.Contains(text, "only a.pdf") || !strings.Contains(text, "stopped after marking 1 of 2") ||
		len(left) > 0 {
		t.Errorf("it printed %q, and left %v", text, left)
	}
}
