package web

import (
	"encoding/csv"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/longrun-casino/casino/games"
)

// A sheet streams a CSV download. Every cell is the server's own ASCII, never
// typed text, so it needs no byte-order mark and can hold no formula.
type sheet struct {
	out        *csv.Writer
	connection *http.ResponseController
	rows       int
}

func newSheet(w http.ResponseWriter, r *http.Request, filename string, columns []string) (*sheet, error) {
	s := &sheet{out: csv.NewWriter(w), connection: http.NewResponseController(w)}
	s.out.UseCRLF = true
	if typed := r.URL.Query().Get("sep"); typed != "" {
		name, err := games.Choice{Field: "sep", Name: "separator", Options: []string{"comma", "semicolon"}}.Parse(typed)
		if err != nil {
			return nil, err
		}
		if name == "semicolon" {
			s.out.Comma = ';'
		}
	}
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", `attachment; filename="`+filename+`"`)
	s.row(columns)
	return s, nil
}

// row reports whether the browser is still there.
func (s *sheet) row(cells []string) bool {
	// A long download may outlast the server's write timeout, so long as it keeps moving.
	if s.rows++; s.rows%1000 == 0 {
		_ = s.connection.SetWriteDeadline(time.Now().Add(time.Minute))
	}
	return s.out.Write(cells) == nil
}

// decimal uses a comma in the semicolon version, as the spreadsheets that want that version do.
func (s *sheet) decimal(x float64) string {
	text := strconv.FormatFloat(x, 'f', 4, 64)
	if s.out.Comma == ';' {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// finish has no error to report: a failed write means that the browser has gone.
func (s *sheet) finish() error {
	s.out.Flush()
	return nil
}

// abort breaks the connection, so that half a download cannot pass for a whole one.
func (s *Site) abort(w http.ResponseWriter, r *http.Request, err error) {
	_ = s.explain(w, r, err) // for its log entry
	panic(http.ErrAbortHandler)
}
