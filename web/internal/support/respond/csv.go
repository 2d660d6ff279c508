package respond

import (
	"encoding/csv"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
)

// A CSV streams a CSV file to the browser. Any cell that a person typed must go through [format.TextCell].
type CSV struct {
	out        *csv.Writer
	connection *http.ResponseController
	rows       int
}

// NewCSV starts a download and writes its header row. The query parameter "sep" chooses the separator: "comma", which
// is the default, or "semicolon". Any other value is refused.
//
// typedTexts must have every text that a person typed and that the file may hold. If any of them is not ASCII, the file
// begins with a byte-order mark, without which Excel would garble it.
func NewCSV(
	w http.ResponseWriter,
	r *http.Request,
	filename string,
	columns []string,
	typedTexts ...string,
) (*CSV, error) {
	c := &CSV{out: csv.NewWriter(w), connection: http.NewResponseController(w)}
	c.out.UseCRLF = true
	if typed := r.URL.Query().Get("sep"); typed != "" {
		name, err := games.Choice{Field: "sep", Name: "separator", Options: []string{"comma", "semicolon"}}.Parse(typed)
		if err != nil {
			return nil, err
		}
		if name == "semicolon" {
			c.out.Comma = ';'
		}
	}
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	Attach(w, filename)
	_, _ = io.WriteString(w, format.CSVPrefix(typedTexts...)) // a failure shows at the next write
	c.Row(columns)
	return c, nil
}

// Row writes one row. It returns false if the client has disconnected.
func (c *CSV) Row(cells []string) bool {
	c.rows++
	if c.rows%1000 == 0 {
		// Extend the server's write timeout for as long as the download makes progress.
		_ = c.connection.SetWriteDeadline(time.Now().Add(time.Minute))
	}
	return c.out.Write(cells) == nil
}

// Rounded formats a number for a cell. A file with semicolons gets a decimal comma, because the spreadsheets that
// expect semicolons expect that too.
func (c *CSV) Rounded(x float64, places int) string {
	text := strconv.FormatFloat(x, 'f', places, 64)
	if c.out.Comma == ';' {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// Finish sends the buffered rows. It always returns nil, because a failed write only means that the client has
// disconnected.
func (c *CSV) Finish() error {
	c.out.Flush()
	return nil
}
