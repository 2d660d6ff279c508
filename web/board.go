package web

import (
	"context"
	"hash/crc32"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/a-h/templ"
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/longrun-casino/casino/templates"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/lan"
)

const (
	redrawEvery  = 500 * time.Millisecond
	cachedBoards = 64
)

// A boardCache shares one drawing of each board among all who watch it.
type boardCache struct {
	boards *lru.Cache[boardKey, *sharedBoard]
}

type boardKey struct{ code, origin string }

type sharedBoard struct {
	mu     sync.Mutex
	latest drawing
}

type drawing struct {
	html    string
	stage   classroom.Stage
	version int64
	at      time.Time
}

func newBoardCache() *boardCache {
	boards, _ := lru.New[boardKey, *sharedBoard](cachedBoards) // fails only for a size below 1
	return &boardCache{boards}
}

// drawing returns the latest drawing of a room, and how long to wait for one
// that is up to date. A change of stage never waits.
func (c *boardCache) drawing(ctx context.Context, room *classroom.Room, origin string) (_ drawing, wait time.Duration, err error) {
	key := boardKey{room.Code, origin}
	board, known := c.boards.Get(key)
	if !known {
		board = new(sharedBoard)
		if first, raced, _ := c.boards.PeekOrAdd(key, board); raced {
			board = first
		}
	}
	board.mu.Lock()
	defer board.mu.Unlock()
	stage, version := room.Status()
	if version == board.latest.version {
		return board.latest, 0, nil
	}
	if wait = redrawEvery - time.Since(board.latest.at); wait > 0 && stage == board.latest.stage {
		return board.latest, wait, nil
	}
	latest, err := draw(ctx, room, origin)
	if err == nil {
		board.latest = latest
	}
	return latest, 0, err
}

func (s *Site) showBoard(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	origin := s.phoneOrigin(r)
	latest, wait, err := s.boards.drawing(r.Context(), room, origin)
	if wait > 0 && !r.URL.Query().Has("v") { // a poll will be back; anyone else wants it as it is now
		time.Sleep(wait)
		latest, _, err = s.boards.drawing(r.Context(), room, origin)
	}
	if err != nil {
		return err
	}
	version := strconv.FormatInt(latest.version, 36) + "-" + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(origin))), 36)
	if unchanged(w, r, version) {
		return nil
	}
	terms, teacher, board := describeRoom(room.Terms, latest.stage), s.sessions.IsTeacher(r), templ.Raw(latest.html)
	viewer, _ := s.sessions.Load(r) // a projector needs no cookie
	_, seated := room.Student(viewer.Player)
	return view{
		page:     templates.BoardPage(terms, version, teacher, seated, board),
		fragment: templates.BoardLive(terms, version, teacher, board),
		target:   "#board",
	}.show(w, r, http.StatusOK)
}

func draw(ctx context.Context, room *classroom.Room, origin string) (_ drawing, err error) {
	began, f := time.Now(), room.Figures()
	board := templates.Board{
		Room: describeRoom(f.Terms, f.Stage), Way: templates.Way{Origin: origin},
		Finished: f.Count(f.Finished), Bets: f.Bets, Staked: f.Staked, Net: f.Net,
	}
	for _, student := range f.Students {
		board.Students = append(board.Students,
			templates.BoardStudent{Student: describeStudent(student), Prediction: student.Prediction, Path: student.Path})
	}
	if f.Stage.Before(classroom.Play) && origin != "" {
		if board.Way.QR, err = lan.QR(origin + "/join/" + f.Code); err != nil {
			return drawing{}, err
		}
	}
	if !f.Stage.Before(classroom.Reveal) {
		addTheory(&board, room, f)
	}
	var html strings.Builder
	err = templates.BoardFigures(board).Render(ctx, &html)
	return drawing{html: html.String(), stage: f.Stage, version: f.Version, at: began}, err
}

func addTheory(board *templates.Board, room *classroom.Room, f classroom.Figures) {
	if board.Expectation = f.Expectation(); f.Bets == 0 {
		return
	}
	board.Frequencies = frequencies(f.Frequencies())
	for _, at := range f.Checkpoints() {
		low, high := at.Exact.Band()
		board.Checkpoints = append(board.Checkpoints,
			templates.Checkpoint{Bets: at.Bets, Staked: at.Staked, Net: at.Net, Expected: at.Exact.Mean, Low: float64(low), High: float64(high)})
	}
	for _, student := range f.Students {
		if f.Stage == classroom.Forward && student.State.Rounds > 0 {
			board.Futures = append(board.Futures, describeFuture(room, student))
		}
	}
}
