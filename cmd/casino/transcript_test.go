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

// A transcript is a command and its expected dialogue, read from testdata/transcripts. In those files the user's
// answers are between « and », lines on standard error start with "! ", and comments start with "# ".
type transcript struct {
	args    []string
	screens []string // standard output before each answer, and after the last
	answers []string
	stderr  string
}

var (
	comment    = regexp.MustCompile(`(?m)^# .*\n`)
	stderrLine = regexp.MustCompile(`(?m)^! (.*\n)`)
	answer     = regexp.MustCompile(`«(.*)»\n`)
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
			script := transcript{
				args:    strings.Fields(command)[2:],
				screens: answer.Split(stderrLine.ReplaceAllString(screen, ""), -1),
			}
			for _, match := range answer.FindAllStringSubmatch(screen, -1) {
				script.answers = append(script.answers, match[1])
			}
			for _, match := range stderrLine.FindAllStringSubmatch(screen, -1) {
				script.stderr += match[1]
			}
			all = append(all, script)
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
	for name, encode := range map[string]func(answers []string) string{
		"clean":             func(answers []string) string { return strings.Join(answers, "\n") + "\n" },
		"one line":          func(answers []string) string { return strings.Join(answers, " \t") },
		"Notepad":           func(answers []string) string { return "\ufeff" + strings.Join(answers, "\r\n\r\n") },
		"PowerShell":        utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 big-endian": utf16(unicode.BigEndian, unicode.UseBOM),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, script := range readTranscripts(t) {
				var stderr bytes.Buffer
				command := casino(t, script.args...)
				command.Stdin = strings.NewReader(encode(script.answers))
				command.Stderr = &stderr
				got, err := command.Output()
				if want := strings.Join(
					script.screens,
					"",
				); err != nil || string(got) != want ||
					stderr.String() != script.stderr {
					t.Errorf(
						"%v: %v\n got %q\nwant %q\n got %q\nwant %q",
						script.args,
						err,
						got,
						want,
						&stderr,
						script.stderr,
					)
				}
			}
		})
	}
}

// Each answer is held back until its prompt has been shown, as at a keyboard. Lines end in CRLF, because input from a
// pipe is not read until it has three bytes.
func TestTypedTranscripts(t *testing.T) {
	for _, script := range readTranscripts(t) {
		command := casino(t, script.args...)
		keyboard, _ := command.StdinPipe()
		screen, _ := command.StdoutPipe()
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		for i, want := range script.screens {
			if i == len(script.answers) {
				_ = keyboard.Close()
			}
			got := make([]byte, len(want))
			if _, err := io.ReadFull(screen, got); err != nil || string(got) != want {
				t.Fatalf("%v: %v\n got %q\nwant %q", script.args, err, got, want)
			}
			if i < len(script.answers) {
				_, _ = io.WriteString(keyboard, script.answers[i]+"\r\n")
			}
		}
		if err := command.Wait(); err != nil {
			t.Errorf("%v: %v", script.args, err)
		}
	}
}
