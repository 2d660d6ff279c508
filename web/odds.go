package web

import (
	"net/http"
	"net/url"
	"strconv"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/templates/analysis"
	"github.com/longrun-casino/casino/web/internal/stats"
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
	status, form := s.judgeForm(w, r, query, refusal)
	if refusal != nil {
		rules, _ := game.Entry.FindRules(query.Get("rules"))
		bet, _ = catalog.ParseBet(map[string]string{"game": game.Name, "rules": rules}) // the usual bet is always there
	}
	rules, err := game.Rules(bet.Rules)
	if err != nil {
		return err
	}
	page := model.Odds{
		Working: stats.Work(bet.Slip, bet.Odds), Games: s.floor.Games(), Game: game.Game, RuleSet: rules.RuleSet,
		Title: bet.String(), Number: bet.Number, Query: simulatorQuery(bet), Form: form,
	}
	offered := s.floor.offerOf(rules.RuleSet)
	offered.study(&page)

	least, multiple := rules.Reduce(bet.Slip)
	leastOdds, err := rules.Odds(least)
	if err != nil {
		return err
	}
	trials, err := s.ledger.Trials(r.Context(), v.tableAt(game).Key, rules.Name, stats.Poolable(rules, least, leastOdds))
	if err != nil {
		return err
	}
	seen := map[int]int{}
	for trial, count := range trials {
		seen[trial.Net*multiple] += count
	}
	page.Own = stats.Frequencies(bet.Odds, seen)
	return render(w, r, status, analysis.OddsPage(page, offered.view.Analysis(page)))
}

func simulatorQuery(bet catalog.Bet) string {
	query := url.Values{"game": {bet.Game.Name()}, "rules": {bet.Rules}}
	if bet.Game.Numbered() {
		query.Set("number", strconv.Itoa(bet.Number))
	}
	return query.Encode()
}
