// Package respond writes what every handler sends: pages, fragments, redirects, errors and CSV files.
package respond

import (
	"bytes"
	"net/http"
	"net/url"
	"strconv"
	"sync"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzhttp"
)

// A Handler serves a request. It leaves the reply to any error to [Errors.Reply].
type Handler func(http.ResponseWriter, *http.Request) error

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Render sends a component whole, or nothing if it fails.
func Render(w http.ResponseWriter, r *http.Request, status int, component templ.Component) error {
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

// CompressLargePages leaves the reply to a bet uncompressed, because there compression costs more than it saves.
func CompressLargePages(next http.Handler) http.Handler {
	const smallestCompressed = 10_000
	wrap, _ := gzhttp.NewWrapper( // fails only for options that are not valid
		gzhttp.MinSize(smallestCompressed), gzhttp.ContentTypes([]string{"text/html"}), gzhttp.EnableZstd(false))
	return wrap(next)
}

func FromHTMX(r *http.Request) bool { return r.Header.Get("HX-Request") == "true" }

// A PageOrFragment is one thing as a whole page and as a fragment for htmx.
type PageOrFragment struct {
	Path     string // of the page
	Page     templ.Component
	Fragment templ.Component
	Target   string // what the fragment replaces
}

// Show answers a GET, or a post that was refused, with the fragment for htmx
// and the page for anyone else.
func (v PageOrFragment) Show(w http.ResponseWriter, r *http.Request, status int) error {
	if v.Fragment == nil || !FromHTMX(r) {
		return Render(w, r, status, v.Page)
	}
	w.Header().Set("HX-Retarget", v.Target)
	return Render(w, r, status, v.Fragment)
}

// Answer replies to a post. An accepted plain form is redirected, so that a
// reload cannot send it again.
func (v PageOrFragment) Answer(w http.ResponseWriter, r *http.Request, status int) error {
	if status == http.StatusOK && !FromHTMX(r) {
		return Redirect(w, r, v.Path)
	}
	return v.Show(w, r, status)
}

// Unchanged answers a poll that already has this version, and reports whether it did.
func Unchanged(w http.ResponseWriter, r *http.Request, version string) bool {
	if !FromHTMX(r) || r.URL.Query().Get("v") != version {
		return false
	}
	w.WriteHeader(http.StatusNoContent)
	return true
}

// Redirect moves the whole page, even from a request that htmx made.
func Redirect(w http.ResponseWriter, r *http.Request, path string) error {
	if FromHTMX(r) {
		w.Header().Set("HX-Redirect", path)
		return nil
	}
	http.Redirect(w, r, path, http.StatusSeeOther)
	return nil
}

// FirstValues flattens a query to the form that the games' parsers take.
func FirstValues(query url.Values) map[string]string {
	typed := map[string]string{}
	for name := range query {
		typed[name] = query.Get(name)
	}
	return typed
}
