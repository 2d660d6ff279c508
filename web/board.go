package web

import (
	"context"
	"hash/crc32"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"

	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/lan"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/scenes"
	"github.com/longrun-casino/casino/web/model"
)

func (s *Site) showBoard(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	origin := s.phoneOrigin(r)
	draw := func() (drawing, error) { return s.draw(r.Context(), room, origin) }
	latest, wait, err := s.boards.drawing(room, origin, draw)
	if wait > 0 && !r.URL.Query().Has("v") { // a poll will be back; anyone else wants it as it is now
		time.Sleep(wait)
		latest, _, err = s.boards.drawing(room, origin, draw)
	}
	if err != nil {
		return err
	}
	version := strconv.FormatInt(latest.version, 36) + "-" + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(origin))), 36)
	next, err := s.nextRoom(r.Context(), latest.progress)
	if err != nil {
		return err
	}
	version += next.Code
	if respond.Unchanged(w, r, version) {
		return nil
	}
	viewing := rooms.Viewing{Room: room.Describe(), Drawing: templ.Raw(latest.html), Version: version, Teacher: s.sessions.IsTeacher(r)}
	viewer, _ := s.sessions.Load(r) // a projector needs no cookie
	viewing.Student, _, viewing.Seated = room.Student(viewer.Player)
	viewing.Progress, viewing.NextRoom = latest.progress, next
	page := rooms.BoardPage(viewing, s.floor.ViewOf(viewing.RuleSet))
	return respond.PageOrFragment{Page: page, Fragment: rooms.BoardLive(viewing), Target: "#board"}.Show(w, r, http.StatusOK)
}

func (s *Site) boardOf(class classroom.Snapshot) rooms.Board {
	return rooms.Board{Board: model.Board{Class: class.Class}, View: s.floor.ViewOf(class.RuleSet)}
}

func (s *Site) draw(ctx context.Context, room *classroom.Room, origin string) (_ drawing, err error) {
	began, class := time.Now(), room.Snapshot()
	board := s.boardOf(class)
	board.Origin = origin
	if class.Stage <= model.Play && origin != "" {
		if board.QR, err = lan.QR(origin + "/join/" + class.Code); err != nil {
			return drawing{}, err
		}
	}
	var html strings.Builder
	shown := s.lessonOf(class.Room).scenes[class.Stage](class, board)
	err = rooms.Drawing(board, shown, scenes.Sample(class.Students)).Render(ctx, &html)
	return drawing{html: html.String(), progress: class.Progress, version: class.Version, at: began}, err
}
