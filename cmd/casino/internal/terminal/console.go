// Package terminal plays the games as dialogues, worded exactly as the
// assignments print them. It decides nothing: the rules packages do.
package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/longrun-casino/casino/games"
)

// longestAnswer bounds the memory that one answer can take.
const longestAnswer = 256

// A Console asks questions and prints results.
type Console struct {
	answers    *bufio.Reader
	out        io.Writer
	complaints io.Writer
	typed      bool
	answered   bool
	writeErr   error

	// afterMessage, when set, runs after every result and complaint.
	afterMessage func()
}

// NewConsole returns a console that reads answers from in. Set typed when in is a keyboard.
//
// Input from a file or a pipe may be UTF-16 with a byte-order mark, as PowerShell writes it. Looking for that mark
// waits for three bytes, so it is not done at a keyboard, where the first answer may be only two.
func NewConsole(in io.Reader, out, complaints io.Writer, typed bool) *Console {
	if !typed {
		in = transform.NewReader(in, textunicode.BOMOverride(transform.Nop))
	}
	return &Console{answers: bufio.NewReader(in), out: out, complaints: complaints, typed: typed}
}

func (c *Console) print(text string) {
	if c.writeErr == nil {
		_, c.writeErr = io.WriteString(c.out, text)
	}
}

func (c *Console) say(format string, args ...any) {
	c.print(fmt.Sprintf(format, args...) + "\n")
	if c.afterMessage != nil {
		c.afterMessage()
	}
}

// ask repeats a prompt until accept takes an answer. It reports false when the
// input has ended, which is an error only before the first answer.
func (c *Console) ask(prompt string, accept func(answer string) error) (bool, error) {
	for {
		if c.print(prompt); c.writeErr != nil {
			return false, c.writeErr
		}
		answer, err := c.word()
		if err == nil {
			err = accept(answer)
		}
		refusal, refused := errors.AsType[*games.Refusal](err)
		switch {
		case err == nil:
			c.answered = true
			return true, nil
		case refused:
			_, _ = fmt.Fprintln(c.complaints, refusal.Reason)
			if c.afterMessage != nil {
				c.afterMessage()
			}
		case errors.Is(err, io.EOF):
			return false, c.endOfInput()
		default:
			return false, fmt.Errorf("cannot read the input: %w", err)
		}
	}
}

func (c *Console) endOfInput() error {
	if c.typed {
		c.print("\n") // Ctrl-D leaves the cursor after the prompt
	}
	if !c.answered {
		return errors.New("the input ended before the first question was answered")
	}
	return nil
}

// askFirstNumber asks a dialogue's opening question, which needs an answer.
func (c *Console) askFirstNumber(prompt string, allowed games.Range) (n int, err error) {
	_, err = c.ask(prompt, func(answer string) (err error) {
		n, err = allowed.Parse(answer)
		return err
	})
	return n, err
}

// word reads the next whitespace-separated answer, as scanf does.
func (c *Console) word() (string, error) {
	var word strings.Builder
	for length := 0; ; {
		r, _, err := c.answers.ReadRune()
		switch {
		case err != nil && (length == 0 || !errors.Is(err, io.EOF)):
			return "", err
		case err == nil && !isSeparator(r):
			if length++; length <= longestAnswer {
				word.WriteRune(r)
			}
		case length > longestAnswer:
			return "", games.Refuse("", "That answer is too long: the limit is %d characters.", longestAnswer)
		case length > 0:
			return word.String(), nil
		}
	}
}

func isSeparator(r rune) bool {
	const byteOrderMark, dosEndOfFile = '\ufeff', '\x1a'
	return unicode.IsSpace(r) || r == byteOrderMark || r == dosEndOfFile
}
