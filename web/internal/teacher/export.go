package teacher

import (
	"net/http"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/tablepage"
)

// ExportRounds sends a CSV file of the rounds that the board had counted when the download began. So its totals agree
// with the board's, even while the class plays on.
func (h *Handlers) ExportRounds(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	columns := slices.Concat([]string{"player"}, tablepage.RoundColumns(), []string{"simulated", "zone"})
	file, err := respond.NewCSV(w, r, "room-"+room.Code+"-rounds.csv", columns)
	if err != nil {
		return err
	}
	for _, student := range room.Class().Students {
		for entry, err := range h.Ledger.OldestFirst(r.Context(), student.Player, room.Code) {
			if err != nil {
				h.Errors.Abort(w, r, err)
			}
			if entry.Step > student.Step {
				break
			}
			last := []string{respond.FormatBool(student.Simulated), tablepage.ZoneCell(entry.At)}
			stillConnected := file.Row(
				slices.Concat([]string{student.Name}, tablepage.RoundCells(room.Rules, entry), last),
			)
			if !stillConnected {
				return nil
			}
		}
	}
	return file.Finish()
}

// ExportStudents sends a CSV file with a row for each student. The columns of other lessons are left empty.
func (h *Handlers) ExportStudents(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	common := []string{
		"player", "rounds", "wins", "staked", "net", "expected_net", "balance",
		"predicted_ahead", "ahead", "simulated", "riding", "seat",
	}
	fromLessons := append([]string{"bet"}, h.Rooms.Lessons.Columns()...)
	file, err := respond.NewCSV(w, r, "room-"+room.Code+"-students.csv", slices.Concat(common, fromLessons))
	if err != nil {
		return err
	}
	class := room.Class()
	for _, s := range class.Students {
		row := []string{
			s.Name, strconv.Itoa(s.Rounds), strconv.Itoa(s.Wins), strconv.Itoa(s.Staked), strconv.Itoa(s.Net),
			file.Rounded(s.Expected, 4), strconv.Itoa(s.Balance), s.Prediction(), respond.FormatBool(s.Net > 0),
			respond.FormatBool(s.Simulated), strconv.Itoa(s.Riding), strconv.Itoa(s.Number),
		}
		cells := class.Plan.Cells(s)
		for _, column := range fromLessons {
			row = append(row, cells[column])
		}
		file.Row(row)
	}
	return file.Finish()
}
