package web

import (
	"strings"
	"testing"

	"github.com/longrun-casino/casino/web/internal/tablelist"
	"github.com/longrun-casino/casino/web/model"
)

func TestAnIncompleteListOfTablesIsRefused(t *testing.T) {
	entries := tableEntries()
	first, rest := entries[0], entries[1:]
	for message, incomplete := range map[string][]tablelist.Entry{
		"no table is listed":  rest,
		"without its view":    append([]tablelist.Entry{{Adapter: first.Adapter, Study: first.Study}}, rest...),
		"without its adapter": append([]tablelist.Entry{{View: first.View, Study: first.Study}}, rest...),
	} {
		if _, err := tablelist.New(incomplete); err == nil || !strings.Contains(err.Error(), message) {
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
