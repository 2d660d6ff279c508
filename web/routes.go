package web

import (
	"io"
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzhttp"

	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/respond"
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
	for _, game := range s.floor.Games {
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

	route("GET /join", s.askForCode)
	route("GET /join/{code}", s.inRoom(s.showJoin))
	route("POST /join/{code}", s.inRoom(s.join))
	route("GET /room/{code}", s.inRoom(s.showPhone))
	route("GET /room/{code}/quote", s.inRoom(s.quoteInRoom))
	route("POST /room/{code}/play", s.inRoom(s.playInRoom))
	route("POST /room/{code}/predict", s.inRoom(s.answerQuestion("ahead", (*classroom.Room).Predict)))
	route("POST /room/{code}/vote", s.inRoom(s.answerQuestion("vote", (*classroom.Room).Vote)))
	route("GET /board/{code}", s.inRoom(s.showBoard))

	teacher := func(pattern string, h respond.Handler) { route(pattern, s.teacherOnly(h)) }
	route("GET /teach", s.admitByLink(s.teacherOnly(s.showTeach)))
	teacher("/teach/", notFound(mux))
	teacher("GET /teach/connection", s.showConnection)
	teacher("POST /teach/address", s.chooseAddress)
	teacher("POST /teach/door", s.setDoor)
	route("POST /teach/replace-link", s.replaceTeacherLink) // which checks for itself
	teacher("POST /teach/delete-copies", s.deleteCopies)
	teacher("GET /teach/forecast", s.showForecast)
	teacher("POST /teach/rooms", s.openRoom)
	teacher("GET /teach/rooms/{code}", s.inRoom(s.showControls))
	teacher("POST /teach/rooms/{code}/stage", s.inRoom(s.direct(s.setStage)))
	teacher("POST /teach/rooms/{code}/next", s.inRoom(s.direct(s.sendClass)))
	teacher("POST /teach/rooms/{code}/lock", s.inRoom(s.direct(lock)))
	teacher("POST /teach/rooms/{code}/rehearse", s.inRoom(s.direct(rehearse)))
	teacher("POST /teach/rooms/{code}/end-rehearsal", s.inRoom(s.direct(endRehearsal)))
	teacher("POST /teach/rooms/{code}/students", s.inRoom(s.direct(directStudent)))
	teacher("POST /teach/rooms/{code}/delete", s.inRoom(s.deleteRoom))
	teacher("GET /teach/rooms/{code}/handout", s.inRoom(s.showPaper(rooms.Handout)))
	teacher("GET /teach/rooms/{code}/key", s.inRoom(s.showPaper(rooms.Key)))
	teacher("GET /teach/rooms/{code}/rounds.csv", s.inRoom(s.exportRounds))
	teacher("GET /teach/rooms/{code}/students.csv", s.inRoom(exportStudents))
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

// notFound first tries what the visitor is likely to have meant.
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
			// A refused form leaves its own address in the browser's bar.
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
