package marking

import (
	"bytes"
	"context"
	"errors"
	"os/exec"
	"strings"
	"time"
)

const (
	mostOutput = 2 << 20 // several times what the longest game prints
	mostErrors = 16 << 10
)

var (
	errEndless = errors.New("endless output")
	errTooSlow = errors.New("out of time")
)

// A capture keeps the start of a stream, and may act once there is more.
type capture struct {
	kept bytes.Buffer
	room int
	full func()
}

func (c *capture) Write(data []byte) (int, error) {
	if c.kept.Write(data[:min(len(data), c.room-c.kept.Len())]); c.kept.Len() == c.room && c.full != nil {
		c.full()
	}
	return len(data), nil
}

// An execution is what a process printed, and how it ended.
type execution struct {
	output, errors string
	err            error
	leftChild      bool
	took           time.Duration
}

// execute waits for a core, and only then starts the clock.
func (m *marker) execute(ctx context.Context, folder, input string, limit time.Duration, words ...string) execution {
	select {
	case m.cores <- struct{}{}:
		defer func() { <-m.cores }()
	case <-ctx.Done():
		return execution{err: ctx.Err()}
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer time.AfterFunc(limit, func() { cancel(errTooSlow) }).Stop()

	output, complaints := &capture{room: mostOutput, full: func() { cancel(errEndless) }}, &capture{room: mostErrors}
	command, stop := contained(ctx, words...)
	command.Dir, command.Stdin, command.Stdout, command.Stderr = folder, strings.NewReader(input), output, complaints
	command.Cancel, command.WaitDelay = stop, 500*time.Millisecond // a child may hold the pipes open
	began := time.Now()
	e := execution{err: command.Run(), took: time.Since(began)}
	if command.Process != nil {
		e.leftChild = stop() == nil && e.err == nil || errors.Is(e.err, exec.ErrWaitDelay)
	}
	if errors.Is(e.err, exec.ErrWaitDelay) {
		e.err = nil
	}
	if cause := context.Cause(ctx); e.err != nil && cause != nil || errors.Is(cause, errEndless) {
		e.err = cause
	}
	e.output, e.errors = strings.ReplaceAll(output.kept.String(), "\r\n", "\n"), complaints.kept.String()
	return e
}
