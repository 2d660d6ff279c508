package terminal

import (
	"bufio"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A decoder reads UTF-8 or UTF-16, as PowerShell writes it, and gives UTF-8.
// It looks at two bytes only: "7\n" at a keyboard must not wait for a third,
// as the library's own detection would.
type decoder struct {
	raw  io.Reader
	text io.Reader
	err  error // kept, since a keyboard can be read again after Ctrl-D
}

func (d *decoder) Read(p []byte) (n int, err error) {
	if d.text == nil {
		d.text = detect(bufio.NewReader(d.raw))
	}
	if d.err == nil {
		n, d.err = d.text.Read(p)
	}
	return n, d.err
}

func detect(in *bufio.Reader) io.Reader {
	start, err := in.Peek(2)
	switch {
	case err != nil:
		return io.LimitReader(in, int64(len(start)))
	case string(start) == "\xff\xfe" || start[0] != 0 && start[1] == 0:
		return transform.NewReader(in, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder())
	case string(start) == "\xfe\xff" || start[0] == 0 && start[1] != 0:
		return transform.NewReader(in, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder())
	}
	return in
}
