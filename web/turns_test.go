package web

import (
	"net/http"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestPhonesTakeTurnsButTheBoardAndOtherRoomsDoNotWait(t *testing.T) {
	const class = 300
	for pattern, atOnce := range map[string]int64{
		"POST /room/{code}/answer": requestsAtOnce,
		"POST /room/{code}/play":   betsAtOnce,
		"GET /board/{code}":        class,
	} {
		synctest.Test(t, func(t *testing.T) {
			var served atomic.Int64
			release := make(chan bool)
			defer close(release)
			handler := takeTurns(pattern, func(http.ResponseWriter, *http.Request) error {
				served.Add(1)
				<-release
				return nil
			})
			send := func(code string) {
				r := new(http.Request)
				r.SetPathValue("code", code)
				go func() { _ = handler(nil, r) }()
			}
			want := func(when string, count int64) {
				synctest.Wait()
				if served.Load() != count {
					t.Errorf("%s, %s: %d have been served, not %d", pattern, when, served.Load(), count)
				}
			}
			for range class {
				send("CFHJK")
			}
			want("at first", atOnce)
			send("MNPRT")
			want("with another room", atOnce+1)
			time.Sleep(longestWait)
			want("after a stall", class+1)
		})
	}
}

func TestARequestGivesUpItsTurnWhenItEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		handler := takeTurns("GET /room/{code}", func(http.ResponseWriter, *http.Request) error { return nil })
		began := time.Now() // this clock moves only if a request waits
		for range 2 * requestsAtOnce {
			_ = handler(nil, new(http.Request))
		}
		if waited := time.Since(began); waited != 0 {
			t.Errorf("requests that came one at a time waited for %v", waited)
		}
	})
}
