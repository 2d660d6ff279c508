package analysis

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/longrun-casino/casino/web/internal/respond"
)

func TestSimulationsTakeTurnsThatShortenAsTheyQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue, working, results := NewQueue(), 0, make(chan error, longestQueue)
		work := func(turn time.Duration) error {
			if working++; working > 1 {
				t.Error("two simulations ran at once")
			}
			time.Sleep(turn)
			working--
			return t.Context().Err()
		}
		leaving, leave := context.WithCancel(t.Context())
		began := time.Now()
		for i := range longestQueue {
			ctx := map[bool]context.Context{true: t.Context(), false: leaving}[i < 30]
			go func() { results <- queue.takeTurn(ctx, work) }()
			synctest.Wait()
		}
		if err := queue.takeTurn(t.Context(), work); !errors.Is(err, respond.ErrSimulatorBusy) {
			t.Errorf("past the queue's end: %v", err)
		}
		leave()
		answered := 0
		for range longestQueue {
			if <-results == nil {
				answered++
			}
		}
		// On the made-up clock, thirty full turns would take a minute.
		if took := time.Since(began); answered != 30 || took > 15*time.Second {
			t.Errorf("%d were answered in %v", answered, took)
		}
	})
}
