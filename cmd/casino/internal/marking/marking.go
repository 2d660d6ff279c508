// Package marking runs students' programs, reads the dice or the balls that they
// printed, replays those through the reference dialogue, and compares the two.
package marking

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"
	"golang.org/x/sync/errgroup"
)

// A Verdict is the worst thing found in a program.
type Verdict string

// The verdicts.
const (
	Pass    Verdict = "pass"
	Wording Verdict = "wording" // the game is right and the text is not
	Rules   Verdict = "rules"
	Crash   Verdict = "crash"
	Timeout Verdict = "timeout"
	Build   Verdict = "build"
)

// A Report is one program's mark. A student's text in it has its control characters escaped.
type Report struct {
	Program string  `json:"program"`
	Verdict Verdict `json:"verdict"`
	Die     string  `json:"die"` // empty where no dice were read
	Detail  string  `json:"detail"`
	Evidence
}

// Evidence is the line at which a program went wrong, and how to see it again.
type Evidence struct {
	Line     int    `json:"line,omitempty"`
	Expected string `json:"expected,omitempty"`
	Got      string `json:"got,omitempty"`
	Answers  string `json:"answers,omitempty"`
}

type fault struct {
	verdict Verdict
	detail  string
	Evidence
}

func newFault(verdict Verdict, format string, args ...any) *fault {
	return &fault{verdict: verdict, detail: fmt.Sprintf(format, args...)}
}

// An Assignment starts the examination of one program.
type Assignment func() examiner

// An examiner sets one program its games, and remembers what they have shown.
type examiner interface {
	// answers are for a run, counted from 0.
	answers(run int) []string
	// preliminaries is how many of the first runs are too short to show the draws.
	preliminaries() int
	// judge compares a finished run with the reference. It reports whether the run drew anything new.
	judge(answers []string, output string) (_ *fault, fresh bool)
	// judgeDraws looks over all the runs so far, and the output of any that did not finish.
	judgeDraws(unfinished string) *fault
	// unmet lists the rules that no run has put to the test.
	unmet() []string
	// summary says what was played, and with which die.
	summary() (played, die string)
}

// Options say what to mark, and how.
type Options struct {
	Assignment Assignment
	Runs       int           // 0 for as many as it takes to meet every rule
	Die        string        // that programs must roll; empty for any
	Timeout    time.Duration // for one run
	Marked     func()        // when set, hears of each program, from any goroutine
}

type marker struct {
	Options
	cores chan struct{}
}

// Mark returns a report for each program, in order.
func Mark(ctx context.Context, programs []string, options Options) ([]Report, error) {
	m, reports := &marker{options, make(chan struct{}, runtime.GOMAXPROCS(0))}, make([]Report, len(programs))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(32) // more than the cores, since some wait for the clock
	for i, program := range programs {
		group.Go(func() error {
			folder, err := os.MkdirTemp("", "casino-check-")
			if err != nil {
				return err
			}
			defer os.RemoveAll(folder)
			if reports[i] = m.mark(ctx, program, folder); m.Marked != nil {
				m.Marked()
			}
			return ctx.Err()
		})
	}
	return reports, group.Wait()
}

func (m *marker) mark(ctx context.Context, program, folder string) Report {
	exam, report := m.Assignment(), Report{Program: escape(program), Verdict: Pass}
	executable, found := m.build(ctx, program, folder)
	var notes []string
	x := &examination{marker: m, exam: exam, executable: executable, folder: folder}
	if found == nil {
		x.complete(ctx)
		if found = x.found; x.leftChild && !x.over() {
			notes = append(notes, "it left a child process running")
		}
	}
	played, die := exam.summary()
	if report.Die = die; m.Die != "" && die != m.Die && (found == nil || found.verdict == Wording) {
		if x.ignoresSeed {
			notes = append(notes, "its die cannot be told, since it ignores the seed")
		} else {
			found = newFault(Rules, "Its die is %s, and --die asks for %s.", die, m.Die)
		}
	}
	if report.Detail = "It matches the reference in " + played + "."; found != nil {
		report.Verdict, report.Detail, report.Evidence = found.verdict, found.detail, found.Evidence
	}
	if unmet := exam.unmet(); len(unmet) > 0 && (report.Verdict == Pass || report.Verdict == Wording) {
		const mostNamed = 4
		if len(unmet) > mostNamed+1 {
			unmet = append(unmet[:mostNamed], fmt.Sprint(len(unmet)-mostNamed, " more cases"))
		}
		notes = append(notes, "it never met "+english.WordSeries(unmet, "or"))
	}
	if len(notes) > 0 {
		report.Detail = strings.TrimSuffix(report.Detail, ".") + "; " + strings.Join(notes, "; ") + "."
	}
	return report
}
