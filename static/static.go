// Package static holds the site's stylesheet, script, font and copy of htmx. Each is served at a path that includes a
// hash of its content. The package serves this site only, and is not part of the module's Go API.
package static

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
)

//go:embed css/*.css js/*.js icon.svg vendor/htmx.min.js vendor/*.woff2
var files embed.FS

// The embedded assets.
var (
	Font   = NewAsset("fraunces.woff2", "font/woff2", concatFiles("vendor/*.woff2"))
	Icon   = NewAsset("icon.svg", "image/svg+xml", concatFiles("icon.svg"))
	HTMX   = NewAsset("htmx.js", "text/javascript; charset=utf-8", concatFiles("vendor/htmx.min.js"))
	Script = NewAsset("site.js", "text/javascript; charset=utf-8", concatFiles("js/*.js"))
	Styles = NewAsset("site.css", "text/css; charset=utf-8",
		bytes.ReplaceAll(concatFiles("css/*.css"), []byte("../vendor/fraunces-600.woff2"), []byte(Font.Path)))
)

// concatFiles joins the embedded files that match a pattern, in the order of their names.
func concatFiles(pattern string) []byte {
	var content []byte
	names, _ := fs.Glob(files, pattern) // embedded files cannot fail to be read
	for _, name := range names {
		part, _ := files.ReadFile(name)
		content = append(content, part...)
	}
	return content
}

// An Asset is a file that browsers may cache forever, because its path changes with its content.
type Asset struct {
	Path string

	contentType string
	content     []byte
}

// NewAsset returns an asset whose path is made from name and a hash of content.
func NewAsset(name, contentType string, content []byte) Asset {
	sum, extension := sha256.Sum256(content), path.Ext(name)
	address := fmt.Sprintf("/static/%s.%x%s", strings.TrimSuffix(name, extension), sum[:6], extension)
	return Asset{Path: address, contentType: contentType, content: content}
}

func (a Asset) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", a.contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(a.content)))
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	_, _ = w.Write(a.content) // an error means that the browser has gone
}
