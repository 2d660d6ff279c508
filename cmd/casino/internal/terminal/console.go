// Package terminal plays the games as dialogues, worded exactly as the assignments require. It only reads and prints:
// the rules are in the packages under games.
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

// maxAnswerLength bounds the memory that one answer can take.
const maxAnswerLength = 256

// A Console asks questions and prints results.
type Console struct {
	answers     *bufio.Reader
	out         io.Writer
	errOut      io.Writer // where an answer that is refused is explained
	interactive bool      // the input is a keyboard
	answered    bool      // at least one answer has been accepted
	writeErr    error     // the first error from writing to out

	// afterMessage, if it is set, is called after every result and every refusal.
	afterMessage func()
}

// NewConsole returns a console that reads answers from in. Set interactive when in is a keyboard.
//
// Input from a file or a pipe may be UTF-16 with a byte-order mark, as PowerShell writes it. Looking for that mark
// waits for three bytes, so it is not done at a keyboard, where the first answer may be only two.
func NewConsole(in io.Reader, out, errOut io.Writer, interactive bool) *Console {
	if !interactive {
		in = transform.NewReader(in, textunicode.BOMOverride(transform.Nop))
	}
	return &Console{answers: bufio.NewReader(in), out: out, errOut: errOut, interactive: interactive}
}

func (c *Console) print(text string) {
	if c.writeErr == nil {
		_, c.writeErr = io.WriteString(c.out, text)
	}
}

func (c *Console) printLine(format string, args ...any) {
	c.print(fmt.Sprintf(format, args...) + "\n")
	if c.afterMessage != nil {
		c.afterMessage()
	}
}

// ask repeats a prompt for as long as accept returns a [*games.Refusal]. It returns false if the input ends, which is
// an error only if no question has been answered yet.
func (c *Console) ask(prompt string, accept func(answer string) error) (bool, error) {
	for {
		c.print(prompt)
		if c.writeErr != nil {
			return false, c.writeErr
		}
		answer, err := c.readWord()
		if err == nil {
			err = accept(answer)
		}
		refusal, refused := errors.AsType[*games.Refusal](err)
		switch {
		case err == nil:
			c.answered = true
			return true, nil
		case refused:
			_, _ = fmt.Fprintln(c.errOut, refusal.Reason)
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
	if c.interactive {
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

// readWord reads the next whitespace-separated answer, as scanf does.
func (c *Console) readWord() (string, error) {
	var word strings.Builder
	length := 0
	for {
		r, _, err := c.answers.ReadRune()
		switch {
		case err != nil && (length == 0 || !errors.Is(err, io.EOF)):
			return "", err
		case err == nil && !isSeparator(r):
			length++
			if length <= maxAnswerLength {
				word.WriteRune(r)
			}
		case length > maxAnswerLength:
			return "", games.Refuse("", "That answer is too long: the limit is %d characters.", maxAnswerLength)
		case length > 0:
			return word.String(), nil
		}
	}
}

func isSeparator(r rune) bool {
	const byteOrderMark, dosEndOfFile = '\ufeff', '\x1a'
	return unicode.IsSpace(r) || r == byteOrderMark || r == dosEndOfFile
}
