package games

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// A Range describes an input that accepts the whole numbers from Min to Max, inclusive.
type Range struct {
	Field    string // the name of the form field or flag
	Name     string // the name of the input in error messages
	Min, Max int
}

// Check returns a [*Refusal] when n lies outside the range.
func (r Range) Check(n int) error {
	switch {
	case n < r.Min:
		return r.refuse(humanize.Comma(int64(n)) + " is too low")
	case n > r.Max:
		return r.refuse(humanize.Comma(int64(n)) + " is too high")
	}
	return nil
}

// CheckStake returns a [*Refusal] when the stake lies outside the range or is more than the balance.
func (r Range) CheckStake(stake, balance int) error {
	if err := r.Check(stake); err != nil || stake <= balance {
		return err
	}
	if balance < r.Min {
		return Refuse(r.Field, "You have no tokens left to bet.")
	}
	r.Max = balance
	return r.refuse(humanize.Comma(int64(stake)) + " is more than your balance")
}

var (
	groupedDigits    = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}((,\d{3})+|( \d{3})+)$`)
	decimalDigits    = regexp.MustCompile(`^[+-]?[\d, ]*\.[\d.,]*$`)
	misgroupedDigits = regexp.MustCompile(`^[+-]?\d[\d, ]*$`)
	plainDigits      = regexp.MustCompile(`^[+-]?\d+$`)
)

// Parse reads a number as people type it: "+5", "007", "1,000", "1 000" and
// full-width digits are all accepted. Anything else, and any number outside
// the range, gets a [*Refusal] that names the cause and the range.
func (r Range) Parse(text string) (int, error) {
	if n, err := strconv.Atoi(text); err == nil {
		return n, r.Check(n)
	}
	clean := Normalize(text)
	if groupedDigits.MatchString(clean) {
		clean = strings.NewReplacer(",", "", " ", "").Replace(clean)
	}
	if n, err := strconv.Atoi(clean); err == nil {
		return n, r.Check(n)
	}
	switch typed := Quote(text); {
	case clean == "":
		return 0, r.refuse("Nothing was entered")
	case plainDigits.MatchString(clean) && clean[0] == '-':
		return 0, r.refuse(typed + " is too low")
	case plainDigits.MatchString(clean):
		return 0, r.refuse(typed + " is too high")
	case decimalDigits.MatchString(clean):
		return 0, r.refuse(typed + " has a decimal point")
	case misgroupedDigits.MatchString(clean):
		return 0, r.refuse(typed + " has a comma or space that does not mark thousands")
	default:
		return 0, r.refuse(typed + " is not a number written in digits")
	}
}

func (r Range) refuse(cause string) error {
	return Refuse(r.Field, "%s. The %s must be a whole number from %s to %s.",
		cause, r.Name, humanize.Comma(int64(r.Min)), humanize.Comma(int64(r.Max)))
}

// A Choice describes an input that accepts one of a list of names. The options must be in lower case.
type Choice struct {
	Field   string // the name of the form field or flag
	Name    string // the name of the input in error messages
	Options []string
}

// Parse returns the option that text names, in any letter case, or a
// [*Refusal] that lists the options.
func (c Choice) Parse(text string) (string, error) {
	clean := Normalize(text)
	if slices.Contains(c.Options, clean) {
		return clean, nil
	}
	options := english.WordSeries(c.Options, "or")
	if clean == "" {
		return "", Refuse(c.Field, "No %s was given. Choose %s.", c.Name, options)
	}
	return "", Refuse(c.Field, "Unknown %s %s. Choose %s.", c.Name, Quote(text), options)
}

// Normalize returns typed text in its clean form: lower case, with ASCII in
// place of full-width characters, and without invisible marks or outer spaces.
func Normalize(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r < unicode.MaxASCII:
		case unicode.Is(unicode.Cf, r): // byte-order, direction and zero-width marks
			return -1
		case r == '−', r == '–':
			return '-'
		case '！' <= r && r <= '～':
			r += '!' - '！'
		}
		return unicode.ToLower(r)
	}, text))
}

// Quote makes typed text short and safe to repeat in a message.
func Quote(text string) string {
	const longest = 24
	runes := []rune(strings.TrimSpace(text))
	if len(runes) > longest {
		runes = append(runes[:longest], []rune("...")...)
	}
	return strconv.Quote(string(runes))
}

// TextOr returns the text of an optional field, or a fallback if it was not sent.
func TextOr(field *string, fallback string) string {
	if field == nil {
		return fallback
	}
	return *field
}
