package student

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/random"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/designform"
	"github.com/longrun-casino/casino/web/internal/forms"
	"github.com/longrun-casino/casino/web/internal/respond"
)

// This file serves a student who is designing a game.

// firstDraft shows a student what a design looks like. It pays too little to be handed in as it is.
const firstDraft = `{"price":2,"draws":[{"from":"die"}],"prizes":[{"pay":3,"if":"sum","is":"6"}]}`

// openDraft returns the design that a student was last working on, or else the one that they handed in.
func openDraft(room *classroom.Room, student lessons.Student) *rooms.Draft {
	text := cmp.Or(student.Answers[lessons.DraftKey].Text, student.Answers[lessons.DesignKey].Text, firstDraft)
	design, _ := custom.ReadDesign(text) // a draft that is too long gets its message from the check
	draft := &rooms.Draft{Editor: designform.Open(design)}
	checkDraft(room, draft)
	return draft
}

// checkDraft gives a draft its game, or its mistake. It returns the game's rules, or nil.
func checkDraft(room *classroom.Room, draft *rooms.Draft) *table.Rules {
	rules, err := designform.Check(room.Game, draft.Design)
	if err != nil {
		draft.Refusal = &games.Refusal{Reason: "The casino is busy. Change something, or wait a moment and try again."}
		_ = errors.As(err, &draft.Refusal) // any other error keeps that message
		return nil
	}
	draft.Game = rules.Design
	return rules
}

type draftForm struct {
	Then string `form:"then"` // "try" or "hand-in", or "" only to save
}

// EditDraft saves the design in a student's form, and does what any pressed button asks.
func (h *Handlers) EditDraft(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	browser, err := h.browserWithCookie(w, r)
	if err != nil {
		return err
	}
	if err := checkDesigner(room, browser); err != nil {
		return err
	}
	draft := &rooms.Draft{Editor: designform.Read(r.PostForm)}
	refusal := room.SaveDraft(browser, draft.Design.JSON())
	rules := checkDraft(room, draft)
	switch then := forms.Decode[draftForm](r.PostForm).Then; {
	case refusal != nil || rules == nil:
	case then == "try":
		draft.Trial = new(rules.Try(random.Secure()))
	case then == "hand-in":
		if refusal = room.HandIn(browser, rules); refusal == nil {
			return respond.Redirect(w, r, "/room/"+room.Code+ownGameQuery(room))
		}
	}
	phone, err := h.currentPhone(r, room, browser)
	if err != nil {
		return err
	}
	status, result := h.Errors.FormResult(w, r, nil, refusal)
	if respond.FromHTMX(r) {
		status = http.StatusOK // the student is still at work, as in the designer
	}
	draft.NotTaken, phone.Booths.Draft = result.Refusal, draft
	reply := phoneReply(phone)
	reply.Fragment, reply.Target = rooms.DraftReply(draft), "#verdict"
	return reply.Show(w, r, status)
}

// ownGameQuery leads to a student's own game, which is the whole of their page until the booths open.
func ownGameQuery(room *classroom.Room) string {
	if room.Describe().Stage.TakesBets {
		return "?at=own"
	}
	return ""
}

// checkDesigner refuses anybody but a student in a room with booths, before any work is spent on their design.
func checkDesigner(room *classroom.Room, browser table.Player) error {
	if _, _, seated := room.Student(browser); !seated {
		return classroom.ErrNoSeat
	}
	if !room.Describe().HasBooths() {
		return games.Refuse("", "Students do not design games in this lesson.")
	}
	return nil
}

type designForm struct {
	Rules string `form:"rules"`
}

// HandIn takes a whole design as a student's game.
func (h *Handlers) HandIn(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	browser, err := h.browserWithCookie(w, r)
	if err != nil {
		return err
	}
	if err := checkDesigner(room, browser); err != nil {
		return err
	}
	typed := forms.Decode[designForm](r.PostForm).Rules
	rules, refusal := room.Game.Rules(typed)
	switch {
	case games.Normalize(typed) == "":
		refusal = games.Refuse("rules", "There is no design to hand in.")
	case refusal == nil:
		refusal = room.HandIn(browser, rules)
	}
	return h.answerWithPhone(w, r, room, browser, refusal)
}
