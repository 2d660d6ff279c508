package teacher

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/roster"
	"github.com/longrun-casino/casino/templates/classes"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/state/classroom"
	"github.com/longrun-casino/casino/web/internal/state/ledger"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// This file has what the pages for rooms know of classes.

// lastClassCookie has the ID of the class that was last chosen in a browser.
const lastClassCookie = "last-class"

// parseClass reads a class's ID. It returns 0 for no class, and refuses one that is not there.
func (h *Handlers) parseClass(ctx context.Context, typed string) (int, error) {
	if typed = games.Normalize(typed); typed == "" || typed == "0" || typed == "none" {
		return 0, nil
	}
	id, _ := strconv.Atoi(typed)
	class, err := h.Ledger.Class(ctx, id)
	if err == nil && class == nil {
		err = games.Refuse("class", "You have no such class. It may have been deleted. Choose another.")
	}
	return id, err
}

// PutInClass moves a room to a class, or out of its class.
func (h *Handlers) PutInClass(r *http.Request, room *classroom.Room) error {
	id, err := h.parseClass(r.Context(), r.PostForm.Get("class"))
	if err != nil {
		return err
	}
	return h.Rooms.PutInClass(r.Context(), room, id)
}

// roomGroup lists at most so many of a class's rooms.
func (h *Handlers) roomGroup(
	ctx context.Context,
	class roster.Summary,
	before int64,
	most int,
) (rooms.RoomGroup, error) {
	found, err := h.Rooms.Rooms(ctx, ledger.RoomFilter{Class: &class.ID, Before: before, Most: most + 1})
	return rooms.RoomGroup{Summary: class, Rooms: found[:min(len(found), most)], HasMore: len(found) > most}, err
}

// roomGroups lists the classes that were taught last and the chosen one, and then the rooms in no class. Its size is
// bounded, however many years of rooms there are.
func (h *Handlers) roomGroups(ctx context.Context, chosen int) (groups []rooms.RoomGroup, _ error) {
	const mostClasses, mostInClass, mostOthers = 10, 3, 20
	all, err := h.Ledger.Classes(ctx, -1)
	if err != nil {
		return nil, err
	}
	for i, class := range append(all, roster.Summary{Name: "No class"}) {
		most := mostInClass
		if class.ID == 0 {
			most = mostOthers
		} else if i >= mostClasses && class.ID != chosen {
			continue
		}
		group, err := h.roomGroup(ctx, class, 0, most)
		if err != nil {
			return nil, err
		}
		groups = append(groups, group)
	}
	return groups, nil
}

// listRooms fills in the front page's rooms, and the class that its cards are for.
func (h *Handlers) listRooms(r *http.Request, page *rooms.TeachData, form roomForm) (err error) {
	if form.Class != nil {
		page.Class, _ = strconv.Atoi(*form.Class)
	} else if last, err := r.Cookie(lastClassCookie); err == nil {
		page.Class, _ = strconv.Atoi(last.Value)
	}
	page.Groups, err = h.roomGroups(r.Context(), page.Class)
	if !slices.ContainsFunc(page.Groups, func(g rooms.RoomGroup) bool { return g.ID == page.Class }) {
		page.Class = 0
	}
	return err
}

// ShowOlderRooms goes on with the list of rooms that are in no class.
func (h *Handlers) ShowOlderRooms(w http.ResponseWriter, r *http.Request) error {
	const most = 100
	before, _ := strconv.ParseInt(r.URL.Query().Get("before"), 10, 64)
	group, err := h.roomGroup(r.Context(), roster.Summary{}, before, most)
	if err != nil {
		return err
	}
	return respond.Render(w, r, http.StatusOK, rooms.OlderRoomsPage(group))
}

// register says who is missing from a class's room. It is nil for a room in no class.
func (h *Handlers) register(ctx context.Context, r *classroom.Room) (panel templ.Component, err error) {
	id := r.Describe().ClassID
	if id == 0 {
		return nil, nil
	}
	err = h.Rooms.WithClass(ctx, id, func(class *roster.Class) (bool, error) {
		matcher, room := class.NewMatcher(), r.Class() // read now, or a name that was just erased could come back
		grew := room.ClassID == id && matcher.Fill(room)
		panel = classes.Register(class, room.Code, matcher.Register(room))
		return grew, nil
	})
	if errors.Is(err, classroom.ErrNoClass) { // it is being deleted
		return nil, nil
	}
	return panel, err
}

func rememberClass(w http.ResponseWriter, form roomForm) {
	const year = 365 * 24 * 60 * 60
	if form.Class != nil {
		http.SetCookie(w, &http.Cookie{
			Name: lastClassCookie, Value: url.QueryEscape(*form.Class), Path: "/teach", MaxAge: year,
			HttpOnly: true, SameSite: http.SameSiteLaxMode,
		})
	}
}
