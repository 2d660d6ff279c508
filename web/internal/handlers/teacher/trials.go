package teacher

import (
	"net/http"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/state/classroom"
	"github.com/longrun-casino/casino/web/internal/state/dealer"
	"github.com/longrun-casino/casino/web/internal/support/forms"
	"github.com/longrun-casino/casino/web/internal/support/pages"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// EnterTrials shows the form with which a teacher runs trials or enters real ones, and takes its posts.
func (h *Handlers) EnterTrials(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if !room.Describe().Lesson.HasNoBets {
		return games.Refuse("", "Only a lesson on an experiment takes trials.")
	}
	isPost, current := r.Method == http.MethodPost, room.Describe()
	browser, err := room.BoardBrowser(isPost && current.Stage.TakesBets)
	if err != nil {
		return err
	}
	var reply dealer.Reply
	reply.State = room.Rules.Opening(0, current.Amount)
	switch _, _, isSeated := room.Student(browser); {
	case isSeated && isPost:
		reply, err = room.Play(r.Context(), browser, pages.PostOf(r), forms.Decode[table.BetInput](r.PostForm))
	case isSeated:
		reply.Sitting, err = room.Sitting(r.Context(), browser)
	case isPost:
		reply.Refusal = games.Refuse("", "Trials can be entered only during Play.")
	}
	if err != nil {
		return err
	}
	_ = r.ParseForm() // a query that is partly unreadable still gives its other fields
	status, form := h.Errors.FormResult(w, r, r.Form, reply.Refusal)
	entry := rooms.TeachersEntry(current, reply.State, form, r.URL.Query().Get("faces"))
	entry.IsFresh, entry.Unplayed = isPost && reply.Refusal == nil, reply.Unplayed
	entry.IsReal = r.Form.Has("faces")
	page := respond.PageOrFragment{
		Path: entry.Path + rooms.NextTrial(r.PostForm),
		Page: rooms.EntryPage(current, entry), Fragment: entry.Form(), Target: entry.Target,
	}
	if isPost {
		return page.Answer(w, r, status)
	}
	return page.Show(w, r, status)
}
