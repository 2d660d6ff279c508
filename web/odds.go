package web

import (
	"net/http"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/templates"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/luck"
)

func (s *Site) showOdds(w http.ResponseWriter, r *http.Request) error {
	usual, err := catalog.ParseBet(map[string]string{"game": r.PathValue("game")})
	if err != nil {
		return errNoPage
	}
	v, err := s.identify(w, r)
	if err != nil {
		return err
	}
	query := r.URL.Query()
	query.Set("game", usual.Game.Name())
	bet, err := catalog.ParseBet(firstValues(query))
	status, form := s.verdict(w, r, query, err)
	if err != nil {
		bet = usual
	}
	tallies, err := s.ledger.Tallies(r.Context(), ledger.Key{Place: bet.Game.Name(), Player: v.Player}, bet.Rules)
	if err != nil {
		return err
	}
	seen := map[int]int{}
	for _, tally := range tallies {
		// Numbers with the very same odds are pooled, which keeps the bands exact.
		if odds, _ := bet.Game.Odds(bet.Rules, tally.Number); slices.Equal(odds, bet.Odds) {
			seen[tally.Net] += tally.Count
		}
	}
	return render(w, r, status, templates.OddsPage(templates.Odds{Bet: bet, Own: frequencies(bet.Odds, seen), Form: form}))
}

// frequencies sets the counts seen of each net beside its odds. It is empty when nothing was seen.
func frequencies(odds games.Odds, seen map[int]int) []templates.Frequency {
	bets := 0
	for _, count := range seen {
		bets += count
	}
	if bets == 0 {
		return nil
	}
	rows := make([]templates.Frequency, len(odds))
	for i, outcome := range odds {
		chance := float64(outcome.Count) / float64(odds.Cases())
		low, high := luck.Binomial(bets, chance)
		rows[i] = templates.Frequency{Outcome: outcome, Chance: chance, Bets: bets, Seen: seen[outcome.Net], Low: low, High: high}
	}
	return rows
}
