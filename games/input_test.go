package games_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/longrun-casino/casino/games"
)

func TestParseReadsWhatPeopleType(t *testing.T) {
	for typed, want := range map[string]int{
		"5": 5, " 5 ": 5, "5\r\n": 5, "\ufeff5": 5, "+5": 5, "007": 7, "010": 10, "\u200e5": 5,
		"1,000": 1000, "1 000": 1000, "1\u00a0000": 1000, "1\u202f000": 1000, "1,000,000": 1_000_000,
		"５０": 50, "１，０００": 1000, "\u3000５": 5,
	} {
		if got, err := games.Amounts().Parse(typed); got != want || err != nil {
			t.Errorf("Parse(%q) = %d, %v; want %d", typed, got, err, want)
		}
	}
}

func TestParseNamesTheCauseAndTheRange(t *testing.T) {
	for typed, cause := range map[string]string{
		"": "Nothing was entered", "  ": "Nothing was entered",
		"2.5": "decimal point", "1.000": "decimal point", "5.": "decimal point",
		"1,5": "comma or space", "1 2": "comma or space", "0,500": "comma or space", "1,000 000": "comma or space",
		"ten": "not a number", "1e3": "not a number", "0x10": "not a number", "1_000": "not a number", "--5": "not a number",
		"0": "too low", "-1": "too low", "−1": "too low", "-99999999999999999999": "too low",
		"1000001": "too high", "99999999999999999999": "too high",
	} {
		_, err := games.Amounts().Parse(typed)
		refusal, ok := errors.AsType[*games.Refusal](err)
		if !ok || refusal.Field != "amount" ||
			!strings.Contains(refusal.Reason, cause) || !strings.Contains(refusal.Reason, "from 1 to 1,000,000") {
			t.Errorf("Parse(%q) = %v; want a refusal with %q and the range", typed, err, cause)
		}
	}
}

func TestChoiceParse(t *testing.T) {
	choice := games.Choice{Field: "rules", Name: "rules", Options: []string{"one", "two", "three"}}
	for _, typed := range []string{"two", " TWO\r\n", "\ufeffTwo", "ｔｗｏ"} {
		if got, err := choice.Parse(typed); got != "two" || err != nil {
			t.Errorf("Parse(%q) = %q, %v", typed, got, err)
		}
	}
	const want = `Unknown rules "four". Choose one, two or three.`
	if _, err := choice.Parse("four"); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func FuzzRangeParse(f *testing.F) {
	for _, seed := range []string{"5", "1,000", "１ ０００", "2.5", "\xff", "\x1b[2J", strings.Repeat("9", 500)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		n, err := games.Amounts().Parse(typed)
		if err != nil {
			if reason := err.Error(); len(reason) > 400 || !utf8.ValidString(reason) ||
				strings.ContainsAny(reason, "\x1b\n") {
				t.Fatalf("unsafe message %q", reason)
			}
			return
		}
		digits := strings.TrimLeft(strings.NewReplacer(",", "", " ", "").Replace(games.Normalize(typed)), "+0")
		if n < 1 || n > 1_000_000 || digits != strconv.Itoa(n) {
			t.Fatalf("Parse(%q) = %d", typed, n)
		}
	})
}
