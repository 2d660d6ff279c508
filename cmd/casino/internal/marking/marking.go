// Package marking runs students' programs, reads the dice or the balls that they printed, replays those through the
// reference dialogue, and compares the two.
package marking

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/longrun-casino/casino/cmd/casino/internal/submissions"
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
	Missing Verdict = "missing" // a part of the lab was not handed in
)

// A Report is one program's mark. A student's text in it has its control characters escaped.
type Report struct {
	Program string  `json:"program"`
	Verdict Verdict `json:"verdict"`
	Die     string  `json:"die"` // empty where no dice were read
	Detail  string  `json:"detail"`
	Evidence
	Student string `json:"student"`
	Part    int    `json:"part,omitempty"` // when the whole lab is marked
	// NeedsExplaining is false if the detail says no more than the verdict does.
	NeedsExplaining bool `json:"-"`

	argumentIndex int // the index of the command-line argument that the program came from
}

// Evidence is the line at which a program went wrong, and how to see it again.
type Evidence struct {
	Line     int    `json:"line,omitempty"`
	Expected string `json:"expected,omitempty"`
	Got      string `json:"got,omitempty"`
	Answers  string `json:"answers,omitempty"`
}

// A fault is something wrong with a program.
type fault struct {
	verdict Verdict
	detail  string
	Evidence
	// stoppedEarly means that everything the program printed was right, but that it should have printed more.
	stoppedEarly bool
}

func newFault(verdict Verdict, format string, args ...any) *fault {
	return &fault{verdict: verdict, detail: fmt.Sprintf(format, args...)}
}

// An Assignment is one program that students are asked to write.
type Assignment struct {
	part        int // of the craps lab, or 0 for roulette
	newExaminer func() examiner
}

// An examiner chooses the games that one program must play, and remembers what they have shown.
type examiner interface {
	// answers returns the program's input for a run. Runs are counted from 0.
	answers(run int) []string
	// shortRuns is how many of the first runs are too short to show anything about the draws.
	shortRuns() int
	// asksForSeed reports whether the first answer is a seed, from which the program must make all its draws.
	asksForSeed() bool
	// judge compares a run's output with the reference. It reports whether the run drew anything new.
	judge(answers []string, output string) (_ *fault, isNew bool)
	// judgeDraws looks for unfair draws in all the runs so far, and in the output of a run that did not finish.
	judgeDraws(unfinished string) *fault
	// untested lists the rules that no run has put to the test.
	untested() []string
	// summary says what was played, and with which die.
	summary() (played, die string)
}

// Options say what to mark, and how.
type Options struct {
	Assignment Assignment
	WholeLab   bool          // mark the three parts of the craps lab, and ignore Assignment
	Runs       int           // 0 for as many as it takes to test every rule
	Die        string        // that programs must roll; empty for any
	Timeout    time.Duration // for one run
	Unconfined bool          // run compilers and programs with the user's own rights
	Marked     func()        // if set, it is called for each student, from any goroutine
}

type marker struct {
	Options
	scratch   string
	cores     chan struct{} // holds a value for each process that is running
	compilers map[submissions.Language]func() (*compiler, error)
}

// Mark returns the reports for some students, in order. If it is stopped, it returns the reports of the students whom
// it had finished, together with the error.
func Mark(ctx context.Context, students []*submissions.Submission, options Options) ([]Report, error) {
	scratch, err := os.MkdirTemp("", "casino-check-")
	if err != nil {
		return nil, err
	}
	defer removeScratch(scratch)
	scratch, err = filepath.Abs(scratch)
	if err != nil {
		return nil, err
	}
	group, ctx := errgroup.WithContext(ctx)
	m := &marker{Options: options, scratch: scratch, cores: make(chan struct{}, runtime.GOMAXPROCS(0))}
	m.compilers = map[submissions.Language]func() (*compiler, error){}
	for _, language := range []submissions.Language{submissions.C, submissions.CPP} {
		m.compilers[language] = sync.OnceValues(func() (*compiler, error) { return m.newCompiler(ctx, language) })
	}

	// Mark enough students at once to keep the cores busy while some wait for the clock, but few enough that they
	// finish roughly in order.
	group.SetLimit(3 * cap(m.cores))
	byStudent := make([][]Report, len(students))
	for i, student := range students {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			reports, err := m.markStudent(ctx, student)
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return err
			}
			byStudent[i] = reports
			if m.Marked != nil {
				m.Marked()
			}
			return nil
		})
	}
	err = group.Wait()
	reports := slices.Concat(byStudent...)
	slices.SortStableFunc(reports, func(a, b Report) int { return a.argumentIndex - b.argumentIndex })
	return reports, err
}

// removeScratch first makes every folder readable, in case a program made one that is not.
func removeScratch(folder string) {
	_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(folder)
}
