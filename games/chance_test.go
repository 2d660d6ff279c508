package games_test

import (
	"testing"

	"github.com/longrun-casino/casino/games"
)

func TestARoundedChanceNeverClaimsCertainty(t *testing.T) {
	for chance, want := range map[float64]string{
		0: "0.00%", 1: "100.00%", 0.5: "50.00%", 0.0001: "0.01%", 0.9999: "99.99%",
		3.15e-112: "under 0.01%", 0.000049: "under 0.01%", 0.99996: "over 99.99%",
		games.Uncertain(0): "under 0.01%", games.Uncertain(1): "over 99.99%",
	} {
		if got := games.FormatChance(chance, 2); got != want {
			t.Errorf("%v is written %q, want %q", chance, got, want)
		}
	}
}
