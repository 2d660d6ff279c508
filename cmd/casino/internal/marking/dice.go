package marking

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/cmd/casino/internal/terminal"
	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/stats"
)

// A roll is two dice that a program printed. The offset is where they are in its output, and said is the text between
// them and the next roll.
type roll struct {
	craps.Roll
	offset int
	said   string
}

// dicePatterns are the ways in which programs print two dice. The first pattern that matches anything is used.
var dicePatterns = []*regexp.Regexp{
	regexp.MustCompile(`(-?\d+) *\+ *(-?\d+)`),
	regexp.MustCompile(`(?i)(\d+) *(?:,|&|and(?: an?)?|plus) *(\d+)`),
	regexp.MustCompile(`(?i)roll\w*:? +(\d+) +(\d+)`),
}

func readRolls(output string) (rolls []roll) {
	start := strings.Index(output, "Enter seed") // numbers in a banner before the prompt are not dice
	for _, pattern := range dicePatterns {
		found := pattern.FindAllStringSubmatchIndex(output, maxRolls)
		found = slices.DeleteFunc(found, func(at []int) bool { return at[0] < start })
		for i, at := range found {
			end := len(output)
			if i+1 < len(found) {
				end = found[i+1][0]
			}
			dice := craps.Roll{parseInt(output[at[2]:at[3]]), parseInt(output[at[4]:at[5]])}
			rolls = append(rolls, roll{Roll: dice, offset: at[0], said: output[at[1]:end]})
		}
		if rolls != nil {
			break
		}
	}
	return rolls
}

// otherDie is reported for dice that none of the known methods would roll from the seed.
const otherDie = "other"

const maxRolls = 20_000

// A diceTally counts a program's rolls over all its runs, to find unfair dice, which no single roll would reveal.
type diceTally struct {
	lastPrefix     string // the first few rolls of the latest run
	alreadyCounted int    // how many rolls that begin with lastPrefix have been counted
	rollCounts     map[craps.Roll]int
	faces          [2][7]int // for each die, how often it showed each face from 1 to 6
	rolls, doubles int
	pairs, repeats int      // pairs of consecutive rolls, and those pairs in which both rolls are the same
	methods        []string // the die methods that reproduce every run's dice from its seed
}

func newDiceTally() diceTally {
	return diceTally{rollCounts: map[craps.Roll]int{}, methods: terminal.DieMethods().Options}
}

// add counts the rolls of one run, whose faces must all be from 1 to 6. If its first prefixLength rolls are the same as
// those of the previous run, it is taken to be a repeat, and only the rolls beyond those already counted are added. It
// reports whether the run was new.
func (t *diceTally) add(seed int, rolls []roll, prefixLength int) (isNew bool) {
	t.methods = slices.DeleteFunc(t.methods, func(method string) bool {
		return !slices.ContainsFunc(cLibraries(), func(library cLibrary) bool {
			source := terminal.WithDie(method, library(seed))
			return !slices.ContainsFunc(rolls, func(r roll) bool { return r.Roll != craps.Throw(source) })
		})
	})
	var key strings.Builder
	for _, r := range rolls[:min(len(rolls), prefixLength)] {
		fmt.Fprint(&key, r.Roll)
	}
	if key.String() != t.lastPrefix {
		t.lastPrefix = key.String()
		t.alreadyCounted = 0
	}
	start := t.alreadyCounted
	t.alreadyCounted = max(start, len(rolls))
	for i := start; i < len(rolls); i++ {
		r := rolls[i]
		t.rolls++
		t.rollCounts[r.Roll]++
		t.faces[0][r.Roll[0]]++
		t.faces[1][r.Roll[1]]++
		t.doubles += games.OneIf(r.Roll[0] == r.Roll[1])
		t.pairs += games.OneIf(i > 0)
		t.repeats += games.OneIf(i > 0 && r.Roll == rolls[i-1].Roll)
	}
	return start == 0
}

// enoughRolls is so many rolls that a fair die has less than one chance in ten million of missing any face.
const enoughRolls = 110

// judge returns a fault if the dice have done something that fair dice would do in fewer than one in ten million
// programs.
func (t *diceTally) judge() *fault {
	switch {
	case t.pairs >= 6 && t.repeats == t.pairs:
		return newFault(Rules, "The dice never change: every roll of a run is the same.")
	case t.rolls >= 10 && t.doubles == t.rolls:
		return newFault(Rules, "The two dice always show the same face.")
	}
	for face := 1; face <= 6 && t.rolls >= enoughRolls; face++ {
		switch first, second := t.faces[0][face] == 0, t.faces[1][face] == 0; {
		case first && second:
			return newFault(Rules, "The dice never show a %d, in %d rolls.", face, t.rolls)
		case first || second:
			return newFault(Rules, "One of the dice never shows a %d, in %d rolls.", face, t.rolls)
		}
	}
	return t.judgeEvenness()
}

func (t *diceTally) judgeEvenness() *fault {
	counts := make([]int, 36)
	for i := range counts {
		counts[i] = t.rollCounts[craps.Roll{1 + i/6, 1 + i%6}]
	}
	if !isUneven(counts) {
		return nil
	}
	most := slices.Index(counts, slices.Max(counts))
	return newFault(Rules, "The dice are not fair: %d + %d came %d times in %d rolls, where about %d are due.",
		1+most/6, 1+most%6, counts[most], t.rolls, t.rolls/36)
}

// isUneven applies the χ² test to counts that should be equal. It needs a very small p-value, because it is applied
// after every run of every program.
func isUneven(counts []int) bool {
	fit := stats.NewFit(counts, slices.Repeat([]float64{1 / float64(len(counts))}, len(counts)))
	return fit.TotalNeeded == 0 && fit.P < 1e-12
}

func (t *diceTally) untested() (rolls []string) {
	for i := range 36 {
		if r := (craps.Roll{1 + i/6, 1 + i%6}); t.rollCounts[r] == 0 {
			rolls = append(rolls, fmt.Sprintf("a roll of %d + %d", r[0], r[1]))
		}
	}
	return rolls
}

func (t *diceTally) die() string {
	switch {
	case t.rolls == 0:
		return ""
	case len(t.methods) == 0:
		return otherDie
	}
	return t.methods[0]
}
