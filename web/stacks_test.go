package web

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
)

// synctest fails a test that leaves a goroutine behind.
func TestSharedStacksServeAnyNumberAtOnceAndEndWithTheSite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var stacks sharedStacks
		const requests = 3 * maxIdleStacks
		entered, release := make(chan bool, requests+1), make(chan bool)
		handler := stacks.serve(func(http.ResponseWriter, *http.Request) error {
			entered <- true
			<-release
			return io.EOF
		})
		request := func() {
			if err := handler(nil, nil); !errors.Is(err, io.EOF) {
				t.Errorf("the handler's error became %v", err)
			}
		}
		for range requests {
			go request()
		}
		synctest.Wait()
		if len(entered) != requests {
			t.Errorf("%d of %d requests are being served", len(entered), requests)
		}
		close(release)
		synctest.Wait()
		if len(stacks.idle) != maxIdleStacks {
			t.Errorf("%d stacks are kept", len(stacks.idle))
		}
		stacks.close()
		request()
	})
}

func TestAPanicOnASharedStackReachesTheServer(t *testing.T) {
	var stacks sharedStacks
	defer stacks.close()
	recovered := func(cause any) (got any) {
		defer func() { got = recover() }()
		return stacks.serve(func(http.ResponseWriter, *http.Request) error { return panicWith(cause) })(nil, nil)
	}
	if got, _ := recovered(http.ErrAbortHandler).(error); !errors.Is(got, http.ErrAbortHandler) {
		t.Errorf("an abort became %v", got)
	}
	if got := fmt.Sprint(recovered("a bug")); !strings.HasPrefix(got, "a bug") || !strings.Contains(got, "panicWith") {
		t.Errorf("the panic does not say what happened and where: %s", got)
	}
}

func panicWith(cause any) error { panic(cause) }
