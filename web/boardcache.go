package web

import (
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/model"
)

const (
	redrawEvery  = 500 * time.Millisecond
	cachedBoards = 64
)

// A boardCache shares one drawing of each board among all who watch it.
type boardCache struct {
	boards *lru.Cache[boardKey, *sharedBoard]
}

type boardKey struct{ code, origin string }

type sharedBoard struct {
	mu     sync.Mutex
	latest drawing
}

type drawing struct {
	html     string
	progress model.Progress
	version  int64
	at       time.Time
}

func newBoardCache() *boardCache {
	boards, _ := lru.New[boardKey, *sharedBoard](cachedBoards) // fails only for a size below 1
	return &boardCache{boards}
}

// drawing returns the latest drawing of a room, and how long to wait for one
// that is up to date. A move by the teacher never waits.
func (c *boardCache) drawing(room *classroom.Room, origin string, draw func() (drawing, error)) (_ drawing, wait time.Duration, err error) {
	key := boardKey{room.Code, origin}
	board, known := c.boards.Get(key)
	if !known {
		board = new(sharedBoard)
		if first, raced, _ := c.boards.PeekOrAdd(key, board); raced {
			board = first
		}
	}
	board.mu.Lock()
	defer board.mu.Unlock()
	progress, version := room.Status()
	if version == board.latest.version {
		return board.latest, 0, nil
	}
	if wait = redrawEvery - time.Since(board.latest.at); wait > 0 && progress == board.latest.progress {
		return board.latest, wait, nil
	}
	latest, err := draw()
	if err == nil {
		board.latest = latest
	}
	return latest, 0, err
}
