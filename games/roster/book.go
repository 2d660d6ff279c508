package roster

import (
	"cmp"
	"slices"

	"github.com/longrun-casino/casino/games/lessons"
)

// A Book is a class's marks: a row for each student, and a column for each room.
type Book struct {
	*Class
	Columns   []Column // the oldest room first
	Rows      []Row    // in the roster's order
	Doubts    []Doubt
	Questions []Answered
}

// A Column is one room.
type Column struct {
	lessons.Room
	OutOf    int // the most questions that count for any student
	HasLate  bool
	Unmarked int // written answers that wait for the teacher
}

// A Row is one student's marks.
type Row struct {
	Student
	Cells []Cell
	Total float64
	OutOf int // over the rooms that they attended
}

// A Cell is a student's mark in one room.
type Cell struct {
	Points    float64
	OutOf     int
	Seat      int // its number, if HasSeat
	HasSeat   bool
	IsPresent bool // false if they had no seat, or only came to catch up while late answers are left out
	IsChanged bool // by the teacher
}

// Answered is how the class did on one question.
type Answered struct {
	lessons.TopicMarks
	Column int
}

// Share is the part of its answers that were right.
func (a Answered) Share() float64 { return float64(a.Right) / float64(a.Answered) }

// AddRoom adds a column. In a class that fills itself, it first adds any new names, and reports whether there were some.
func (b *Book) AddRoom(m Matcher, room lessons.Class) (grew bool) {
	grew = m.Fill(room)
	b.AddRows()
	register, sheet, column := m.Register(room), room.Marks(), Column{Room: room.Room}
	for _, topic := range sheet.Columns {
		column.HasLate = column.HasLate || topic.Late > 0
		column.Unmarked += topic.Unmarked
		if topic.Answered > 0 {
			b.Questions = append(b.Questions, Answered{topic, len(b.Columns)})
		}
	}
	for _, row := range sheet.Rows {
		column.OutOf = max(column.OutOf, row.Asked)
	}
	for at := range b.Rows {
		row, cell := &b.Rows[at], Cell{OutOf: column.OutOf}
		if seat, hasSeat := register.SeatOf[at]; hasSeat {
			marks := sheet.Rows[seat]
			cell = Cell{float64(marks.Right), marks.Asked, room.Students[seat].Number, true, !marks.IsAbsent, false}
		}
		if points, isChanged := row.Marks[room.Code]; isChanged {
			cell.Points, cell.IsPresent, cell.IsChanged = points, true, true
			if points > float64(cell.OutOf) { // the teacher has given credit for a question that was not in this total
				cell.OutOf = column.OutOf
			}
		}
		if row.Cells = append(row.Cells, cell); cell.IsPresent {
			row.Total, row.OutOf = row.Total+cell.Points, row.OutOf+cell.OutOf
		}
	}
	b.Columns, b.Doubts = append(b.Columns, column), append(b.Doubts, register.Doubts...)
	return grew
}

// AddRows gives a row to each student who has none. They were absent from the rooms so far.
func (b *Book) AddRows() {
	for _, s := range b.Students[len(b.Rows):] {
		b.Rows = append(b.Rows, Row{Student: s, Cells: make([]Cell, len(b.Columns))})
	}
}

// Share is the part of the possible marks that the student has, or -1 if none were possible.
func (r Row) Share() float64 {
	if r.OutOf == 0 {
		return -1
	}
	return r.Total / float64(r.OutOf)
}

// Sort orders the rows by "name", "surname" or "share", or by a room's code. Marks go from the lowest, with the absent
// last. Anything else leaves them as they are.
func (b *Book) Sort(by string) {
	type key struct {
		text  string
		value float64
	}
	const last = 1e9
	column, keys := slices.IndexFunc(b.Columns, func(c Column) bool { return c.Code == by }), map[int]key{}
	for _, row := range b.Rows {
		k := key{value: last}
		switch words := append([]string{""}, wordsOf(row.Name)...); {
		case by == "name":
			k.text = keyOf(row.Name)
		case by == "surname":
			k.text = words[len(words)-1] + " " + keyOf(row.Name)
		case by == "share" && row.OutOf > 0:
			k.value = row.Share()
		case column >= 0 && row.Cells[column].IsPresent:
			k.value = row.Cells[column].Points
		}
		keys[row.Number] = k
	}
	slices.SortStableFunc(b.Rows, func(x, y Row) int {
		a, b := keys[x.Number], keys[y.Number]
		return cmp.Or(cmp.Compare(a.text, b.text), cmp.Compare(a.value, b.value))
	})
}

// Hardest lists the questions, from the one with the smallest share of right answers.
func (b *Book) Hardest() []Answered {
	return slices.SortedStableFunc(slices.Values(b.Questions), func(x, y Answered) int {
		return cmp.Compare(x.Share(), y.Share())
	})
}
