// Package static holds the site's stylesheet, script, font and copy of htmx,
// compressed and named by their content. It serves this site only, and is no
// part of the module's Go API.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
)

//go:embed css/*.css js/*.js icon.svg vendor/htmx.min.js vendor/*.woff2
var files embed.FS

// The embedded assets.
var (
	Font   = NewAsset("fraunces.woff2", "font/woff2", join("vendor/*.woff2"))
	Icon   = NewAsset("icon.svg", "image/svg+xml", join("icon.svg"))
	HTMX   = NewAsset("htmx.js", "text/javascript; charset=utf-8", join("vendor/htmx.min.js"))
	Script = NewAsset("site.js", "text/javascript; charset=utf-8", join("js/*.js"))
	Styles = NewAsset("site.css", "text/css; charset=utf-8",
		bytes.ReplaceAll(join("css/*.css"), []byte("../vendor/fraunces-600.woff2"), []byte(Font.Path)))
)

// join returns the matching files end to end, in the order of their names.
func join(pattern string) []byte {
	var content []byte
	names, _ := fs.Glob(files, pattern) // embedded files cannot fail to be read
	for _, name := range names {
		part, _ := files.ReadFile(name)
		content = append(content, part...)
	}
	return content
}

// An Asset is a file that browsers may keep for good, since its path changes
// with its content.
type Asset struct {
	Path string

	contentType string
	plain       []byte
	gzipped     func() []byte // compressed when it is first wanted, so that the other commands start quickly
}

// NewAsset names some content.
func NewAsset(name, contentType string, content []byte) Asset {
	compress := func() []byte {
		var gzipped bytes.Buffer
		compressor := gzip.NewWriter(&gzipped)
		_, _ = compressor.Write(content) // a bytes.Buffer cannot fail
		_ = compressor.Close()
		return gzipped.Bytes()
	}
	sum, extension := sha256.Sum256(content), path.Ext(name)
	return Asset{
		Path:        fmt.Sprintf("/static/%s.%x%s", strings.TrimSuffix(name, extension), sum[:6], extension),
		contentType: contentType, plain: content, gzipped: sync.OnceValue(compress),
	}
}

func (a Asset) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header, body := w.Header(), a.plain
	if len(a.gzipped()) < len(a.plain) && AcceptsGzip(r) {
		header.Set("Content-Encoding", "gzip")
		body = a.gzipped()
	}
	header.Set("Content-Type", a.contentType)
	header.Set("Content-Length", strconv.Itoa(len(body)))
	header.Set("Cache-Control", "public, max-age=31536000, immutable")
	header.Set("Vary", "Accept-Encoding")
	_, _ = w.Write(body) // the browser has gone
}

// AcceptsGzip reports whether a browser takes compressed replies.
func AcceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if name, weight, weighted := strings.Cut(strings.ReplaceAll(coding, " ", ""), ";q="); name == "gzip" {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}
