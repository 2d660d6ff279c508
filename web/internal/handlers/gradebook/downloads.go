package gradebook

import (
	"net/http"
	"slices"

	"github.com/longrun-casino/casino/games/roster"
	"github.com/longrun-casino/casino/web/internal/support/respond"
	"github.com/longrun-casino/casino/web/internal/support/sheets"
)

func (h *Handlers) download(send func(http.ResponseWriter, *http.Request, roster.Book) error) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		book, err := h.Rooms.Book(r.Context(), inPath(r, "id"))
		if err != nil {
			return err
		}
		return send(w, r, book)
	}
}

// withRooms adds a heading for each room. Its code keeps two rooms of one lesson apart.
func withRooms(book roster.Book, headings ...string) []string {
	headings = slices.Clone(headings)
	for _, room := range book.Columns {
		headings = append(headings, room.Title()+" "+room.Code)
	}
	return headings
}

func withPoints(row roster.Row, absent any, cells ...any) []any {
	for _, cell := range row.Cells {
		if cells = append(cells, absent); cell.IsPresent {
			cells[len(cells)-1] = cell.Points
		}
	}
	return cells
}

func marksSheet(book roster.Book) sheets.Sheet {
	sheet := sheets.Sheet{Name: "Marks", Columns: withRooms(book, "student", "id", "total", "out_of")}
	for _, row := range book.Rows {
		sheet.Rows = append(sheet.Rows, withPoints(row, nil, row.Name, row.ID(), row.Total, row.OutOf))
	}
	return sheet
}

func sendMarks(w http.ResponseWriter, r *http.Request, book roster.Book) error {
	return marksSheet(book).SendCSV(w, r, book.Name+" marks.csv")
}

func sendWorkbook(w http.ResponseWriter, _ *http.Request, book roster.Book) error {
	questions := sheets.Sheet{
		Name: "Questions", Columns: []string{"room", "question", "answered", "right", "commonest_error", "mistake"},
	}
	for _, q := range book.Hardest() {
		room := book.Columns[q.Column]
		questions.Rows = append(questions.Rows, []any{
			room.Title() + " " + room.Code,
			q.Text,
			q.Answered,
			q.Right,
			q.Commonest.Figure,
			q.Commonest.Mistake,
		})
	}
	return sheets.SendWorkbook(w, book.Name+" marks.xlsx", marksSheet(book), questions)
}

// sendImport repeats the roster's own columns. It has no total, which Canvas would take for another assignment. If the
// roster has IDs, it leaves out the students who are not from the school's file, because one would fail Moodle's import.
func sendImport(w http.ResponseWriter, r *http.Request, book roster.Book) error {
	hasIDs := book.HasIDs()
	identity, absent := []string{"Student"}, any(nil)
	if hasIDs {
		identity = book.Headings
	}
	sheet := sheets.Sheet{Columns: withRooms(book, identity...)}
	if roster.IsMoodle(identity) {
		absent = "-"
	} else if roster.IsCanvas(identity) {
		possible := append([]any{"Points Possible"}, make([]any, len(identity)-1)...)
		for _, room := range book.Columns {
			possible = append(possible, room.OutOf)
		}
		sheet.Rows = append(sheet.Rows, possible)
	}
	for _, row := range book.Rows {
		cells := []any{row.Name}
		if hasIDs {
			cells = nil
			for _, heading := range identity {
				if cell, isListed := row.Student.Cells[heading]; isListed {
					cells = append(cells, cell)
				}
			}
		}
		if len(cells) == len(identity) {
			sheet.Rows = append(sheet.Rows, withPoints(row, absent, cells...))
		}
	}
	return sheet.SendCSV(w, r, book.Name+" import.csv")
}
