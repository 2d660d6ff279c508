package roster

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
)

// This file reads a list of students. The headings are those of Canvas, Moodle and Google Classroom in English.

const (
	longestCell = 120
	headingRows = 10 // the headings may follow a few rows of titles
)

// A List is the students in a file or a pasted text.
type List struct {
	Headings []string
	Students []Student
	Reading  string // how it was read, in words
}

// Columns says where a list has what. Rows and columns are counted from 0.
type Columns struct {
	FirstRow int   // that of the first student. Any headings are in the row before
	Names    []int // the whole name, or the first and then the last
	IDs      []int
	Others   []int // more columns that say who is who, which an import needs
}

// A Question is the error for a list that cannot be read without the teacher's help.
type Question struct {
	Doubt string
	Rows  [][]string
	Guess Columns // what the form starts with
}

func (q *Question) Error() string { return q.Doubt }

// Split divides a text into rows, by whichever of a comma, a semicolon and a tab its lines use. A list with a name such
// as "Lee, Ann" on each line has one column.
func Split(text string) [][]string {
	var best [][]string
	bestScore := -1
	for _, separator := range ",;\t" {
		rows := splitBy(text, separator)
		score := 0
		for _, row := range rows {
			score += games.OneIf(len(row) > 1)
		}
		if columns, isKnown := findHeadings(rows); isKnown && len(rows[columns.FirstRow-1]) > 1 {
			return rows
		}
		isMoreThanAName := func(row []string) bool { return len(row) > 2 || len(row) == 2 && hasDigits(row[1]) }
		isNames := separator == ',' && strings.Count(text, ",") == strings.Count(text, ", ") &&
			!slices.ContainsFunc(rows, isMoreThanAName)
		if score >= bestScore && !isNames {
			best, bestScore = rows, score
		}
	}
	return best
}

func hasDigits(text string) bool { return strings.ContainsAny(text, "0123456789@") }

// splitBy reads CSV, in which a quoted cell may have several lines. A pasted text need not be CSV, and is then read a line
// at a time, so that a stray quotation mark cannot swallow the students after it.
func splitBy(text string, separator rune) [][]string {
	read := func(text string, isLazy bool) ([][]string, error) {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord = separator, isLazy, -1
		return reader.ReadAll()
	}
	text = strings.ReplaceAll(text, "\r", "\n")
	rows, err := read(text, false)
	if err != nil {
		for line := range strings.Lines(text) {
			row, _ := read(strings.TrimSuffix(line, "\n"), true) // with lazy quotes, any line can be read
			if rows = append(rows, row...); len(rows) > 10*MaxStudents {
				break
			}
		}
	}
	return rows
}

func findHeadings(rows [][]string) (_ Columns, found bool) {
	for at, row := range rows[:min(len(rows), headingRows)] {
		columns, whole, first, last := Columns{FirstRow: at + 1}, -1, -1, -1
		for i, heading := range slices.Backward(row) {
			switch keyOf(heading) {
			case "student", "students", "name", "names", "studentname", "fullname", "pupil":
				whole = i
			case "firstname", "givenname", "forename", "first":
				first = i
			case "lastname", "surname", "familyname", "last":
				last = i
			case "id", "sisuserid", "sisloginid", "integrationid", "idnumber", "studentid", "studentnumber",
				"emailaddress", "email", "username":
				columns.IDs = slices.Insert(columns.IDs, 0, i)
			case "section", "institution", "department", "rootaccount":
				columns.Others = append(columns.Others, i)
			}
		}
		switch {
		case first >= 0 && last >= 0:
			columns.Names = []int{first, last}
		case whole >= 0 && max(first, last) < 0:
			columns.Names = []int{whole}
		default:
			continue
		}
		name := columns.Names[0]
		isRole := at+1 < len(rows) &&
			keyOf(cellAt(rows[at+1], name)) == keyOf(row[name]) // such as "Student" in every row
		return columns, !isRole
	}
	return Columns{}, false
}

// Read finds the students in some rows. If columns is nil and the rows leave room for doubt, its error is a [*Question].
func Read(rows [][]string, columns *Columns) (List, error) {
	isBlank := func(cell string) bool { return games.Normalize(cell) == "" }
	isFilled := func(cell string) bool { return !isBlank(cell) }
	rows = slices.DeleteFunc(rows, func(row []string) bool { return !slices.ContainsFunc(row, isFilled) })
	if len(rows) > MaxStudents+2*headingRows {
		return List{}, tooManyError()
	}
	if columns != nil {
		return columns.read(rows)
	}
	if known, found := findHeadings(rows); found {
		return known.read(rows)
	}
	question := &Question{Rows: rows, Guess: Columns{FirstRow: 1, Names: []int{0}}}
	numbered := 0
	for _, row := range rows {
		if slices.ContainsFunc(row[1:], isFilled) {
			question.Doubt = "This list has several columns, and no headings that say which holds the names."
			return List{}, question
		}
		numbered += games.OneIf(hasDigits(row[0]))
	}
	if len(rows) > 2 && numbered == 1 && hasDigits(rows[0][0]) {
		question.Doubt = "The first row looks like a title, and not a student."
		return List{}, question
	}
	return Columns{Names: []int{0}}.read(rows)
}

func cellAt(row []string, column int) string {
	if column >= len(row) {
		return ""
	}
	return row[column]
}

func (c Columns) read(rows [][]string) (list List, _ error) {
	c.FirstRow = min(c.FirstRow, len(rows))
	heading := func(column int) string { return fmt.Sprint("Column ", column+1) }
	if c.FirstRow > 0 {
		numbered := heading
		heading = func(column int) string {
			if text := cellAt(rows[c.FirstRow-1], column); keyOf(text) != "" && len(text) <= longestCell {
				return text
			}
			return numbered(column)
		}
	}
	identity := slices.Compact(slices.Sorted(slices.Values(slices.Concat(c.Names, c.IDs, c.Others))))
	for _, column := range identity {
		list.Headings = append(list.Headings, heading(column))
	}
	for at, row := range rows[c.FirstRow:] {
		s, err := c.student(row)
		if err != nil {
			return list, games.Refuse("roster", "Row %d, not counting empty rows: %v", c.FirstRow+at+1, err)
		}
		if key := keyOf(s.Name); key == "" || key == "pointspossible" || key == "manualposting" ||
			key == "teststudent" && IsCanvas(list.Headings) {
			continue
		}
		s.Cells = map[string]string{}
		for _, column := range identity {
			s.Cells[heading(column)] = cellAt(row, column)
		}
		list.Students = append(list.Students, s)
	}
	if len(rows) > 0 && len(list.Students) == 0 {
		return list, games.Refuse("roster", "That list has no students in it.")
	}
	list.Reading = c.inWords(heading, len(list.Students), len(rows)-c.FirstRow-len(list.Students))
	return list, nil
}

// numbering is what a word processor puts before each name in a list.
var numbering = regexp.MustCompile(`^(\d+[.)]|[•*-]) `)

func (c Columns) student(row []string) (s Student, _ error) {
	for _, column := range slices.Concat(c.Names, c.IDs) {
		cell, err := games.Label{Name: "cell", Longest: longestCell}.Parse(cellAt(row, column))
		if err != nil {
			return s, err
		}
		if slices.Contains(c.Names, column) {
			s.Name = strings.TrimSpace(s.Name + " " + cell)
		} else {
			s.IDs = append(s.IDs, cell)
		}
	}
	s.Name = numbering.ReplaceAllString(s.Name, "")
	last, first, hasComma := strings.Cut(s.Name, ",")
	if hasComma && len(c.Names) == 1 && !strings.Contains(first, ",") {
		s.Name = strings.TrimSpace(first + " " + strings.TrimSpace(last))
	}
	return s, nil
}

func (c Columns) inWords(heading func(int) string, students, skipped int) string {
	named := func(columns []int) string {
		var names []string
		for _, column := range columns {
			names = append(names, "“"+heading(column)+"”")
		}
		return strings.Join(names, " and ")
	}
	words := "The last list had " + format.Counted(students, "student") + "."
	if c.FirstRow > 0 || len(c.IDs) > 0 {
		words += " Names came from " + named(c.Names) + "."
	}
	if len(c.IDs) > 0 {
		words += " IDs came from " + named(c.IDs) + "."
	}
	if skipped > 0 {
		words += " Rows that were not students: " + format.Whole(skipped) + "."
	}
	return words
}

// IsCanvas reports whether a list's headings are those of Canvas.
func IsCanvas(headings []string) bool { return slices.Contains(headings, "SIS Login ID") }

// IsMoodle reports whether they are Moodle's.
func IsMoodle(headings []string) bool { return slices.Contains(headings, "ID number") }
