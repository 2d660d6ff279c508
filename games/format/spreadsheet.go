package format

import (
	"strings"
	"unicode"

	"github.com/longrun-casino/casino/games"
)

// TextCell returns a CSV cell for a text that a person typed. It adds an apostrophe to one that a spreadsheet would
// otherwise run as a formula. A dash alone is none, and is how Moodle writes "no grade".
func TextCell(text string) string {
	if text != "-" && strings.IndexAny(games.Normalize(text), "=+-@") == 0 {
		return "'" + text
	}
	return text
}

// CSVPrefix returns what a CSV file that holds some texts must begin with. Excel reads a file as UTF-8 only if it has
// a byte-order mark, and plain ASCII needs none.
func CSVPrefix(texts ...string) string {
	if strings.ContainsFunc(strings.Join(texts, ""), func(r rune) bool { return r > unicode.MaxASCII }) {
		return "\ufeff"
	}
	return ""
}
