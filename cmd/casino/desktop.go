package main

import (
	"fmt"
	"os"
	"runtime"

	"github.com/inconshreveable/mousetrap"
)

// openBrowserFromDesktop opens the site in a browser if casino was started on a desktop with no arguments, as it is by
// a double click.
func openBrowserFromDesktop(url func() string) {
	if len(os.Args) > 1 || !atDesktop(runtime.GOOS, os.Getenv) {
		return
	}
	go func() { _ = openBrowser(url()) }() // if this fails, the address is still on the screen
}

// atDesktop guesses from the operating system and the environment whether the user has a graphical desktop.
func atDesktop(system string, getenv func(string) string) bool {
	switch {
	case getenv("CI") != "" || getenv("SSH_CONNECTION") != "":
		return false
	case system == "windows" || system == "darwin":
		return true
	}
	return getenv("DISPLAY") != "" || getenv("WAYLAND_DISPLAY") != ""
}

// holdWindowOpen waits for Enter if casino was started by a double click on Windows. Otherwise the window would close
// before the user could read the error.
func holdWindowOpen() {
	if mousetrap.StartedByExplorer() {
		fmt.Fprintln(os.Stderr, "Press Enter to close this window.")
		_, _ = fmt.Scanln()
	}
}
