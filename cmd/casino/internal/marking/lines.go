package marking

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// quote makes a student's text short, and safe for a terminal.
func quote(text string) string {
	const longest = 140
	if quoted := fmt.Sprintf("%.*q", longest, text); len([]rune(text)) > longest {
		return quoted + "..."
	}
	return strconv.Quote(text)
}

// escape leaves a file's name as it is, but for characters that cannot be printed.
func escape(name string) (escaped string) {
	for _, r := range name {
		if strconv.IsPrint(r) {
			escaped += string(r)
		} else {
			escaped += strings.Trim(strconv.QuoteRune(r), "'")
		}
	}
	return escaped
}

// describe writes answers as a person would type them, with any long run made short.
func describe(answers []string) string {
	var words []string
	for i := 0; i < len(answers); {
		same, rising := 1, 1
		for i+same < len(answers) && answers[i+same] == answers[i] {
			same++
		}
		for i > 0 && i+rising < len(answers) && answers[i+rising] == strconv.Itoa((number(answers[i])+rising)%pockets) {
			rising++
		}
		switch {
		case same > 4:
			words, i = append(words, fmt.Sprintf("%s (%d times)", answers[i], same)), i+same
		case rising > 4:
			words, i = append(words, fmt.Sprintf("%s %s ... %s (%d bets, counting up, with 0 after 64)", answers[i], answers[i+1], answers[i+rising-1], rising)), i+rising
		default:
			words, i = append(words, answers[i]), i+1
		}
	}
	return strings.Join(words, " ")
}

// number gives 0 for what is none, and the nearest int for one that is too large.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

var integers = regexp.MustCompile(`-?\d+`)

// A comparison is a program's output beside the reference's.
type comparison struct{ got, expected string }

// isCutShort reports whether the program printed only the beginning of what it should have.
func (c comparison) isCutShort() bool {
	return c.got != c.expected && strings.HasPrefix(c.expected, c.got)
}

func lineOf(text string, index int) string {
	lines := strings.SplitAfterN(text, "\n", index+2)
	switch {
	case index >= len(lines) || lines[index] == "":
		return "nothing more"
	case !strings.HasSuffix(lines[index], "\n") || len(lines[index]) == 1:
		return quote(lines[index])
	}
	return quote(lines[index][:len(lines[index])-1])
}

// at is the evidence of the line that holds some byte of the output, beside a line of the reference.
func (c comparison) at(offset, expectedLine int) Evidence {
	line := strings.Count(c.got[:offset], "\n")
	return Evidence{Line: line + 1, Expected: lineOf(c.expected, expectedLine), Got: lineOf(c.got, line)}
}

// firstDifference returns where the two part.
func (c comparison) firstDifference() (offset int, _ Evidence) {
	for offset < min(len(c.got), len(c.expected)) && c.got[offset] == c.expected[offset] {
		offset++
	}
	return offset, c.at(offset, strings.Count(c.got[:offset], "\n"))
}

// shown is a fault that is put as its lines alone, since any name for it would be a guess.
func shown(verdict Verdict, e Evidence) *fault {
	f := newFault(verdict, "Line %d should be %s, and is %s.", e.Line, e.Expected, e.Got)
	if e.Expected == e.Got {
		f = newFault(verdict, "Line %d, %s, differs only in whether a new line follows it.", e.Line, e.Got)
	}
	f.Evidence = e
	return f
}

func (f *fault) with(e Evidence) *fault {
	f.Evidence = e
	return f
}

// A replay is a source that gives a program's own draws. Once they run out, it
// notes how much the reference had printed, and gives draws that end any game.
type replay struct {
	draws   []int
	printed *strings.Builder
	ranOut  int
	extra   int
}

func (r *replay) IntN(n int) int {
	if len(r.draws) == 0 {
		if r.extra++; r.extra == 1 {
			r.ranOut = r.printed.Len()
		}
		return 2 + r.extra%2 // dice of 4 and 3
	}
	drawn := r.draws[0]
	r.draws = r.draws[1:]
	return min(max(drawn, 0), n-1)
}

// text is what the reference printed, as far as the program's draws took it.
func (r *replay) text(next string) string {
	if r.extra > 0 {
		return r.printed.String()[:r.ranOut] + next + "\n"
	}
	return r.printed.String()
}
