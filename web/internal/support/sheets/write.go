package sheets

import (
	"cmp"
	"io"
	"math"
	"net/http"
	"strconv"

	"github.com/klauspost/compress/zip"
	"github.com/xuri/excelize/v2"

	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// A Sheet is a table to download. A cell is a string, an int, a float64, a [Rounded], or nil for nothing.
type Sheet struct {
	Name    string
	Columns []string
	Rows    [][]any
}

// Rounded is a number that a CSV file writes to a fixed number of places.
type Rounded struct {
	Value  float64
	Places int
}

// SendCSV sends the sheet as a CSV file.
func (s Sheet) SendCSV(w http.ResponseWriter, r *http.Request, filename string) error {
	texts, columns := []string{}, make([]string, len(s.Columns))
	for i, column := range s.Columns {
		columns[i] = format.TextCell(column)
	}
	for _, row := range s.Rows {
		for _, cell := range row {
			if text, isText := cell.(string); isText {
				texts = append(texts, text)
			}
		}
	}
	file, err := respond.NewCSV(w, r, filename, columns, append(texts, columns...)...)
	if err != nil {
		return err
	}
	for _, row := range s.Rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			switch value := cell.(type) {
			case string:
				cells[i] = format.TextCell(value)
			case float64:
				cells[i] = file.Rounded(value, -1)
			case Rounded:
				cells[i] = file.Rounded(value.Value, value.Places)
			case int:
				cells[i] = strconv.Itoa(value)
			}
		}
		file.Row(cells)
	}
	return file.Finish()
}

// SendWorkbook sends some sheets as one xlsx file, in which every string is text.
func SendWorkbook(w http.ResponseWriter, filename string, sheets ...Sheet) error {
	book := excelize.NewFile()
	defer book.Close()
	book.SetZipWriter(func(w io.Writer) excelize.ZipWriter { return zip.NewWriter(w) }) // quicker than the standard one
	if err := book.SetSheetName(book.GetSheetName(0), sheets[0].Name); err != nil {
		return err
	}
	for _, sheet := range sheets {
		if err := sheet.addTo(book); err != nil {
			return err
		}
	}
	w.Header().Set("Content-Type", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")
	respond.Attach(w, filename)
	_ = book.Write(w) // it fails only if the client has gone
	return nil
}

func (s Sheet) addTo(book *excelize.File) error {
	style := excelize.Style{Font: &excelize.Font{Bold: true}, Alignment: &excelize.Alignment{WrapText: true}}
	bold, badStyle := book.NewStyle(&style)
	_, badName := book.NewSheet(s.Name)
	out, err := book.NewStreamWriter(s.Name)
	if err := cmp.Or(badStyle, badName, err); err != nil {
		return err
	}
	topRowStays := excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	if err := cmp.Or(out.SetColWidth(1, len(s.Columns), 22), out.SetPanes(&topRowStays)); err != nil {
		return err
	}
	headings := make([]any, len(s.Columns))
	for i, column := range s.Columns {
		headings[i] = excelize.Cell{StyleID: bold, Value: column}
	}
	for n, row := range append([][]any{headings}, s.Rows...) {
		for i, cell := range row {
			if number, isRounded := cell.(Rounded); isRounded {
				row[i] = math.Round(number.Value*math.Pow10(number.Places)) / math.Pow10(number.Places)
			}
		}
		if err := out.SetRow("A"+strconv.Itoa(n+1), row); err != nil {
			return err
		}
	}
	return out.Flush()
}
