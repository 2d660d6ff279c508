package slips

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"github.com/longrun-casino/casino/games"
)

// Unknown returns the error for a typed name that is not among bets. Its message suggests a name only if that is
// another spelling of the same bet, because a person who follows a suggestion would otherwise make a different bet.
func Unknown(typed string, bets []string) error {
	if name := SameBet(typed, bets); name != "" {
		return games.Refuse("bet", "There is no bet %s. That bet is written %s.", games.Quote(typed), name)
	}
	if name, stake, spaced := strings.Cut(typed, " "); spaced && slices.Contains(bets, name) && len(stake) < 9 {
		const reason = "There is no bet %s. Put a colon before a stake, as in %s:5."
		return games.Refuse("bet", reason, games.Quote(typed), name)
	}
	return games.Refuse("bet", "There is no bet %s at this table.", games.Quote(typed))
}

// otherSpellings turns the words that people use into those of the bets' names.
var otherSpellings = strings.NewReplacer(
	"'", "", "’", "", " ", "-", "_", "-", "/", "-",
	"number", "straight", "single", "straight", "hardway", "hard", "passline", "pass", "pass-line", "pass",
)

// SameBet returns the one name among bets that the typed name is a misspelling of, or "" if there is none.
func SameBet(typed string, bets []string) string {
	const longestName = 24
	if len(typed) > longestName || typed == "" {
		return ""
	}
	name := otherSpellings.Replace(typed)
	for _, spelling := range []string{name, "straight-" + name} {
		if slices.Contains(bets, spelling) {
			return spelling
		}
	}
	similar := slices.DeleteFunc(slices.Clone(bets), func(bet string) bool { return !isMisspelling(name, bet) })
	if len(similar) != 1 {
		return ""
	}
	return similar[0]
}

// isMisspelling allows for one wrong letter, or for letters in the wrong order. The numbers and the first letter must
// be right, so that "seven" is not taken for "even".
func isMisspelling(typed, name string) bool {
	numbers := func(text string) []string {
		return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })
	}
	sorted := func(text string) []byte { return slices.Sorted(slices.Values([]byte(text))) }
	if typed == "" || typed[0] != name[0] || !slices.Equal(numbers(typed), numbers(name)) {
		return false
	}
	return levenshtein.ComputeDistance(typed, name) == 1 || slices.Equal(sorted(typed), sorted(name))
}
