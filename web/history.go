package web

import (
	"errors"
	"math"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/templates"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/session"
)

const roundsPerPage = 50

// showHistory pages by the last step shown at each table, as in ?craps=12&slots=40.
func (s *Site) showHistory(w http.ResponseWriter, r *http.Request) error {
	v, err := s.identify(w, r)
	if err != nil {
		return err
	}
	query, from, next := r.URL.Query(), ledger.Cursor{}, url.Values{}
	for _, name := range catalog.Names() {
		if query.Has(name) {
			if from[name], err = (games.Range{Name: "page’s place", Max: math.MaxInt}).Parse(query.Get(name)); err != nil {
				return err
			}
			next.Set(name, strconv.Itoa(from[name]))
		}
	}
	history := templates.History{Paged: len(from) > 0, Forgotten: query.Has("forgotten")}
	for entry, err := range s.ledger.NewestFirst(r.Context(), v.Player, catalog.Names(), from) {
		if err != nil {
			return err
		}
		if len(history.Rounds) == roundsPerPage {
			history.Older = "/history?" + next.Encode()
			break
		}
		game, err := catalog.Find(entry.Place)
		if err != nil {
			return err
		}
		history.Rounds = append(history.Rounds, templates.PastRound{Round: templates.Round(entry.Round), Game: game, At: entry.At})
		next.Set(entry.Place, strconv.Itoa(entry.Step))
	}
	return render(w, r, http.StatusOK, templates.HistoryPage(history))
}

func (s *Site) exportHistory(w http.ResponseWriter, r *http.Request) error {
	v, err := s.identify(w, r)
	if err != nil {
		return err
	}
	sheet, err := newSheet(w, r, "casino-history.csv", append([]string{"game", "rules"}, roundColumns...))
	if err != nil {
		return err
	}
	for entry, err := range s.ledger.OldestFirst(r.Context(), v.Player, catalog.Names()...) {
		if err != nil {
			s.abort(w, r, err)
		}
		game, _ := catalog.Find(entry.Place) // one of the names just asked for
		if !sheet.row(append([]string{entry.Place, entry.Rules}, roundCells(game, entry)...)) {
			break
		}
	}
	return sheet.finish()
}

var roundColumns = []string{"round", "bet", "stake", "outcome", "net", "balance", "time"}

func roundCells(game catalog.Game, e ledger.Entry) []string {
	bet := "line" // the slot machine's pay line, or the pass line at craps
	if game.Numbered() {
		bet = strconv.Itoa(e.Number)
	}
	return []string{
		strconv.Itoa(e.Index), bet, strconv.Itoa(e.Stake), e.Outcome,
		strconv.Itoa(e.Net), strconv.Itoa(e.Balance), e.At.Format(time.DateTime),
	}
}

// forget leaves the browser as a new player, and as no teacher.
func (s *Site) forget(w http.ResponseWriter, r *http.Request) error {
	v, err := s.identify(w, r)
	if err != nil {
		return err
	}
	if errors.Is(v.stranger, errCookiesBlocked) {
		return v.stranger
	}
	if v.stranger == nil {
		if err := s.dealer.Forget(r.Context(), v.Player); err != nil {
			return err
		}
		if err := s.sessions.Save(w, r, session.New()); err != nil {
			return err
		}
	}
	s.sessions.DismissTeacher(w)
	return redirect(w, r, "/history?forgotten")
}
