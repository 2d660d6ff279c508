package wheels

import (
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/internal/slips"
)

// ParseSlip reads a slip such as "red:5 straight-17:2". Its errors are [*games.Refusal] values that name the bet and
// say what is wrong.
func (w *Wheel) ParseSlip(text string) (games.Slip, error) {
	return slips.Simple(text, "red", w.canonicalName)
}

// ParsePocket reads a typed number. 00 is a pocket of its own, and not the number 0.
func (w *Wheel) ParsePocket(text string) (int, error) {
	if games.Normalize(text) != Label(DoubleZero) {
		return games.Range{Field: "number", Name: "number", Max: 36}.Parse(text)
	}
	if len(w.pockets) <= DoubleZero {
		return 0, games.Refuse("number", "The European wheel has no 00. Its only zero is 0.")
	}
	return DoubleZero, nil
}

// canonicalName returns the name of the bet that was typed. The numbers may be in any order and have leading zeros, and
// "green" means a bet on the wheel's zeros.
func (w *Wheel) canonicalName(typed string) (string, error) {
	if _, known := w.bets[typed]; known {
		return typed, nil
	}
	if typed == "green" {
		if len(w.pockets) > DoubleZero {
			return "split-0-00", nil
		}
		return "straight-0", nil
	}
	words := strings.Split(typed, "-")
	kind := words[0]
	isKind := slices.ContainsFunc(w.names, func(name string) bool { return strings.HasPrefix(name, kind+"-") })
	onlyNumbersFollow := strings.Trim(typed[len(kind):], "-0123456789") == ""
	if len(words) < 2 || len(words) > 4 || !isKind || kind == "first" || !onlyNumbersFollow {
		return "", slips.Unknown(typed, w.names)
	}
	var pockets []int
	for _, word := range words[1:] {
		pocket, err := w.ParsePocket(word)
		if err != nil {
			return "", games.Refuse("bet", "There is no bet %s. %v", games.Quote(typed), err)
		}
		pockets = append(pockets, pocket)
	}
	order := pocketsInTableOrder()
	slices.SortFunc(pockets, func(a, b int) int { return slices.Index(order, a) - slices.Index(order, b) })
	name := betName(kind, pockets)
	if _, known := w.bets[name]; known {
		return name, nil
	}
	return "", invalidNumbersError(name, kind)
}

// invalidNumbersError explains why the numbers in name do not make a bet of its kind.
func invalidNumbersError(name, kind string) error {
	cause := map[string]string{
		"straight": "A straight bet is on one pocket.",
		"split":    "A split is on two numbers that are neighbours on the layout.",
		"street":   "A street is named by the first number of its row.",
		"trio":     "A trio is on three neighbours, with a zero among them.",
		"corner":   "A corner is named by the lowest number of a square of four.",
		"line":     "A line is named by the first number of its two rows.",
		"dozen":    "The dozens are numbered 1 to 3.",
		"column":   "The columns are numbered 1 to 3.",
	}[kind]
	return games.Refuse("bet", "There is no bet %s. %s", name, cause)
}
