package games

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Label describes an input that accepts a short text of a person's own, such as a name.
type Label struct {
	Field   string // the name of the form field
	Name    string // the name of the input in error messages
	Longest int    // in characters
}

// Parse returns the text with single spaces between its words, and without marks that change the direction of writing.
// It may be empty. A text that is too long, or that has control characters, gets a [*Refusal].
func (l Label) Parse(text string) (string, error) {
	text = strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if r == '\ufeff' || r == '\u200b' || unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, text)), " ")
	if length := utf8.RuneCountInString(text); length > l.Longest {
		const reason = "The %s has %d characters, and the limit is %d. Shorten it."
		return "", Refuse(l.Field, reason, l.Name, length, l.Longest)
	}
	if strings.ContainsFunc(text, unicode.IsControl) {
		return "", Refuse(l.Field, "The %s has a control character in it. Type it again.", l.Name)
	}
	if Normalize(text) == "" {
		return "", nil
	}
	return text, nil
}
