// Package stats computes the figures that the odds pages, the simulator and the classroom boards show: expected value
// tables, distributions of totals, 95% bands and χ² tests.
//
// It serves this site only. It is not a promised API, and may change in any release.
package stats
