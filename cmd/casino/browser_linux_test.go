package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// The terminal sends Ctrl-C to every process in the server's process group.
func TestTheBrowserIsOutsideTheServersProcessGroup(t *testing.T) {
	folder := t.TempDir()
	opener := "#!/bin/sh\nread -r stat </proc/$$/stat\necho \"$stat\" >\"$1\"\n"
	if err := os.WriteFile(filepath.Join(folder, "xdg-open"), []byte(opener), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
	report := filepath.Join(folder, "stat")
	if err := openBrowser(report); err != nil {
		t.Fatal(err)
	}
	stat, _ := os.ReadFile(report)
	if group := strings.Fields(string(stat))[4]; group == strconv.Itoa(syscall.Getpgrp()) {
		t.Errorf("the browser shares the process group %s", group)
	}
}
