// Package sheets reads and writes spreadsheets.
package sheets

import (
	"bytes"
	"io"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/longrun-casino/casino/games"
)

// MaxFile is the most bytes in a list of students.
const MaxFile = 2 << 20

// ErrTooLarge refuses a larger list.
var ErrTooLarge = games.Refuse("roster", "That list is larger than 2 MB. Keep only its names and IDs, and try again.")

// ReadText returns the text of a CSV file, or the first sheet of an xlsx file with tabs between its cells.
func ReadText(file io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(file, MaxFile+1))
	switch {
	case err != nil:
		return "", err
	case len(data) > MaxFile:
		return "", ErrTooLarge
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readWorkbook(data)
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data))
	if err != nil || strings.ContainsAny(text, "\ufffd\x00") {
		return "", games.Refuse("roster", "That file is not an xlsx file or UTF-8 text. "+
			"Save it as “Excel Workbook” or “CSV UTF-8”, or paste the names.")
	}
	return text, nil
}

func readWorkbook(data []byte) (string, error) {
	// The two limits are equal, so that no part of a roster is ever written to a temporary file.
	const unpacked, mostRows, mostColumns = 32 << 20, 20_000, 100
	unreadable := games.Refuse("roster", "That workbook cannot be read. Save it as xlsx or CSV, or paste the names.")
	limits := excelize.Options{UnzipSizeLimit: unpacked, UnzipXMLSizeLimit: unpacked}
	book, err := excelize.OpenReader(bytes.NewReader(data), limits)
	if err != nil {
		return "", unreadable
	}
	defer book.Close()
	rows, err := book.Rows(book.GetSheetName(0))
	if err != nil {
		return "", unreadable
	}
	defer rows.Close()
	var text strings.Builder
	for n := 0; rows.Next() && n < mostRows; n++ {
		cells, err := rows.Columns()
		if err != nil {
			return "", unreadable
		}
		for _, cell := range cells[:min(len(cells), mostColumns)] {
			text.WriteString(`"` + strings.NewReplacer(`"`, `""`, "\n", " ", "\r", " ").Replace(cell) + "\"\t")
		}
		if text.WriteString("\n"); text.Len() > MaxFile {
			return "", ErrTooLarge
		}
	}
	return text.String(), nil
}
