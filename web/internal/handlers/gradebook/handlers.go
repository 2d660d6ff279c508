// Package gradebook has the handlers for a teacher's classes: their rosters, their marks and their downloads.
package gradebook

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/roster"
	"github.com/longrun-casino/casino/templates/classes"
	"github.com/longrun-casino/casino/templates/ui"
	"github.com/longrun-casino/casino/web/internal/state/classroom"
	"github.com/longrun-casino/casino/web/internal/support/forms"
	"github.com/longrun-casino/casino/web/internal/support/pages"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// Handlers serves the classes.
type Handlers struct{ *pages.Services }

// Routes adds the package's pages to a site.
func Routes(route pages.Router, services *pages.Services) {
	h := &Handlers{services}
	for pattern, handler := range map[string]respond.Handler{
		"GET /teach/classes":                          h.showClasses,
		"POST /teach/classes":                         h.addClass,
		"GET /teach/classes/{id}":                     h.showClass,
		"POST /teach/classes/{id}/roster":             h.addStudents,
		"POST /teach/classes/{id}/rename":             h.edit(rename),
		"POST /teach/classes/{id}/settle":             h.edit(h.settle),
		"POST /teach/classes/{id}/delete":             h.deleteClass,
		"GET /teach/classes/{id}/students/{n}":        h.showClass,
		"POST /teach/classes/{id}/students/{n}":       h.correctStudent,
		"POST /teach/classes/{id}/students/{n}/merge": h.edit(mergeStudent),
		"POST /teach/classes/{id}/students/{n}/erase": h.deleteStudent,
		"GET /teach/classes/{id}/marks.csv":           h.download(sendMarks),
		"GET /teach/classes/{id}/marks.xlsx":          h.download(sendWorkbook),
		"GET /teach/classes/{id}/import.csv":          h.download(sendImport),
	} {
		route(pattern, h.TeacherOnly(handler))
	}
}

// inPath returns a number in a request's path. One that cannot be read is 0, which no class or student has.
func inPath(r *http.Request, name string) int {
	number, _ := strconv.Atoi(r.PathValue(name))
	return number
}

func (h *Handlers) showClasses(w http.ResponseWriter, r *http.Request) error {
	return h.renderClasses(w, r, nil)
}

func (h *Handlers) renderClasses(w http.ResponseWriter, r *http.Request, refusal error) error {
	all, err := h.Ledger.Classes(r.Context(), -1)
	if err != nil {
		return err
	}
	status, form := h.Errors.FormResult(w, r, r.PostForm, refusal)
	return respond.Render(w, r, status, classes.ListPage(all, form))
}

func (h *Handlers) showClass(w http.ResponseWriter, r *http.Request) error {
	return h.renderClass(w, r, nil)
}

// renderClass draws a class's page, or a student's if the path names one.
func (h *Handlers) renderClass(w http.ResponseWriter, r *http.Request, refusal error) error {
	book, err := h.Rooms.Book(r.Context(), inPath(r, "id"))
	if err != nil {
		return err
	}
	status, form := h.Errors.FormResult(w, r, r.PostForm, refusal)
	if at := slices.IndexFunc(book.Rows, func(row roster.Row) bool { return row.Number == inPath(r, "n") }); at >= 0 {
		return respond.Render(w, r, status, classes.StudentPage(book, book.Rows[at], form))
	}
	sorted := r.URL.Query().Get("sort")
	book.Sort(sorted)
	return respond.Render(w, r, status, classes.Page(book, sorted, form))
}

// answer goes back to the class's page, or to that of the room in the field "back", unless there is an error to show.
func (h *Handlers) answer(w http.ResponseWriter, r *http.Request, err error) error {
	if err != nil {
		return h.renderClass(w, r, err)
	}
	return respond.Redirect(w, r, pages.ReturnPath(r, ui.ClassPath(inPath(r, "id"))))
}

func (h *Handlers) edit(change func(*http.Request, *roster.Class) error) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		return h.answer(w, r, h.Rooms.WithClass(r.Context(), inPath(r, "id"), func(class *roster.Class) (bool, error) {
			return true, change(r, class)
		}))
	}
}

func rename(r *http.Request, class *roster.Class) (err error) {
	class.Name, err = roster.ParseClassName(r.PostForm.Get("name"))
	return err
}

// settle gives a room's seat to a student. The field "student" is their number, "new" or "nobody".
func (h *Handlers) settle(r *http.Request, class *roster.Class) error {
	room, err := h.Rooms.Find(r.Context(), r.PostForm.Get("room"))
	seat, badSeat := forms.ParseSeat("seat", r.PostForm.Get("seat"))
	if err := cmp.Or(err, badSeat); err != nil {
		return err
	}
	seats := room.Class()
	at := slices.IndexFunc(seats.Roster, func(s lessons.Student) bool { return s.Number == seat })
	if at < 0 || seats.ClassID != class.ID {
		return games.Refuse("", "That seat is not in one of this class’s rooms.")
	}
	number, typed := roster.Nobody, seats.Roster[at].RealName
	switch chosen := r.PostForm.Get("student"); {
	case chosen == "new" && class.Settled[room.Code][seat] > 0: // a double click
		return nil
	case chosen == "new" && typed != "":
		number, err = class.Add(roster.Student{Name: typed}, time.Now().UnixMicro())
	case chosen != "nobody":
		number, err = parseStudent(chosen)
	}
	if err != nil {
		return err
	}
	return class.Settle(seats, seats.Roster[at].Seat, number)
}

func parseStudent(typed string) (int, error) {
	number, err := strconv.Atoi(typed)
	if err != nil {
		return 0, games.Refuse("", "Choose a student from the list.")
	}
	return number, nil
}

// correctStudent takes a name, an ID, and a field such as "mark-CODE" for any of the class's rooms.
func (h *Handlers) correctStudent(w http.ResponseWriter, r *http.Request) error {
	book, err := h.Rooms.Book(r.Context(), inPath(r, "id"))
	if err != nil {
		return err
	}
	return h.edit(func(r *http.Request, class *roster.Class) error {
		s, err := class.Student(inPath(r, "n"))
		if err == nil && r.PostForm.Has("student-name") {
			err = s.Correct(r.PostForm.Get("student-name"), r.PostForm.Get("student-id"))
		}
		for _, room := range book.Columns {
			if field := "mark-" + room.Code; err == nil && r.PostForm.Has(field) {
				err = s.SetMark(room.Code, r.PostForm.Get(field), room.OutOf)
			}
		}
		return err
	})(w, r)
}

func mergeStudent(r *http.Request, class *roster.Class) error {
	gone, isGone := class.Student(inPath(r, "n"))
	number, badNumber := parseStudent(r.PostForm.Get("into"))
	heir, noHeir := class.Student(number)
	if err := cmp.Or(isGone, badNumber, noHeir); err != nil || gone == heir {
		return err
	}
	class.Remove(*gone, heir)
	return nil
}

func (h *Handlers) deleteStudent(w http.ResponseWriter, r *http.Request) error {
	return h.answer(w, r, h.Rooms.DeleteStudent(r.Context(), inPath(r, "id"), inPath(r, "n")))
}

func (h *Handlers) deleteClass(w http.ResponseWriter, r *http.Request) error {
	if err := h.Rooms.DeleteClass(r.Context(), inPath(r, "id")); err != nil && !errors.Is(err, classroom.ErrNoClass) {
		return err
	}
	return respond.Redirect(w, r, "/teach/classes")
}
