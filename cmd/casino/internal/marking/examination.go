package marking

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
)

const (
	leastRuns, mostRuns = 16, 400
	mostWaits           = 6
)

// An examination is one program's runs.
type examination struct {
	*marker
	exam               examiner
	executable, folder string

	runs, fresh int // the last drew what no earlier run had
	spent       time.Duration
	found       *fault
	leftChild   bool
	ignoresSeed bool
}

// over goes on past a fault of wording, in case there is a worse one.
func (x *examination) over() bool { return x.found != nil && x.found.verdict != Wording }

// repeats reports whether the runs draw alike, as they do when the seed is the time or is ignored.
func (x *examination) repeats() bool {
	return x.runs >= leastRuns && x.fresh <= x.runs/4 && x.fresh < leastRuns/2
}

func (x *examination) complete(ctx context.Context) {
	wanted := func() bool {
		if x.Runs > 0 {
			return x.runs < x.Runs+x.exam.preliminaries()
		}
		return x.spent < 2*x.Timeout && (x.runs < leastRuns || x.runs < mostRuns && len(x.exam.unmet()) > 0 && !x.repeats())
	}
	for !x.over() && wanted() {
		x.runOnce(ctx)
	}
	// Only the next second tells a seed from the clock from none at all, or gives such a program a new game.
	x.ignoresSeed = x.repeats() || x.fresh == 1 && x.runs > 1+x.exam.preliminaries()
	for wait := 0; x.ignoresSeed && !x.over() && wait < mostWaits && (x.fresh < 2 || len(x.exam.unmet()) > 0); wait++ {
		if wait == 3 && x.fresh < 2 {
			x.found = newFault(Rules, "The draws never change: they are the same for every seed, and at any time.")
			return
		}
		time.Sleep(time.Second)
		x.runOnce(ctx)
	}
}

func (x *examination) runOnce(ctx context.Context) {
	answers := x.exam.answers(x.runs)
	e := x.execute(ctx, x.folder, strings.Join(answers, "\n")+"\n", x.Timeout, x.executable)
	if x.runs, x.spent, x.leftChild = x.runs+1, x.spent+e.took, x.leftChild || e.leftChild; e.err != nil {
		x.found = x.misbehaviour(x.exam, e, answers)
		return
	}
	found, fresh := x.exam.judge(answers, e.output)
	if x.fresh += oneIf(fresh); found == nil || found.verdict == Wording {
		found = cmp.Or(x.exam.judgeDraws(""), x.found, found)
	}
	x.found = found
}

func (m *marker) misbehaviour(exam examiner, e execution, answers []string) (f *fault) {
	switch {
	case errors.Is(e.err, errEndless):
		if f = exam.judgeDraws(e.output); f == nil {
			f = newFault(Timeout, "It prints without end, and was stopped at %s.", humanize.IBytes(mostOutput))
		}
	case errors.Is(e.err, errTooSlow):
		f = newFault(Timeout, "It was still running after %v.", m.Timeout)
	case strings.TrimSpace(e.errors) != "":
		first, _, _ := strings.Cut(strings.TrimSpace(e.errors), "\n")
		f = newFault(Crash, "It ended with %v, saying %s.", e.err, quote(first))
	default:
		f = newFault(Crash, "It ended with %v.", e.err)
	}
	printed := strings.TrimSuffix(e.output, "\n")
	if f.Answers = describe(answers); printed != "" {
		f.Line, f.Got = strings.Count(printed, "\n")+1, quote(printed[strings.LastIndex(printed, "\n")+1:])
	}
	return f
}
