package teacher

import (
	"context"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/web/internal/state/classroom"
	"github.com/longrun-casino/casino/web/internal/support/pages"
	"github.com/longrun-casino/casino/web/internal/support/respond"
	"github.com/longrun-casino/casino/web/internal/support/sheets"
)

// ExportRounds sends a CSV file of the rounds that the board had counted when the download began. So its totals agree
// with the board's, even while the class plays on.
func (h *Handlers) ExportRounds(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	class := room.Class()
	designs := []string{room.Rules.Link, room.Rules.DesignToStore()} // their faces are in the outcomes
	for _, booth := range class.Booths {
		designs = append(designs, booth.Rules.Link)
	}
	file, err := respond.NewCSV(w, r, pages.FileName(class.Room, "rounds"), roundColumns(), designs...)
	if err != nil {
		return err
	}
	if err := h.eachRound(r.Context(), room, class, format.TextCell, file.Row); err != nil {
		h.Errors.Abort(w, r, err)
	}
	return file.Finish()
}

func roundColumns() []string {
	return slices.Concat([]string{"player"}, pages.RoundColumns(), []string{"simulated", "zone", "room", "booth"})
}

// eachRound gives the cells of each of a class's rounds to a function, until that returns false. Outcomes, which people
// may have typed, go through guard.
func (h *Handlers) eachRound(
	ctx context.Context, room *classroom.Room, class lessons.Class, guard func(string) string, take func([]string) bool,
) error {
	for _, student := range append(class.Students, class.BoardSeat) {
		for entry, err := range h.Ledger.OldestFirst(ctx, student.Player, room.Code) {
			if err != nil {
				return err
			}
			if entry.Step > student.Step {
				break
			}
			booth := ""
			if number, isBooth := lessons.BoothOfRules(entry.Rules); isBooth {
				booth = strconv.Itoa(number)
			}
			entry.Index = room.Mode.RoundNumber(entry.Round)
			last := []string{format.YesOrNo(student.Simulated), pages.ZoneCell(entry.At), room.Code, booth}
			if !take(slices.Concat([]string{student.Name}, pages.RoundCells(room.Rules, entry, guard), last)) {
				return nil
			}
		}
	}
	return nil
}

// ExportStudents sends a CSV file with a row for each student.
func (h *Handlers) ExportStudents(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	class := room.Class()
	return h.studentsSheet(class).SendCSV(w, r, pages.FileName(class.Room, "students"))
}

// studentsSheet leaves the columns of other lessons empty.
func (h *Handlers) studentsSheet(class lessons.Class) sheets.Sheet {
	common := []string{
		"player", "rounds", "wins", "staked", "net", "expected_net", "balance",
		"predicted_ahead", "ahead", "simulated", "riding", "seat",
	}
	fromLessons := append([]string{"bet"}, h.Lessons.Columns()...)
	sheet := sheets.Sheet{
		Name:    "Students",
		Columns: slices.Concat(common, fromLessons, []string{"room", "label", "real_name"}),
	}
	for _, s := range class.Students {
		row := []any{
			s.Name, s.Rounds, s.Wins, s.Staked, s.Net,
			sheets.Rounded{Value: s.Expected, Places: 4},
			s.Balance,
			s.Prediction(), format.YesOrNo(s.Net > 0), format.YesOrNo(s.Simulated), s.Riding, s.Number,
		}
		cells := class.Plan.Cells(s)
		for _, column := range fromLessons {
			row = append(row, wholeOrText(cells[column]))
		}
		sheet.Rows = append(sheet.Rows, append(row, class.Code, class.Label, s.RealName))
	}
	return sheet
}

func wholeOrText(cell string) any {
	if number, err := strconv.Atoi(cell); err == nil {
		return number
	}
	return cell
}

// ExportAnswers sends a CSV file with a row for each question that each student was asked.
func (h *Handlers) ExportAnswers(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	class := room.Class()
	return answersSheet(class).SendCSV(w, r, pages.FileName(class.Room, "answers"))
}

func answersSheet(class lessons.Class) sheets.Sheet {
	sheet := sheets.Sheet{Name: "Answers", Columns: []string{
		"room", "seat", "player", "real_name", "question", "answer", "right_answer", "correct", "late", "simulated",
	}}
	for _, s := range class.Students {
		for _, mark := range class.MarksOf(s) {
			var answer, right, correct any = mark.Given.Text, mark.RightChoice, format.YesOrNo(mark.IsRight())
			if mark.IsNumber() {
				answer, right = mark.Value, mark.Right
			}
			if !mark.IsAnswered() {
				answer = nil
			}
			if mark.Given.Verdict == lessons.Unmarked {
				correct = nil
			}
			sheet.Rows = append(sheet.Rows, []any{
				class.Code, s.Number, s.Name, s.RealName, mark.Name, answer, right, correct,
				format.YesOrNo(mark.Given.Late), format.YesOrNo(s.Simulated),
			})
		}
	}
	return sheet
}

func marksSheet(class lessons.Class) sheets.Sheet {
	sheet := sheets.Sheet{Name: "Marks", Columns: []string{"real_name", "player", "total", "out_of", "estimate"}}
	for i, marks := range class.Marks().Rows {
		s := class.Students[i]
		row := []any{s.RealName, s.Name, marks.Right, marks.Asked, s.Answers[lessons.Estimate].Text}
		if marks.IsAbsent {
			row[2], row[3] = nil, nil
		}
		if !s.Simulated {
			sheet.Rows = append(sheet.Rows, row)
		}
	}
	return sheet
}

// ExportWorkbook sends a room's marks, answers, students and rounds as one xlsx file.
func (h *Handlers) ExportWorkbook(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	const mostRounds = 30_000
	class, rounds := room.Class(), sheets.Sheet{Name: "Rounds", Columns: roundColumns()}
	outcome := slices.Index(rounds.Columns, "outcome")
	take := func(cells []string) bool {
		row := make([]any, len(cells))
		for i, cell := range cells {
			row[i] = wholeOrText(cell)
		}
		row[outcome] = cells[outcome] // a face such as 007 is text
		rounds.Rows = append(rounds.Rows, row)
		return true
	}
	if class.Rounds > mostRounds {
		rounds.Columns = []string{"This room has too many rounds for a workbook. Download them as a CSV file."}
	} else if err := h.eachRound(r.Context(), room, class, func(text string) string { return text }, take); err != nil {
		return err
	}
	name := strings.TrimSuffix(pages.FileName(class.Room, "results"), ".csv") + ".xlsx"
	return sheets.SendWorkbook(w, name, marksSheet(class), answersSheet(class), h.studentsSheet(class), rounds)
}
