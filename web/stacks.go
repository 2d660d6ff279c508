package web

import (
	"fmt"
	"iter"
	"net/http"
	"runtime/debug"
	"sync"

	"github.com/longrun-casino/casino/web/internal/respond"
)

// maxIdleStacks is how many stacks are kept between requests. Any more that a burst needs are dropped after it.
const maxIdleStacks = 128

// sharedStacks runs handlers on a few stacks that all connections share.
//
// net/http gives each connection a goroutine, whose stack would grow to 32 kB in the course of a bet, and stay large
// while the connection is idle. In a lecture hall those stacks took most of the memory limit. The garbage collector
// then ran without a pause, and shrank each stack only for the next request to grow it again.
//
// It sets no limit on how many handlers run at once. The zero value is ready for use.
type sharedStacks struct {
	mu     sync.Mutex
	idle   []*coroutine
	closed bool
}

// serve returns a handler that runs next on one of the stacks.
func (s *sharedStacks) serve(next respond.Handler) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) (err error) {
		c := s.take()
		c.run(func() { err = next(w, r) })
		s.giveBack(c) // not reached after a panic, which ends the coroutine
		return err
	}
}

// take returns the coroutine that was used last, which is the likeliest to be in the processor's cache.
func (s *sharedStacks) take() *coroutine {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.idle) == 0 {
		return newCoroutine()
	}
	last := len(s.idle) - 1
	c := s.idle[last]
	s.idle = s.idle[:last]
	return c
}

func (s *sharedStacks) giveBack(c *coroutine) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed || len(s.idle) == maxIdleStacks {
		c.stop()
		return
	}
	s.idle = append(s.idle, c)
}

// close ends the idle coroutines. Each of the others ends with its request.
func (s *sharedStacks) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range s.idle {
		c.stop()
	}
	s.idle, s.closed = nil, true
}

// A coroutine is a goroutine that runs only while its caller waits for it. [iter.Pull] switches between the two
// directly, so neither waits for the scheduler.
type coroutine struct {
	work   func()
	resume func() (struct{}, bool)
	stop   func()
}

func newCoroutine() *coroutine {
	c := new(coroutine)
	c.resume, c.stop = iter.Pull(func(pause func(struct{}) bool) {
		defer addTraceToPanic()
		for more := true; more; more = pause(struct{}{}) {
			c.work()
		}
	})
	return c
}

// run calls work on the coroutine's stack. If work panics, so does run.
func (c *coroutine) run(work func()) {
	c.work = work
	c.resume()
	c.work = nil
}

// addTraceToPanic says where a handler panicked, because net/http logs only the stack of the connection's goroutine.
func addTraceToPanic() {
	switch cause := recover(); cause {
	case nil:
	case http.ErrAbortHandler:
		panic(cause)
	default:
		panic(fmt.Sprintf("%v\n%s", cause, debug.Stack()))
	}
}
