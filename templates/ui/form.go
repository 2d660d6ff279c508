package ui

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
)

// A Form is the state in which a form is shown.
type Form struct {
	Typed   url.Values     // the raw text of the fields, which is used only to fill them in again
	Refusal *games.Refusal // why the form was refused, or nil
}

// Value returns what was typed in a field, or a fallback if the field was not sent.
func Value(f Form, field, fallback string) string {
	if f.Typed.Has(field) {
		return f.Typed.Get(field)
	}
	return fallback
}

// An Option is one choice in a group of radio buttons or a select element.
type Option struct{ Value, Label string }

// Numbered makes an option of each number from 1 to last. Its label is the number, after a prefix.
func Numbered(prefix string, last int) (options []Option) {
	for n := 1; n <= last; n++ {
		options = append(options, Option{strconv.Itoa(n), prefix + strconv.Itoa(n)})
	}
	return options
}

// RuleOptions returns an option for each rule set. It adds the current one at the end if a visitor designed it.
func RuleOptions(ruleSets []catalog.RuleSet, current catalog.RuleSet) (options []Option) {
	for _, rules := range ruleSets {
		options = append(options, Option{rules.Name, rules.Title})
	}
	if current.Designed {
		options = append(options, Option{current.Link, current.Title})
	}
	return options
}

// Choice returns the field's value if that is one of the options, and otherwise the fallback. A group of radio buttons
// therefore always has a selection.
func Choice(f Form, field string, options []Option, fallback string) string {
	typed := games.Normalize(f.Typed.Get(field))
	if slices.ContainsFunc(options, func(option Option) bool { return option.Value == typed }) {
		return typed
	}
	return fallback
}

// HasError reports whether the form was refused because of one of the fields.
func HasError(f Form, fields ...string) bool {
	return f.Refusal != nil && slices.Contains(fields, f.Refusal.Field)
}

// Nearest reads a number that a page puts in its own address. One that is missing or unreadable is taken as
// otherwise, and one that is out of range as the nearest from 0 to most.
func Nearest(query url.Values, name string, otherwise, most int) int {
	n, err := strconv.Atoi(query.Get(name))
	if err != nil {
		n = otherwise
	}
	return max(min(n, most), 0)
}
