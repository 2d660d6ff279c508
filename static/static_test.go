package static

import (
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestStripCommentsLeavesTheCode(t *testing.T) {
	const code = "// One.\n{\n  /**\n   * Two.\n   */\n  a = \"http://b\";\n\n  /** @type {C} */ (c).d(/* e */);\n}\n"
	const want = "{\na = \"http://b\";\n(c).d(/* e */);\n}\n"
	if got := string(stripComments([]byte(code))); got != want {
		t.Errorf("got %q", got)
	}
}

func TestNoStringInAScriptContinuesOnAnotherLine(t *testing.T) {
	for line := range bytes.Lines(concatFiles("js/*.js")) {
		if bytes.Count(line, []byte("`"))%2 == 1 {
			t.Errorf("stripComments could change this string: %s", line)
		}
	}
}

func TestEveryFileThatIsOnlyForRoomsExists(t *testing.T) {
	for _, name := range onlyForRooms {
		if _, err := fs.Stat(files, name); err != nil {
			t.Error(err)
		}
	}
}

func TestAnAssetIsCompressedOnlyForABrowserThatAcceptsIt(t *testing.T) {
	for accepted, compressed := range map[string]bool{
		"": false, "identity": false, "br": false, "gzip;q=0": false, "br, gzip; q=0.0": false,
		"gzip": true, "gzip, deflate": true, "br;q=1.0, gzip;q=0.8": true,
	} {
		reply := httptest.NewRecorder()
		HTMX.ServeHTTP(reply, &http.Request{Header: http.Header{"Accept-Encoding": {accepted}}})
		var body io.Reader = reply.Body
		if compressed {
			var err error
			if body, err = gzip.NewReader(body); err != nil {
				t.Fatalf("%q: %v", accepted, err)
			}
		}
		got, _ := io.ReadAll(body)
		if !bytes.Equal(got, HTMX.content) || (reply.Header().Get("Content-Encoding") == "gzip") != compressed {
			t.Errorf("%q: %d bytes with the headers %v", accepted, len(got), reply.Header())
		}
	}
}
