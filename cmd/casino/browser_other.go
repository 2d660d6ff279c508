//go:build !linux

package main

import (
	"io"

	"github.com/cli/browser"
)

// openBrowser asks the system to open an address. On macOS and Windows the browser is not a child of this process.
func openBrowser(url string) error {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	return browser.OpenURL(url)
}
