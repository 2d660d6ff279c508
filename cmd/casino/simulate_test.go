package main

import (
	"context"
	"io"
	"strings"
	"testing"

	"github.com/longrun-casino/casino/games/sim"
)

func TestAnInterruptedSimulationPrintsWhatItHas(t *testing.T) {
	job, err := sim.ParseJob(map[string]string{"game": "craps", "runs": "1,000,000,000"})
	if err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	job.Progress = func(int) { interrupt() }
	report, err := simulate(ctx, job, io.Discard)
	if err != nil || !report.Interrupted || report.Runs == 0 || report.ReachedGoal+report.Ruined != report.Runs {
		t.Fatalf("%v: %+v", err, report)
	}
	var text strings.Builder
	if err := report.print(&text); err != nil || !strings.Contains(text.String(), "Stopped early") {
		t.Errorf("%v: %s", err, &text)
	}
}
