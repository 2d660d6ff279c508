package catalog_test

import (
	"testing"

	"github.com/longrun-casino/casino/games/catalog"
)

func TestEveryListedRuleSetIsFullyDescribed(t *testing.T) {
	for _, name := range catalog.Names() {
		game, _ := catalog.Find(name)
		for _, set := range game.Describe().RuleSets {
			if set.Game != name || set.Kind == "" || set.GameTitle == "" || set.FullTitle == "" || set.Designed {
				t.Errorf("%s %s is described as %+v", name, set.Name, set)
			}
			if set.StakeOnly != (len(set.Bets) == 1) {
				t.Errorf("%s %s has %d bets, but StakeOnly is %t", name, set.Name, len(set.Bets), set.StakeOnly)
			}
		}
	}
}
