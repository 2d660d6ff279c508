package web

import (
	"io"
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzhttp"

	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/teacher"
)

func (s *Site) routes() http.Handler {
	mux := http.NewServeMux()
	route := func(pattern string, h respond.Handler) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if err := h(w, r); err != nil {
				s.errors.Reply(w, r, err)
			}
		})
	}

	route("/", notFound(mux))
	route("GET /healthz", s.health)
	for _, asset := range assets() {
		mux.Handle("GET "+asset.Path, gzhttp.GzipHandler(asset))
	}

	route("GET /{$}", s.play.ShowLobby)
	for _, game := range s.play.Tables.Games {
		path := "/" + game.Name
		route("GET "+path, s.play.ShowTable(game))
		route("GET "+path+"/quote", s.play.Quote(game))
		route("POST "+path+"/sit", s.play.Sit(game))
		route("POST "+path+"/play", s.play.Bet(game))
		route("POST "+path+"/leave", s.play.Leave(game))
		if len(game.RuleSets) > 1 {
			route("POST "+path+"/switch", s.play.Switch(game))
		}
	}

	route("GET /history", s.play.ShowHistory)
	route("GET /history.csv", s.play.ExportHistory)
	route("POST /history/forget", s.play.Forget)
	route("GET /odds", s.analysis.ChooseOdds)
	route("GET /odds/{game}", s.analysis.ShowOdds)
	route("GET /odds/{game}/totals.csv", s.analysis.ExportTotals)
	route("GET /simulate", s.analysis.Simulate)
	route("GET /design", s.analysis.ShowDesigner)

	inRoom := s.rooms.InRoom
	route("GET /join", s.student.AskForCode)
	route("GET /join/{code}", inRoom(s.student.ShowJoin))
	route("POST /join/{code}", inRoom(s.student.Join))
	route("GET /room/{code}", inRoom(s.student.ShowPhone))
	route("GET /room/{code}/quote", inRoom(s.student.Quote))
	route("POST /room/{code}/play", inRoom(s.student.Bet))
	route("POST /room/{code}/predict", inRoom(s.student.Predict))
	route("POST /room/{code}/vote", inRoom(s.student.Vote))
	route("GET /board/{code}", inRoom(s.student.ShowBoard))

	t := s.teacher
	teacherOnly := func(pattern string, h respond.Handler) { route(pattern, t.TeacherOnly(h)) }
	route("GET /teach", t.SignInByLink(t.TeacherOnly(t.ShowFrontPage)))
	route("POST /teach/replace-link", t.ReplaceLink) // which checks for itself that it is the teacher
	teacherOnly("/teach/", notFound(mux))
	teacherOnly("GET /teach/connection", t.ShowConnection)
	teacherOnly("POST /teach/address", t.ChooseAddress)
	teacherOnly("POST /teach/door", t.ToggleLAN)
	teacherOnly("POST /teach/delete-copies", t.DeleteCopies)
	teacherOnly("GET /teach/forecast", t.ShowForecast)
	teacherOnly("POST /teach/rooms", t.OpenRoom)
	teacherOnly("GET /teach/rooms/{code}", inRoom(t.ShowControls))
	teacherOnly("POST /teach/rooms/{code}/stage", inRoom(t.Do(t.SetStage)))
	teacherOnly("POST /teach/rooms/{code}/next", inRoom(t.Do(t.SendClass)))
	teacherOnly("POST /teach/rooms/{code}/lock", inRoom(t.Do(teacher.Lock)))
	teacherOnly("POST /teach/rooms/{code}/rehearse", inRoom(t.Do(teacher.Rehearse)))
	teacherOnly("POST /teach/rooms/{code}/end-rehearsal", inRoom(t.Do(teacher.EndRehearsal)))
	teacherOnly("POST /teach/rooms/{code}/students", inRoom(t.Do(teacher.ChangeStudent)))
	teacherOnly("POST /teach/rooms/{code}/delete", inRoom(t.DeleteRoom))
	teacherOnly("GET /teach/rooms/{code}/handout", inRoom(t.ShowPaper(rooms.Handout)))
	teacherOnly("GET /teach/rooms/{code}/key", inRoom(t.ShowPaper(rooms.Key)))
	teacherOnly("GET /teach/rooms/{code}/rounds.csv", inRoom(t.ExportRounds))
	teacherOnly("GET /teach/rooms/{code}/students.csv", inRoom(t.ExportStudents))
	return mux
}

func (s *Site) health(w http.ResponseWriter, _ *http.Request) error {
	if s.ledger.Check() != nil {
		return respond.ErrDataGone
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = io.WriteString(w, "ok\n")
	return nil
}

// notFound handles a path that has no route. It first tries the address that the visitor is likely to have meant.
func notFound(mux *http.ServeMux) respond.Handler {
	routed := func(method, path string) bool {
		r, err := http.NewRequest(method, path, nil) //nolint:noctx // only matched, never sent
		if err != nil || strings.HasPrefix(path, "//") {
			return false
		}
		_, pattern := mux.Handler(r)
		return strings.HasPrefix(pattern, method)
	}
	return func(w http.ResponseWriter, r *http.Request) error {
		path := r.URL.EscapedPath()
		tidy := strings.ToLower(strings.TrimSuffix(path, "/"))
		parent := path[:max(strings.LastIndex(path, "/"), 0)]
		switch {
		case tidy != path && routed(r.Method, tidy):
			if r.URL.RawQuery != "" {
				tidy += "?" + r.URL.RawQuery
			}
			http.Redirect(w, r, tidy, http.StatusTemporaryRedirect)
		case r.Method == http.MethodGet && routed(http.MethodPost, path) && routed(http.MethodGet, parent):
			// A form that was refused leaves its own address in the browser's bar, and a reload then asks for that.
			http.Redirect(w, r, parent, http.StatusSeeOther)
		case routed(http.MethodGet, path):
			w.Header().Set("Allow", "GET, HEAD")
			return respond.ErrWrongMethod
		default:
			return respond.ErrNoPage
		}
		return nil
	}
}
