package sim_test

import (
	"slices"
	"testing"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/sim"
)

func TestNoGameInTheCatalogHasTheCoinsName(t *testing.T) {
	if slices.Contains(catalog.Names(), sim.Coin) {
		t.Errorf("the simulator's own game hides the catalog's %q", sim.Coin)
	}
}
