package main

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// A transcript is a command and its screen, as in testdata/transcripts. Answers
// stand in «», complaints follow "! ", and comments follow "# ".
type transcript struct {
	args       []string
	screens    []string // standard output before each answer, and after the last
	answers    []string
	complaints string
}

var (
	comment   = regexp.MustCompile(`(?m)^# .*\n`)
	complaint = regexp.MustCompile(`(?m)^! (.*\n)`)
	answer    = regexp.MustCompile(`«(.*)»\n`)
)

func readTranscripts(t *testing.T) (all []transcript) {
	t.Helper()
	names, _ := filepath.Glob("testdata/transcripts/*.txt")
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for block := range strings.SplitSeq(strings.TrimSpace(comment.ReplaceAllString(string(text), "")), "\n\n") {
			command, screen, _ := strings.Cut(block+"\n", "\n")
			one := transcript{args: strings.Fields(command)[2:], screens: answer.Split(complaint.ReplaceAllString(screen, ""), -1)}
			for _, match := range answer.FindAllStringSubmatch(screen, -1) {
				one.answers = append(one.answers, match[1])
			}
			for _, match := range complaint.FindAllStringSubmatch(screen, -1) {
				one.complaints += match[1]
			}
			all = append(all, one)
		}
	}
	if len(all) == 0 {
		t.Fatal("no transcripts")
	}
	return all
}

func casino(tb testing.TB, args ...string) *exec.Cmd {
	tb.Helper()
	command := exec.CommandContext(tb.Context(), "casino", args...)
	command.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	return command
}

func TestPipedTranscripts(t *testing.T) {
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) func([]string) string {
		return func(answers []string) string {
			text, _ := unicode.UTF16(order, mark).NewEncoder().String(strings.Join(answers, "\r\n") + "\r\n")
			return text
		}
	}
	for name, save := range map[string]func(answers []string) string{
		"clean":             func(answers []string) string { return strings.Join(answers, "\n") + "\n" },
		"one line":          func(answers []string) string { return strings.Join(answers, " \t") },
		"Notepad":           func(answers []string) string { return "\ufeff" + strings.Join(answers, "\r\n\r\n") },
		"PowerShell":        utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 big-endian": utf16(unicode.BigEndian, unicode.UseBOM),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, one := range readTranscripts(t) {
				var complaints bytes.Buffer
				command := casino(t, one.args...)
				command.Stdin, command.Stderr = strings.NewReader(save(one.answers)), &complaints
				got, err := command.Output()
				if want := strings.Join(one.screens, ""); err != nil || string(got) != want || complaints.String() != one.complaints {
					t.Errorf("%v: %v\n got %q\nwant %q\n got %q\nwant %q", one.args, err, got, want, &complaints, one.complaints)
				}
			}
		})
	}
}

// Each answer is held back until its prompt has been shown, as at a keyboard. Lines end in CRLF, because input from a
// pipe is not read until it has three bytes.
func TestTypedTranscripts(t *testing.T) {
	for _, one := range readTranscripts(t) {
		command := casino(t, one.args...)
		keyboard, _ := command.StdinPipe()
		screen, _ := command.StdoutPipe()
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		for i, want := range one.screens {
			if i == len(one.answers) {
				_ = keyboard.Close()
			}
			got := make([]byte, len(want))
			if _, err := io.ReadFull(screen, got); err != nil || string(got) != want {
				t.Fatalf("%v: %v\n got %q\nwant %q", one.args, err, got, want)
			}
			if i < len(one.answers) {
				_, _ = io.WriteString(keyboard, one.answers[i]+"\r\n")
			}
		}
		if err := command.Wait(); err != nil {
			t.Errorf("%v: %v", one.args, err)
		}
	}
}
