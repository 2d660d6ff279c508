package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// An Asset is a file that browsers may cache forever, because its path changes with its content.
type Asset struct {
	Path string

	contentType string
	content     []byte
	gzipped     func() []byte
}

// NewAsset returns an asset whose path is made from name and a hash of content.
func NewAsset(name, contentType string, content []byte) Asset {
	sum, extension := sha256.Sum256(content), path.Ext(name)
	return Asset{
		Path:        fmt.Sprintf("/static/%s.%x%s", strings.TrimSuffix(name, extension), sum[:6], extension),
		contentType: contentType,
		content:     content,
		gzipped:     sync.OnceValue(func() []byte { return compress(content) }),
	}
}

// compress can afford the slowest level, because each asset is compressed only once.
func compress(content []byte) []byte {
	var compressed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&compressed, gzip.BestCompression) // the level is valid, and a buffer cannot fail
	_, _ = w.Write(content)
	_ = w.Close()
	return compressed.Bytes()
}

// acceptsGzip matches an Accept-Encoding header that names gzip, unless it gives that a weight of zero.
var acceptsGzip = regexp.MustCompile(`\bgzip\s*($|,|;\s*q=[0.]*[1-9])`)

func (a Asset) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body := a.content
	if acceptsGzip.MatchString(r.Header.Get("Accept-Encoding")) && len(a.gzipped()) < len(body) {
		body = a.gzipped()
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Set("Vary", "Accept-Encoding")
	w.Header().Set("Content-Type", a.contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	_, _ = w.Write(body) // an error means that the browser has gone
}
