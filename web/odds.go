package web

import (
	"cmp"
	"context"
	"net/http"
	"net/url"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/templates/analysis"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/stats"
	"github.com/longrun-casino/casino/web/internal/table"
	"github.com/longrun-casino/casino/web/model"
)

func (s *Site) showOdds(w http.ResponseWriter, r *http.Request) error {
	game, err := s.floor.Find(r.PathValue("game"))
	if err != nil {
		return errNoPage
	}
	v, err := s.identify(w, r)
	if err != nil {
		return err
	}
	query := r.URL.Query()
	query.Set("game", game.Name)
	bet, refusal := catalog.ParseBet(firstValues(query))
	if refusal != nil {
		rules, _ := game.Entry.FindRules(query.Get("rules"))
		bet, _ = catalog.ParseBet(map[string]string{"game": game.Name, "rules": rules}) // the usual bet is always there
	}
	rules, err := game.Rules(bet.Rules)
	if err != nil {
		return err
	}
	page := model.Odds{
		Working: model.Working{Slip: bet.Slip}, NetPerRoll: bet.NetPerRoll, Games: s.floor.Games(), Game: game.Game, RuleSet: rules.RuleSet,
		Title: bet.String(), Number: bet.Number, Query: simulatorQuery(bet),
	}
	offered := s.floor.offerOf(rules.RuleSet)
	offered.study(&page)

	if bet.Odds != nil {
		page.Working = stats.WorkBet(bet)
		if page.Own, err = s.ownFrequencies(r.Context(), v.tableAt(game).Key, rules, bet); err != nil {
			return err
		}
	}
	status, form := s.judgeForm(w, r, query, cmp.Or(refusal, s.addTotals(r.Context(), &page, bet, query)))
	page.Form, page.Form.Typed = form, query
	return render(w, r, status, analysis.OddsPage(page, offered.view.Analysis(page)))
}

func (s *Site) ownFrequencies(ctx context.Context, key ledger.Key, rules *table.Rules, bet catalog.Bet) ([]model.Frequency, error) {
	if rules.Overlapping && len(bet.Slip) > 1 {
		return nil, nil // its chips are counted one by one
	}
	least, multiple := rules.Reduce(bet.Slip)
	odds, err := rules.Odds(least)
	if err != nil {
		return nil, err
	}
	trials, err := s.ledger.Trials(ctx, key, rules.Name, stats.Poolable(rules, least, odds))
	seen := map[int]int{}
	for trial, count := range trials {
		seen[trial.Net*multiple] += count
	}
	return stats.Frequencies(bet.Odds, seen), err
}

// simulatorQuery is empty for a slip that the simulator does not take.
func simulatorQuery(bet catalog.Bet) string {
	if len(bet.Slip) != 1 || bet.Slip.Total() != 1 || bet.NetPerRoll != nil {
		return ""
	}
	return url.Values{"game": {bet.Game.Name()}, "rules": {bet.Rules}, "bet": {bet.Slip[0].Bet}}.Encode()
}
