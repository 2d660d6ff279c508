package web

import (
	"bytes"
	"net/http"
	"net/url"
	"strconv"
	"sync"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzhttp"
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// render sends a component whole, or nothing if it fails.
func render(w http.ResponseWriter, r *http.Request, status int, component templ.Component) error {
	body := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(body)
	body.Reset()
	if err := component.Render(r.Context(), body); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Length", strconv.Itoa(body.Len()))
	w.WriteHeader(status)
	_, _ = w.Write(body.Bytes()) // the browser has gone
	return nil
}

// compressLargePages leaves the reply to a bet uncompressed, because there compression costs more than it saves.
func compressLargePages(next http.Handler) http.Handler {
	const smallestCompressed = 10_000
	wrap, _ := gzhttp.NewWrapper( // fails only for options that are not valid
		gzhttp.MinSize(smallestCompressed), gzhttp.ContentTypes([]string{"text/html"}), gzhttp.EnableZstd(false))
	return wrap(next)
}

func fromHTMX(r *http.Request) bool { return r.Header.Get("HX-Request") == "true" }

// A twoForms is one thing as a whole page and as a fragment for htmx.
type twoForms struct {
	path     string // of the page
	page     templ.Component
	fragment templ.Component
	target   string // what the fragment replaces
}

// show answers a GET, or a post that was refused, with the fragment for htmx
// and the page for anyone else.
func (v twoForms) show(w http.ResponseWriter, r *http.Request, status int) error {
	if v.fragment == nil || !fromHTMX(r) {
		return render(w, r, status, v.page)
	}
	w.Header().Set("HX-Retarget", v.target)
	return render(w, r, status, v.fragment)
}

// answer replies to a post. An accepted plain form is redirected, so that a
// reload cannot send it again.
func (v twoForms) answer(w http.ResponseWriter, r *http.Request, status int) error {
	if status == http.StatusOK && !fromHTMX(r) {
		return redirect(w, r, v.path)
	}
	return v.show(w, r, status)
}

// unchanged answers a poll that already has this version, and reports whether it did.
func unchanged(w http.ResponseWriter, r *http.Request, version string) bool {
	if !fromHTMX(r) || r.URL.Query().Get("v") != version {
		return false
	}
	w.WriteHeader(http.StatusNoContent)
	return true
}

// redirect moves the whole page, even from a request that htmx made.
func redirect(w http.ResponseWriter, r *http.Request, path string) error {
	if fromHTMX(r) {
		w.Header().Set("HX-Redirect", path)
		return nil
	}
	http.Redirect(w, r, path, http.StatusSeeOther)
	return nil
}

// firstValues flattens a query to the form that the games' parsers take.
func firstValues(query url.Values) map[string]string {
	typed := map[string]string{}
	for name := range query {
		typed[name] = query.Get(name)
	}
	return typed
}
