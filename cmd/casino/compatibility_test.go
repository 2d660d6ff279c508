package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"
)

// testdata/released holds what the first release printed. It must never be regenerated.
func TestJSONReportsAreCompatibleWithTheFirstRelease(t *testing.T) {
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
		dropChangedFields(released.Report.(map[string]any))
		var report any
		printed, err := casino(t, strings.Fields(released.Command+" --json")...).Output()
		if err != nil || json.Unmarshal(printed, &report) != nil {
			t.Fatalf("%s: %v: %s", released.Command, err, printed)
		}
		for _, difference := range differences("", released.Report, report) {
			t.Errorf("%s: %s", released.Command, difference)
		}
	}
}

// dropChangedFields removes the fields that have been changed on purpose. The first release got two figures wrong, and
// games/sim now tests them: the interval of the mean missed rare ruin, and the exact answer ignored the cap on bets.
// The removal of "endings" is described in docs/changelog.md.
func dropChangedFields(report map[string]any) {
	delete(report, "endings")
	if intervals, simulated := report["intervals_95"].(map[string]any); simulated {
		delete(intervals, "mean_net")
		if report["max_bets"] != 0.0 {
			delete(report, "exact")
		}
	}
}

// differences lists the parts of a released value that the current one lacks or has changed. New fields are allowed.
func differences(path string, released, current any) (found []string) {
	switch released := released.(type) {
	case map[string]any:
		fields, _ := current.(map[string]any)
		for name, value := range released {
			if _, kept := fields[name]; !kept {
				return []string{path + "." + name + " is gone"}
			}
			found = append(found, differences(path+"."+name, value, fields[name])...)
		}
		return found
	case []any:
		if items, _ := current.([]any); len(items) == len(released) {
			for i := range items {
				found = append(found, differences(fmt.Sprintf("%s[%d]", path, i), released[i], items[i])...)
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
