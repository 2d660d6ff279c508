package chart

import (
	"strconv"
	"testing"
)

func TestCoordinatesAreWrittenInDecimalOnAndOffTheChart(t *testing.T) {
	for n := -1100; n <= 1100; n++ {
		if got := string(appendCoordinate([]byte("5,"), n)); got != "5,"+strconv.Itoa(n) {
			t.Errorf("%d is written as %q", n, got)
		}
	}
}
