package main

import (
	"errors"
	"os/exec"
	"syscall"
)

// openBrowser starts the desktop's browser in a session of its own. As an ordinary child it would get the Ctrl-C that
// is meant for the server, and close with all its other tabs.
func openBrowser(url string) error {
	for _, opener := range []string{"xdg-open", "x-www-browser", "wslview"} {
		command := exec.Command(opener, url)
		command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
		if err := command.Run(); !errors.Is(err, exec.ErrNotFound) {
			return err
		}
	}
	return exec.ErrNotFound
}
