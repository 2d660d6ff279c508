package respond

import (
	"encoding/csv"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/longrun-casino/casino/games"
)

// A CSV streams a CSV file. Every cell is the server's own ASCII, never
// typed text, so it needs no byte-order mark and can hold no formula.
type CSV struct {
	out        *csv.Writer
	connection *http.ResponseController
	rows       int
}

func NewCSV(w http.ResponseWriter, r *http.Request, filename string, columns []string) (*CSV, error) {
	d := &CSV{out: csv.NewWriter(w), connection: http.NewResponseController(w)}
	d.out.UseCRLF = true
	if typed := r.URL.Query().Get("sep"); typed != "" {
		name, err := games.Choice{Field: "sep", Name: "separator", Options: []string{"comma", "semicolon"}}.Parse(typed)
		if err != nil {
			return nil, err
		}
		if name == "semicolon" {
			d.out.Comma = ';'
		}
	}
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", `attachment; filename="`+filename+`"`)
	d.Row(columns)
	return d, nil
}

// Row reports whether the browser is still there.
func (d *CSV) Row(cells []string) bool {
	// A long download may outlast the server's write timeout, so long as it keeps moving.
	if d.rows++; d.rows%1000 == 0 {
		_ = d.connection.SetWriteDeadline(time.Now().Add(time.Minute))
	}
	return d.out.Write(cells) == nil
}

// Rounded uses a comma in the semicolon version, as the spreadsheets that want that version do.
func (d *CSV) Rounded(x float64, places int) string {
	text := strconv.FormatFloat(x, 'f', places, 64)
	if d.out.Comma == ';' {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// Finish has no error to report: a failed write means that the browser has gone.
func (d *CSV) Finish() error {
	d.out.Flush()
	return nil
}

// Abort breaks the connection, so that half a download cannot pass for a whole one.
func (s *Errors) Abort(w http.ResponseWriter, r *http.Request, err error) {
	_ = s.explain(w, r, err) // for its log entry
	panic(http.ErrAbortHandler)
}

// FormatBool writes a truth value for a CSV cell.
func FormatBool(holds bool) string {
	if holds {
		return "yes"
	}
	return "no"
}
