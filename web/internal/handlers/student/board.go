package student

import (
	"context"
	"hash/crc32"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/templates/ui"
	"github.com/longrun-casino/casino/web/internal/state/classroom"
	"github.com/longrun-casino/casino/web/internal/support/lan"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// ShowBoard serves a room's board, and the polls that keep it up to date.
func (h *Handlers) ShowBoard(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	origin := h.PhoneOrigin(r)
	draw := func() (drawing, error) { return h.drawBoard(r.Context(), room, origin) }
	latest, wait, err := h.Boards.drawing(room, origin, draw)
	// A poll can make do with an old drawing, because it will soon ask again. Any other request waits for a new one.
	if isPoll := r.URL.Query().Has("v"); wait > 0 && !isPoll {
		time.Sleep(wait)
		latest, _, err = h.Boards.drawing(room, origin, draw)
	}
	if err != nil {
		return err
	}
	next, err := h.Rooms.NextRoom(r.Context(), latest.progress)
	if err != nil {
		return err
	}
	version := boardVersion(latest, origin, next)
	if respond.Unchanged(w, r, version) {
		return nil
	}

	visit := rooms.BoardVisit{
		Room: room.Describe(), Drawing: templ.Raw(latest.html), Version: version,
		Teacher: h.Sessions.IsTeacher(r) && room.Describe().Host == nil, NextRoom: next,
	}
	visit.LessonView = h.Lessons.ViewOf(visit.Lesson)
	visit.Progress = latest.progress // so that the buttons match the drawing
	viewer, _ := h.Sessions.Load(r)  // a projector needs no cookie
	visit.Student, _, visit.Seated = room.Student(viewer.Player)
	page := rooms.BoardPage(visit, h.Tables.ViewOf(visit.RuleSet))
	return respond.PageOrFragment{
		Page:     page,
		Fragment: rooms.BoardLive(visit),
		Target:   "#board",
	}.Show(
		w,
		r,
		http.StatusOK,
	)
}

// boardVersion changes when the room does, when the address for phones does, or when the class is sent elsewhere.
func boardVersion(latest drawing, origin string, next lessons.RoomLink) string {
	originHash := uint64(crc32.ChecksumIEEE([]byte(origin)))
	return strconv.FormatInt(latest.version, 36) + "-" + strconv.FormatUint(originHash, 36) + next.Code
}

func (h *Handlers) drawBoard(ctx context.Context, room *classroom.Room, origin string) (_ drawing, err error) {
	began := time.Now()
	board := h.Board(room.Snapshot())
	board.Origin = origin
	if origin != "" {
		board.QR, err = lan.QR(origin + ui.JoinPath(room.Code))
		if err != nil {
			return drawing{}, err
		}
	}
	var html strings.Builder
	err = rooms.Drawing(board).Render(ctx, &html)
	return drawing{html: html.String(), progress: board.Progress, version: board.Version, at: began}, err
}
