package session

import (
	"reflect"
	"testing"

	"github.com/longrun-casino/casino/web/internal/table"
)

func seatedEverywhere(tb testing.TB) Session {
	tb.Helper()
	session := New()
	for _, game := range table.Games() {
		state, _, err := game.Sit("1000000", "", "-7")(table.State{})
		if err == nil {
			state, _, err = game.Play("1")(state)
		}
		if err != nil {
			tb.Fatal(err)
		}
		session.Tables[game.Name()] = state
	}
	return session
}

func TestASessionReadsBackWhole(t *testing.T) {
	want := seatedEverywhere(t)
	if got, err := decode(encode(want)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%v:\n got %+v\nwant %+v", err, got, want)
	}
}

// FuzzDecode also covers the decoder of the table states inside.
func FuzzDecode(f *testing.F) {
	whole := encode(seatedEverywhere(f))
	for _, length := range []int{0, 1, 13, 14, 30, len(whole) - 1, len(whole)} {
		f.Add(whole[:length])
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		first, err := decode(data)
		if err != nil {
			return
		}
		if second, err := decode(encode(first)); err != nil || !reflect.DeepEqual(first, second) {
			t.Fatalf("%v: %+v became %+v", err, first, second)
		}
	})
}
