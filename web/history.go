package web

import (
	"math"
	"net/http"
	"net/url"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/model"
)

const roundsPerPage = 50

// showHistory pages by the last step shown at each table, as in ?craps=12&slots=40.
func (s *Site) showHistory(w http.ResponseWriter, r *http.Request) error {
	v, err := s.identify(w, r)
	if err != nil {
		return err
	}
	query, from, next := r.URL.Query(), ledger.Cursor{}, url.Values{}
	for _, name := range s.floor.Names() {
		if query.Has(name) {
			if from[name], err = (games.Range{Name: "page’s place", Max: math.MaxInt}).Parse(query.Get(name)); err != nil {
				return err
			}
			next.Set(name, strconv.Itoa(from[name]))
		}
	}
	history := model.History{Paged: len(from) > 0, Forgotten: query.Has("forgotten")}
	for entry, err := range s.ledger.NewestFirst(r.Context(), v.Player, s.floor.Names(), from) {
		if err != nil {
			return err
		}
		if len(history.Rounds) == roundsPerPage {
			history.Older = "/history?" + next.Encode()
			break
		}
		rules, err := s.floor.rules(entry.Place, entry.Rules)
		if err != nil {
			return err
		}
		history.Rounds = append(history.Rounds, model.PastRound{Round: entry.Round, RuleSet: rules.RuleSet, At: entry.At})
		next.Set(entry.Place, strconv.Itoa(entry.Step))
	}
	return render(w, r, http.StatusOK, tables.HistoryPage(history, s.floor.viewOf))
}
