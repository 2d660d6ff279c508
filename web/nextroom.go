package web

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/model"
)

// nextRoom returns the open room that a closed room's class is sent to, if there is one. If that room has been closed
// too, the class is sent on to wherever its own class was.
func (s *Site) nextRoom(ctx context.Context, progress model.Progress) (model.RoomLink, error) {
	const mostHops = 5 // closed rooms may lead to each other in a circle
	for hops := 0; hops < mostHops && progress.Stage == model.Closed && progress.Next != ""; hops++ {
		room, err := s.classroom.Find(ctx, progress.Next)
		if errors.Is(err, classroom.ErrDeleted) {
			break
		}
		if err != nil {
			return model.RoomLink{}, err
		}
		next := room.Describe()
		if next.Stage.Admits() {
			return model.RoomLink{Code: next.Code, Title: next.Lesson.Title}, nil
		}
		progress = next.Progress
	}
	return model.RoomLink{}, nil
}

// sendClass closes a room and offers its phones the open room named by "to". An empty "to" withdraws the offer.
func (s *Site) sendClass(r *http.Request, room *classroom.Room) error {
	if games.Normalize(r.PostForm.Get("to")) == "" {
		return room.Offer("")
	}
	next, err := s.classroom.Find(r.Context(), r.PostForm.Get("to"))
	switch {
	case errors.Is(err, classroom.ErrNoRoom), errors.Is(err, classroom.ErrDeleted):
		return games.Refuse("to", "No room has that code. Choose one of your open rooms.")
	case err != nil:
		return err
	case next == room:
		return games.Refuse("to", "The class is already in room %s. Choose another room.", room.Code)
	case !next.Describe().Stage.Admits():
		return games.Refuse("to", "Room %s is closed. Choose one of your open rooms.", next.Code)
	}
	return room.SendOn(r.Context(), next.Code)
}

// samePeriod is how long after a room opens its class may still be in their seats.
const samePeriod = 3 * time.Hour

// roomBefore returns the code of the closed room whose phones will be offered a new room, or "". The rooms are given
// newest first. A form may name the room in "after". Otherwise it is the newest room, if that is recent and closed.
func roomBefore(all []model.Room, form url.Values) string {
	at := slices.IndexFunc(all, func(room model.Room) bool { return strings.EqualFold(room.Code, form.Get("after")) })
	if !form.Has("after") && len(all) > 0 && time.Since(all[0].Opened) < samePeriod {
		at = 0
		// A teacher who opens another room before starting the one that the class was offered has changed their mind.
		if all[0].Stage == model.Join {
			at = slices.IndexFunc(all, func(room model.Room) bool { return room.Next == all[0].Code })
		}
	}
	if at < 0 || all[at].Stage != model.Closed {
		return ""
	}
	return all[at].Code
}
