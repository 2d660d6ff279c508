package games_test

import (
	"strings"
	"testing"

	"github.com/longrun-casino/casino/games"
)

func TestNumbersAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"-1/19":     {"-2/38", "−2/38", "– 2 / 38", "2/-38", "\ufeff-02/038\r\n", "－２／３８"},
		"237/500":   {"0.474", ".474", "0,474", "47.4%", "47,4 %", "+0.4740", "47.4\u00a0%"},
		"5763/1000": {"5,763", "5.763"},
		"1000":      {"1 000", "1000.", "1,000.0", "01000"},
		"1234567":   {"1,234,567", "1 234 567"},
		"1/8":       {"010/080"}, // not octal
	} {
		for _, typed := range spellings {
			if got, err := games.ParseNumber("answer", typed); err != nil || got.RatString() != want {
				t.Errorf("%q: got %v, %v; want %s", typed, got, err, want)
			}
		}
	}
	for typed, cause := range map[string]string{
		"": "Nothing", "1/0": "zero", "1e999999999": "cannot be read", "0x10": "cannot be read", "-": "cannot be read",
		"1 1/2": "cannot be read", "1/2/3": "cannot be read", "1.2.3": "cannot be read", "1,2,3": "cannot be read",
		"1/1,000": "comma", strings.Repeat("1", 201): "longer", "NaN": "cannot be read", "--1": "cannot be read",
	} {
		if got, err := games.ParseNumber("answer", typed); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, %v; want an error with %q", typed, got, err, cause)
		}
	}
}
