package web

import (
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/web/internal/session"
)

// Real forms and headers are under a kilobyte. The headers have room for the
// cookies of other programs on localhost. Those of casinos are not counted,
// since a browser keeps one for each that it has met on this host.
const (
	maxBody   = 16 << 10
	maxHeader = 32 << 10
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// guard sets the headers that every reply has, turns away what no handler
// should see, and reads the form of a post.
func (s *Site) guard(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("X-Content-Type-Options", "nosniff")
		if !fromHTMX(r) { // a fragment lives under its page's policies
			header.Set("Content-Security-Policy", contentSecurityPolicy)
			// With no-referrer, a plain form on plain HTTP would send no Origin, and be refused.
			header.Set("Referrer-Policy", "same-origin")
		}
		header.Set("Cache-Control", "no-store")
		header.Set("X-Casino", "1") // tells the script our replies from a proxy's
		if !s.network.Admits(r.RemoteAddr) {
			panic(http.ErrAbortHandler) // a connection from before phones were shut out
		}

		var err error
		switch {
		case headerSize(r) > maxHeader:
			err = errHeadersTooLarge
		case origins.Check(r) != nil:
			err = errCrossOrigin
		case r.Method == http.MethodPost:
			err = readForm(w, r)
		}
		if err != nil {
			s.replyWithError(w, r, err)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func headerSize(r *http.Request) int {
	size := len(r.RequestURI)
	for name, values := range r.Header {
		for _, value := range values {
			size += len(name) + len(value)
		}
	}
	for _, line := range r.Header["Cookie"] {
		for cookie := range strings.SplitSeq(line, "; ") {
			if strings.HasPrefix(cookie, session.Prefix) {
				size -= len(cookie)
			}
		}
	}
	return size
}

func readForm(w http.ResponseWriter, r *http.Request) error {
	if r.ContentLength > maxBody {
		if start, _ := io.ReadAll(io.LimitReader(r.Body, maxBody)); strings.HasSuffix(r.URL.Path, "/play") && strings.Contains("&"+string(start), "&bet=") {
			return games.Refuse("bet", "That slip is too long: the limit is %d kB. Write each bet once, with its whole stake.", maxBody>>10)
		}
		return errBodyTooLarge
	}
	r.Body = http.MaxBytesReader(w, r.Body, maxBody)
	err := r.ParseForm()
	if err == nil && len(r.PostForm) == 0 {
		if err = r.ParseMultipartForm(maxBody); errors.Is(err, http.ErrNotMultipart) {
			err = nil
		}
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return errBodyTooLarge
	}
	if err != nil {
		return errUnreadableForm
	}
	return nil
}
