package analysis

import (
	"cmp"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/wheels"
	pages "github.com/longrun-casino/casino/templates/analysis"
)

const maxObservedCount = 1_000_000_000

// countsSection returns the odds page's χ² test of counts from a real wheel or real dice. If the counts are refused,
// the section still has its form, with what was typed.
func countsSection(form oddsForm, rules catalog.RuleSet, outcomes []stats.ExpectedValueRow) (pages.Counts, error) {
	section := pages.Counts{Requested: form.By != nil || form.Counts != nil, Ways: []string{"outcome"}}
	if rules.Kind == catalog.CasinoRoulette {
		section.Ways = append(section.Ways, "colour")
	}
	if rules.Pockets != nil {
		section.Ways = append(section.Ways, "pocket")
	}
	typedBy := strings.Replace(games.Normalize(games.TextOr(form.By, "")), "color", "colour", 1)
	choice := games.Choice{Field: "by", Name: "way of counting", Options: section.Ways}
	by, err := choice.Parse(cmp.Or(typedBy, "outcome"))
	section.By = cmp.Or(by, "outcome")
	section.Categories = categories(section.By, rules, outcomes)
	if form.Counts == nil {
		return section, err
	}
	typed := strings.Split(*form.Counts, ";")
	for i := range min(len(typed), len(section.Categories)) {
		section.Categories[i].Typed = typed[i]
	}
	if err == nil {
		section.Fit, err = testCounts(section, typed)
	}
	return section, err
}

// categories lists the things that are counted, each with its chance.
func categories(by string, rules catalog.RuleSet, outcomes []stats.ExpectedValueRow) (list []pages.Category) {
	pockets := len(rules.Pockets)
	add := func(label string, count int) {
		list = append(list, pages.Category{Label: label, Chance: float64(count) / float64(pockets)})
	}
	switch by {
	case "colour":
		pocketsOf := map[string]int{}
		for pocket := range pockets {
			pocketsOf[wheels.Colour(pocket)]++
		}
		for _, colour := range []string{"red", "black", "green"} {
			add(format.Capitalize(colour), pocketsOf[colour])
		}
	case "pocket":
		for _, pocket := range rules.Pockets {
			add(pocket, 1)
		}
	default:
		for _, row := range outcomes {
			list = append(list, pages.Category{Label: row.Label, Chance: format.Float(row.Chance)})
		}
	}
	return list
}

// testCounts reads a count for each category, and tests them. It marks the category whose count is refused.
func testCounts(section pages.Counts, typed []string) (*stats.Fit, error) {
	wanted := len(section.Categories)
	if len(typed) == wanted+1 && games.Normalize(typed[wanted]) == "" {
		typed = typed[:wanted] // a semicolon after the last count
	}
	switch {
	case wanted < 2:
		return nil, games.Refuse("counts", "A χ² test needs one bet that can end in at least two ways.")
	case len(typed) != wanted:
		return nil, games.Refuse("counts", "You gave %s, but the test needs %d: one for each %s.",
			format.Counted(len(typed), "count"), wanted, section.By)
	}
	counts, chances := make([]int, wanted), make([]float64, wanted)
	for i, category := range section.Categories {
		count, err := games.Range{Name: "count", Max: maxObservedCount}.Parse(typed[i])
		if err != nil {
			section.Categories[i].Refused = true
			return nil, games.Refuse("counts", "Check the count for “%s”. %v", category.Label, err)
		}
		counts[i], chances[i] = count, category.Chance
	}
	if slices.Max(counts) == 0 {
		return nil, games.Refuse("counts", "Every count is 0, so there is nothing to test. Enter at least one result.")
	}
	return new(stats.NewFit(counts, chances)), nil
}
