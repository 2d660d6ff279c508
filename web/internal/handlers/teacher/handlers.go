// Package teacher has the handlers for the teacher's pages: opening rooms, running them, exporting their results, and
// managing the teacher's link and the server's address.
package teacher

import (
	"sync"

	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/modes/shared"
	"github.com/longrun-casino/casino/web/internal/state/classroom"
	"github.com/longrun-casino/casino/web/internal/support/pages"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// Handlers serves the teacher's pages.
type Handlers struct {
	*pages.Services
	Key    *Key
	Ticket Ticket
	Course []Topic
	// OldCopiesLock is held while the old copies in the data folder are changed.
	OldCopiesLock sync.Mutex
	choosing      sync.Mutex // held while a choice is stored and then copied to memory
}

// Routes adds the package's pages to a site.
func (h *Handlers) Routes(route pages.Router) {
	teacherOnly := func(pattern string, next respond.Handler) { route(pattern, h.TeacherOnly(next)) }
	inRoom := func(pattern string, next pages.RoomHandler) { route(pattern, h.InTeachersRoom(next)) }
	route("GET /teach", h.SignInByLink(h.TeacherOnly(h.ShowFrontPage)))
	route("POST /teach/replace-link", h.ReplaceLink) // which checks for itself that it is the teacher
	teacherOnly("GET /teach/connection", h.ShowConnection)
	teacherOnly("POST /teach/address", h.ChooseAddress)
	teacherOnly("POST /teach/door", h.ToggleLAN)
	teacherOnly("POST /teach/delete-copies", h.DeleteCopies)
	teacherOnly("POST /teach/tables", h.SetTablesOpen)
	teacherOnly("POST /teach/drop-lesson", h.DropLesson)
	teacherOnly("GET /teach/forecast", h.ShowForecast)
	teacherOnly("GET /teach/choices", h.ShowChoices)
	teacherOnly("POST /teach/rooms", h.OpenRoom)
	teacherOnly("GET /teach/rooms", h.ShowOlderRooms)
	inRoom("POST /teach/rooms/{code}/class", h.Do(h.PutInClass))
	inRoom("GET /teach/rooms/{code}/results.xlsx", h.ExportWorkbook)
	inRoom("GET /teach/rooms/{code}", h.ShowControls)
	inRoom("POST /teach/rooms/{code}/stage", h.Do(h.SetStage))
	inRoom("POST /teach/rooms/{code}/spin", h.Do(shared.Spin))
	inRoom("GET /teach/rooms/{code}/reports", h.ShowReports)
	inRoom("POST /teach/rooms/{code}/next", h.Do(h.SendClass))
	inRoom("POST /teach/rooms/{code}/lock", h.Do(switching("locked", (*classroom.Room).SetLocked)))
	inRoom("POST /teach/rooms/{code}/rehearse", leadingOn(h.Rooms.Rehearse))
	inRoom("POST /teach/rooms/{code}/end-rehearsal", leadingOn(h.Rooms.EndRehearsal))
	inRoom("GET /teach/rooms/{code}/confirm", ConfirmStage)
	inRoom("POST /teach/rooms/{code}/hide-answers", h.Do(HideAnswers))
	inRoom("POST /teach/rooms/{code}/count-late", h.Do(switching("count", (*classroom.Room).CountLate)))
	inRoom("POST /teach/rooms/{code}/students", h.Do(ChangeStudent))
	inRoom("POST /teach/rooms/{code}/questions", h.Do(ChangeQuestions))
	inRoom("POST /teach/rooms/{code}/written", h.Do(JudgeWritten))
	inRoom("GET /teach/rooms/{code}/trials", h.EnterTrials)
	inRoom("POST /teach/rooms/{code}/trials", h.EnterTrials)
	inRoom("POST /teach/rooms/{code}/copy", h.OpenLike)
	inRoom("POST /teach/rooms/{code}/delete", h.DeleteRoom)
	inRoom("GET /teach/rooms/{code}/handout", h.ShowPaper(rooms.Handout))
	inRoom("GET /teach/rooms/{code}/key", h.ShowPaper(rooms.Key))
	inRoom("GET /teach/rooms/{code}/rounds.csv", h.ExportRounds)
	inRoom("GET /teach/rooms/{code}/students.csv", h.ExportStudents)
	inRoom("GET /teach/rooms/{code}/answers.csv", h.ExportAnswers)
}
