package web

import (
	"strings"
	"testing"

	"github.com/longrun-casino/casino/web/internal/floor"
	"github.com/longrun-casino/casino/web/model"
)

func TestAHalfAddedGameIsRefusedAtTheStart(t *testing.T) {
	for message, spoil := range map[string]func([]floor.Offer) []floor.Offer{
		"no table is listed":    func(all []floor.Offer) []floor.Offer { return all[:len(all)-1] },
		"game that is not in":   func(all []floor.Offer) []floor.Offer { all[0].Game = "poker"; return all },
		"rules that are not in": func(all []floor.Offer) []floor.Offer { all[0].RuleSets = []string{"vegas"}; return all },
		"without its view":      func(all []floor.Offer) []floor.Offer { all[0].View = nil; return all },
		"without its adapter":   func(all []floor.Offer) []floor.Offer { all[0].Adapter = nil; return all },
	} {
		if _, err := floor.New(spoil(offers())); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("got %v, want %q", err, message)
		}
	}
}

func TestAHalfWrittenLessonIsRefusedAtTheStart(t *testing.T) {
	all := lessons()
	all[0].scenes[model.Reveal] = nil
	if _, err := scripts(all); err == nil || !strings.Contains(err.Error(), "reveal") {
		t.Errorf("got %v", err)
	}
}
