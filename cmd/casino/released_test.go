package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"
)

// testdata/released holds what the first release printed. It is never made again.
func TestReleasedReportsSurvive(t *testing.T) {
	lines, err := os.ReadFile("testdata/released/reports.jsonl")
	if err != nil || len(lines) == 0 {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(lines)) {
		var released struct {
			Command string
			Report  any
		}
		if err := json.Unmarshal([]byte(line), &released); err != nil {
			t.Fatal(err)
		}
		correct(released.Report.(map[string]any))
		var report any
		printed, err := casino(t, strings.Fields(released.Command+" --json")...).Output()
		if err != nil || json.Unmarshal(printed, &report) != nil {
			t.Fatalf("%s: %v: %s", released.Command, err, printed)
		}
		for _, loss := range losses("", released.Report, report) {
			t.Errorf("%s: %s", released.Command, loss)
		}
	}
}

// correct drops two figures that the release got wrong, and that games/sim tests:
// an interval that missed rare ruin, and an exact answer that ignored the cap. It also drops "endings", whose removal
// is in docs/changelog.md.
func correct(report map[string]any) {
	delete(report, "endings")
	if intervals, simulated := report["intervals_95"].(map[string]any); simulated {
		delete(intervals, "mean_net")
		if report["max_bets"] != 0.0 {
			delete(report, "exact")
		}
	}
}

// losses lists what a released value has that the current one lacks or has changed. New fields are allowed.
func losses(path string, released, current any) (found []string) {
	switch released := released.(type) {
	case map[string]any:
		fields, _ := current.(map[string]any)
		for name, value := range released {
			if _, kept := fields[name]; !kept {
				return []string{path + "." + name + " is gone"}
			}
			found = append(found, losses(path+"."+name, value, fields[name])...)
		}
		return found
	case []any:
		if items, _ := current.([]any); len(items) == len(released) {
			for i := range items {
				found = append(found, losses(fmt.Sprintf("%s[%d]", path, i), released[i], items[i])...)
			}
			return found
		}
	case float64:
		// Processors may differ in the last digits.
		if number, ok := current.(float64); ok && math.Abs(number-released) <= 1e-12*math.Abs(released) {
			return nil
		}
	default:
		if released == current {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s was %v and is %v", path, released, current)}
}
