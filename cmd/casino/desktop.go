package main

import (
	"fmt"
	"os"
	"runtime"

	"github.com/inconshreveable/mousetrap"
)

// openBrowserFromDesktop opens the site for whoever started the bare command
// at a desktop, as a double click does. Any argument turns it off.
func openBrowserFromDesktop(url func() string) {
	if len(os.Args) > 1 || !atDesktop(runtime.GOOS, os.Getenv) {
		return
	}
	go func() { _ = openBrowser(url()) }() // the address is on the screen either way
}

func atDesktop(system string, getenv func(string) string) bool {
	switch {
	case getenv("CI") != "" || getenv("SSH_CONNECTION") != "":
		return false
	case system == "windows" || system == "darwin":
		return true
	}
	return getenv("DISPLAY") != "" || getenv("WAYLAND_DISPLAY") != ""
}

// holdWindowOpen gives time to read an error in the window that a double click
// opens on Windows, which closes with the program.
func holdWindowOpen() {
	if mousetrap.StartedByExplorer() {
		fmt.Fprintln(os.Stderr, "Press Enter to close this window.")
		_, _ = fmt.Scanln()
	}
}
