// Package slots implements three-reel slot machines with one pay line. A machine is described by data: the strip of
// symbols on each reel, a pay table, and the tokens that the machine starts with (its bank).
package slots

import (
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
)

// A Machine is one kind of slot machine. Get one from [Find] or [Machines].
type Machine struct {
	name   string
	strips [3][]stop
	lines  []Line // highest first
	bank   int
}

// A stop is one position on a reel. It shows one or two symbols, and a stop with two counts as either of them.
type stop []string

// A Line is one row of a pay table.
type Line struct {
	Label string
	Pays  int // the payout for each token staked

	patterns [][3]string
}

// Patterns returns the symbols, left to right, that make the line. An empty
// symbol matches anything.
func (l Line) Patterns() [][3]string { return slices.Clone(l.patterns) }

// Stops says where each reel stands, as an index into its strip.
type Stops [3]int

// Name is the machine's name in flags and forms.
func (m *Machine) Name() string { return m.name }

// Lines returns the pay table, from the highest prize down.
func (m *Machine) Lines() []Line { return slices.Clone(m.lines) }

// Len is the number of stops on a reel.
func (m *Machine) Len(reel int) int { return len(m.strips[reel]) }

// Symbols returns the one or two symbols on a stop of a reel. The strip is a
// loop, so a stop's neighbours are always index-1 and index+1.
func (m *Machine) Symbols(reel, index int) []string {
	strip := m.strips[reel]
	wrapped := (index%len(strip) + len(strip)) % len(strip) // index may be negative
	return slices.Clone(strip[wrapped])
}

// Faces returns what the pay line shows, such as "7" or "MO" for each reel.
func (m *Machine) Faces(stops Stops) []string {
	faces := make([]string, len(stops))
	for reel, index := range stops {
		faces[reel] = strings.Join(m.Symbols(reel, index), "")
	}
	return faces
}

// Match returns the index in [Machine.Lines] of the highest line that stops
// fit, or -1 when none does.
func (m *Machine) Match(stops Stops) int {
	return slices.IndexFunc(m.lines, func(line Line) bool {
		return slices.ContainsFunc(line.patterns, func(pattern [3]string) bool {
			for reel, symbol := range pattern {
				if symbol != "" && !slices.Contains(m.strips[reel][stops[reel]], symbol) {
					return false
				}
			}
			return true
		})
	})
}

// Odds returns the exact odds of a stake of one token, by counting every position of the reels.
func (m *Machine) Odds() games.Odds {
	outcomes := []games.Outcome{{Label: "No line", Net: -1}}
	for _, line := range m.lines {
		outcomes = append(outcomes, games.Outcome{Label: line.Label, Net: line.Pays - 1})
	}
	for left := range m.strips[0] {
		for middle := range m.strips[1] {
			for right := range m.strips[2] {
				line := m.Match(Stops{left, middle, right})
				outcomes[line+1].Count++ // no line is -1, and so counts in the first outcome
			}
		}
	}
	return games.NewOdds(outcomes...)
}
