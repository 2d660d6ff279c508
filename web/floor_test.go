package web

import (
	"strings"
	"testing"

	"github.com/longrun-casino/casino/web/model"
)

func TestAHalfAddedGameIsRefusedAtTheStart(t *testing.T) {
	for message, spoil := range map[string]func([]offer) []offer{
		"no table is listed":    func(all []offer) []offer { return all[:len(all)-1] },
		"game that is not in":   func(all []offer) []offer { all[0].game = "poker"; return all },
		"rules that are not in": func(all []offer) []offer { all[0].ruleSets = []string{"vegas"}; return all },
		"without its view":      func(all []offer) []offer { all[0].view = nil; return all },
		"without its adapter":   func(all []offer) []offer { all[0].adapter = nil; return all },
	} {
		if _, err := newFloor(spoil(offers())); err == nil || !strings.Contains(err.Error(), message) {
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
