// Package roster keeps a teacher's class: who is on it, which seat in each room is whose, and their marks.
//
// It serves this site only, and is no part of the module's promised Go API.
package roster

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
)

// MaxStudents is the most that a class may have.
const MaxStudents = 2_000

// A Class is a name and a roster. Its JSON names, and those of its parts, are a stored format.
type Class struct {
	ID       int       `json:"-"`
	Name     string    `json:"name"`
	Headings []string  `json:"headings,omitempty"` // of the columns that said who is who, in the school's file
	Reading  string    `json:"reading,omitempty"`  // how the latest list was read, in words
	Fills    bool      `json:"fills,omitempty"`    // it began empty, so every new name that is typed joins it
	Students []Student `json:"students"`
	Last     int       `json:"last"` // the highest number that a student has had
	// Settled has the teacher's decisions, by room and seat: a student's number, or [Nobody].
	Settled map[string]map[int]int `json:"settled,omitempty"`
}

// A Summary is what a list of classes shows.
type Summary struct {
	ID       int
	Name     string
	Students int
}

// Nobody is the owner of a seat that the teacher has left out.
const Nobody = -1

// A Student is one row of a roster.
type Student struct {
	Number int               `json:"number"` // from 1
	Name   string            `json:"name"`
	IDs    []string          `json:"ids,omitempty"`   // one for each ID column. Any may be empty
	Cells  map[string]string `json:"cells,omitempty"` // by heading, exactly as the file had them
	Since  int64             `json:"since"`           // when they were added, in Unix microseconds
	// Aliases are the keys of other texts that are known to mean this student.
	Aliases []string           `json:"aliases,omitempty"`
	Marks   map[string]float64 `json:"marks,omitempty"` // the marks that the teacher has changed, by room
}

// ID is the student's cell in the first ID column.
func (s Student) ID() string {
	if len(s.IDs) == 0 {
		return ""
	}
	return s.IDs[0]
}

// ParseClassName reads the name of a class.
func ParseClassName(typed string) (string, error) {
	return parseName("name", "class’s name", 60, typed)
}

func parseName(field, what string, longest int, typed string) (string, error) {
	name, err := games.Label{Field: field, Name: what, Longest: longest}.Parse(typed)
	if err == nil && name == "" {
		err = games.Refuse(field, "Type the %s.", what)
	}
	return name, err
}

// Student returns the student with a number, who may then be edited.
func (c *Class) Student(number int) (*Student, error) {
	at := slices.IndexFunc(c.Students, func(s Student) bool { return s.Number == number })
	if at < 0 {
		return nil, games.Refuse("", "That student is no longer in this class.")
	}
	return &c.Students[at], nil
}

// Add puts a newcomer on the roster, and returns their number.
func (c *Class) Add(s Student, now int64) (int, error) {
	if len(c.Students) >= MaxStudents {
		return 0, tooManyError()
	}
	c.Last++
	s.Number, s.Since = c.Last, now
	c.Students = append(c.Students, s)
	return c.Last, nil
}

func tooManyError() error {
	return games.Refuse("roster", "A class can have %s students. Split the list in two.", format.Whole(MaxStudents))
}

// Merge adds a list's newcomers, and gives the others the list's IDs. It removes nobody, and changes no name or mark.
func (c *Class) Merge(list List, now int64) error {
	if len(list.Students) == 0 {
		return nil
	}
	before := len(c.Students)
	for row, at := range c.NewMatcher().pair(list.Students) {
		listed := list.Students[row]
		if at < 0 {
			if _, err := c.Add(listed, now); err != nil {
				return err
			}
			continue
		}
		s := &c.Students[at]
		s.learn(listed.Name)
		if slices.ContainsFunc(listed.IDs, func(id string) bool { return id != "" }) {
			s.learn(s.IDs...)
			s.IDs, s.Cells = listed.IDs, joined(s.Cells, listed.Cells)
		}
	}
	// The import keeps to the columns that most students have, so a short list of newcomers does not replace a school's.
	if len(c.Headings) < 2 || len(list.Headings) > 1 && c.without(list.Headings) <= c.without(c.Headings) {
		c.Headings = list.Headings
	}
	c.Fills, c.Reading = false, list.Reading+" It added "+format.Counted(len(c.Students)-before, "student")+"."
	return nil
}

// joined returns a map with the entries of two others. The second wins.
func joined[V any](first, second map[string]V) map[string]V {
	both := map[string]V{}
	maps.Copy(both, first)
	maps.Copy(both, second)
	return both
}

// Has reports whether a list gave the student a cell under each of some headings.
func (s Student) Has(headings []string) bool {
	return !slices.ContainsFunc(headings, func(heading string) bool {
		_, has := s.Cells[heading]
		return !has
	})
}

func (c *Class) without(headings []string) (students int) {
	for _, s := range c.Students {
		students += games.OneIf(!s.Has(headings))
	}
	return students
}

// HasIDs reports whether the roster came with more than a column of names.
func (c *Class) HasIDs() bool { return len(c.Headings) > 1 }

// NotImported counts the students whom the school's system would not know.
func (c *Class) NotImported() int { return c.without(c.Headings) * games.OneIf(c.HasIDs()) }

func (s *Student) learn(texts ...string) {
	for _, text := range texts {
		if key := keyOf(text); key != "" && !slices.Contains(s.Aliases, key) {
			s.Aliases = append(s.Aliases, key)
		}
	}
}

// Correct changes a student's name and first ID. Their seats stay theirs.
func (s *Student) Correct(typedName, typedID string) error {
	name, badName := parseName("student-name", "student’s name", longestCell, typedName)
	id, badID := games.Label{Field: "student-id", Name: "ID", Longest: longestCell}.Parse(typedID)
	if err := cmp.Or(badName, badID); err != nil {
		return err
	}
	s.learn(s.Name, s.ID())
	s.Name, s.IDs = name, append([]string{id}, s.IDs[min(len(s.IDs), 1):]...)
	return nil
}

// SetMark changes a student's mark in a room. An empty text goes back to the room's own mark. A room with no
// questions can be given a mark out of 100.
func (s *Student) SetMark(room, typed string, outOf int) error {
	if games.Normalize(typed) == "" {
		delete(s.Marks, room)
		return nil
	}
	field := "mark-" + room
	mark, err := games.ParseNumber(field, typed)
	most := max(float64(cmp.Or(outOf, 100)), s.Marks[room]) // the room may have lost a question since
	if err != nil || mark.Float() < 0 || mark.Float() > most || mark.IsFraction {
		return games.Refuse(
			field,
			"Type the number of points alone, from 0 to %v. Halves, such as 0.5, are allowed.",
			most,
		)
	}
	if s.Marks == nil {
		s.Marks = map[string]float64{}
	}
	s.Marks[room] = mark.Float()
	return nil
}

// Remove takes a student off the roster. If heir is not nil, the two were one person, and the heir gets their seats.
func (c *Class) Remove(gone Student, heir *Student) {
	owner := Nobody
	if heir != nil {
		owner = heir.Number
		heir.learn(append([]string{gone.Name}, gone.IDs...)...)
		heir.Aliases = append(heir.Aliases, gone.Aliases...)
		heir.Marks = joined(gone.Marks, heir.Marks)
		if strings.Join(heir.IDs, "") == "" {
			heir.IDs, heir.Cells = gone.IDs, joined(heir.Cells, gone.Cells)
		}
	}
	for _, seats := range c.Settled {
		for seat, student := range seats {
			if student == gone.Number {
				seats[seat] = owner
			}
		}
	}
	c.Students = slices.DeleteFunc(c.Students, func(s Student) bool { return s.Number == gone.Number })
}
