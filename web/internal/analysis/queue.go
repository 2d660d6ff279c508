package analysis

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/longrun-casino/casino/web/internal/respond"
)

// The page's simulations take turns on one core, which leaves the others to
// the tables. A turn shortens as the queue grows, so that the queue keeps moving.
const (
	longestTurn  = 2 * time.Second
	shortestTurn = 100 * time.Millisecond
	longestQueue = 100
)

type Queue struct {
	core    chan struct{}
	present atomic.Int64
}

func NewQueue() *Queue { return &Queue{core: make(chan struct{}, 1)} }

// takeTurn waits for the core, and tells work how long it may keep it.
func (q *Queue) takeTurn(ctx context.Context, work func(turn time.Duration) error) error {
	defer q.present.Add(-1)
	if q.present.Add(1) > longestQueue {
		return respond.ErrSimulatorBusy
	}
	select {
	case q.core <- struct{}{}:
		defer func() { <-q.core }()
		return work(max(longestTurn/time.Duration(q.present.Load()), shortestTurn))
	case <-ctx.Done():
		return ctx.Err()
	}
}
