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
	if len([]rune(text)) > longest {
		return fmt.Sprintf("%.*q...", longest, text)
	}
	return strconv.Quote(text)
}

// escape replaces the unprintable characters in a file's name with Go escape sequences.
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

// describeAnswers writes answers as a person would type them. It abbreviates a long run of equal or ascending answers.
func describeAnswers(answers []string) string {
	var words []string
	for i := 0; i < len(answers); {
		same, rising := 1, 1
		for i+same < len(answers) && answers[i+same] == answers[i] {
			same++
		}
		for i > 0 && i+rising < len(answers) && answers[i+rising] == strconv.Itoa((parseInt(answers[i])+rising)%pockets) {
			rising++
		}
		switch {
		case same > 4:
			words = append(words, fmt.Sprintf("%s (%d times)", answers[i], same))
			i += same
		case rising > 4:
			words = append(words, fmt.Sprintf("%s %s ... %s (%d bets, counting up, with 0 after 64)",
				answers[i], answers[i+1], answers[i+rising-1], rising))
			i += rising
		default:
			words = append(words, answers[i])
			i++
		}
	}
	return strings.Join(words, " ")
}

// parseInt returns 0 for text that is not a number, and the nearest int for a number that is too large.
func parseInt(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

var integers = regexp.MustCompile(`-?\d+`)

// A comparison holds a program's output and what the reference dialogue printed for the same draws.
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

// at returns evidence that pairs the output line containing the byte at offset with a line of the reference, which is
// counted from 0.
func (c comparison) at(offset, expectedLine int) Evidence {
	line := strings.Count(c.got[:offset], "\n")
	return Evidence{Line: line + 1, Expected: lineOf(c.expected, expectedLine), Got: lineOf(c.got, line)}
}

// firstDifference returns the offset of the first byte at which the two texts differ, and the evidence for that line.
func (c comparison) firstDifference() (offset int, _ Evidence) {
	for offset < min(len(c.got), len(c.expected)) && c.got[offset] == c.expected[offset] {
		offset++
	}
	return offset, c.at(offset, strings.Count(c.got[:offset], "\n"))
}

// lineFault returns a fault that only quotes the expected and actual lines. It is used when the cause is not known.
func lineFault(verdict Verdict, e Evidence) *fault {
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

// A replay is a source that repeats the draws that a program printed. When they run out, it records how much the
// reference had printed by then, and supplies further draws that end any game.
type replay struct {
	draws         []int
	printed       *strings.Builder
	printedLength int // the length of printed when the draws ran out
	extraDraws    int
}

func (r *replay) IntN(n int) int {
	if len(r.draws) == 0 {
		r.extraDraws++
		if r.extraDraws == 1 {
			r.printedLength = r.printed.Len()
		}
		return 2 + r.extraDraws%2 // dice of 4 and 3
	}
	drawn := r.draws[0]
	r.draws = r.draws[1:]
	return min(max(drawn, 0), n-1)
}

// text returns what the reference printed for the program's draws. If the reference needed more draws than that, the
// line next stands in for the rest.
func (r *replay) text(next string) string {
	if r.extraDraws > 0 {
		return r.printed.String()[:r.printedLength] + next + "\n"
	}
	return r.printed.String()
}

// unreadable is the fault of an output in which nothing shows what was drawn. what is "dice" or "ball".
func (c comparison) unreadable(what string) *fault {
	_, e := c.firstDifference()
	const reason = "No %s can be read in what it printed: line %d should be %s, and is %s."
	return newFault(Rules, reason, what, e.Line, e.Expected, e.Got).with(e)
}
