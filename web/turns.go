package web

import (
	"hash/crc32"
	"net/http"
	"strings"
	"time"

	"github.com/longrun-casino/casino/web/internal/respond"
)

const (
	// Most of the bets that are under way are waiting for the disk, and the more there are, the more share a flush.
	betsAtOnce     = 256
	requestsAtOnce = 32
	longestWait    = 5 * time.Second
)

// takeTurns limits how many of a room's phones are served at once, if the pattern is one of the phones' routes. The
// others wait without using a processor or a large stack. So when a whole class answers at one instant, the board is
// not queued behind them, and the server's memory does not fill up.
//
// Each route has its own limit, so polls do not wait for bets. A request that has waited for longestWait is served
// anyway, so that a few stalled ones cannot block the rest.
func takeTurns(pattern string, next respond.Handler) respond.Handler {
	if !strings.Contains(pattern, " /room/") {
		return next
	}
	limit := requestsAtOnce
	if strings.HasSuffix(pattern, "/play") {
		limit = betsAtOnce
	}
	var byRoom [64]chan struct{} // rooms are spread over these by their codes, so one seldom waits for another
	for i := range byRoom {
		byRoom[i] = make(chan struct{}, limit)
	}
	return func(w http.ResponseWriter, r *http.Request) error {
		served := byRoom[crc32.ChecksumIEEE([]byte(r.PathValue("code")))%uint32(len(byRoom))]
		if enter(served) {
			defer func() { <-served }()
		}
		return next(w, r)
	}
}

// enter waits for a place in a channel, and reports whether it got one within longestWait.
func enter(served chan<- struct{}) bool {
	select {
	case served <- struct{}{}:
		return true
	default: // only a request that must wait pays for a timer
	}
	select {
	case served <- struct{}{}:
		return true
	case <-time.After(longestWait):
		return false
	}
}
