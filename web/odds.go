package web

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/templates/analysis"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/stats"
	"github.com/longrun-casino/casino/web/internal/table"
	"github.com/longrun-casino/casino/web/model"
)

// chooseOdds leads to the game that the visitor played last.
func (s *Site) chooseOdds(w http.ResponseWriter, r *http.Request) error {
	game := s.floor.Names()[0]
	if visitor, unusable := s.sessions.Load(r); unusable == nil {
		for entry, err := range s.ledger.NewestFirst(r.Context(), visitor.Player, s.floor.Names(), nil) {
			if err != nil {
				return err
			}
			game = entry.Place
			break
		}
	}
	return redirect(w, r, "/odds/"+game)
}

// lastPlayed fills in the rules and the bet that a query leaves out, from the visitor's table.
func lastPlayed(game *table.Game, state model.State, query url.Values) {
	rules, err := game.Rules(cmp.Or(query.Get("rules"), state.Rules))
	if err != nil || query.Has("bet") || query.Has("number") || rules.Name != state.Rules {
		return
	}
	query.Set("rules", rules.Name)
	if slip := state.Slip; len(rules.Bets) > 1 {
		if len(slip) == 1 {
			slip, _ = rules.Reduce(slip)
		}
		if _, err := rules.Odds(slip); err == nil {
			query.Set("bet", slip.String())
		}
	}
}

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
	if v.stranger == nil {
		sitting, err := s.dealer.Sitting(r.Context(), v.tableAt(game))
		if err != nil {
			return err
		}
		lastPlayed(game, sitting.State, query)
	}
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
		Title: bet.String(), Number: bet.Number,
	}
	page.PlayPath, page.SimulatePath = pathsOf(bet, rules)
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

func (s *Site) ownFrequencies(ctx context.Context, key ledger.Key, rules *table.Rules, bet catalog.Bet) (own model.Own, _ error) {
	if rules.Overlapping && len(bet.Slip) > 1 {
		return own, nil // its chips are counted one by one
	}
	least, multiple := rules.Reduce(bet.Slip)
	odds, err := rules.Odds(least)
	if err != nil {
		return own, err
	}
	trials, err := s.ledger.Trials(ctx, key, rules.Name, stats.Poolable(rules, least, odds))
	seen := map[int]int{}
	for trial, count := range trials {
		if seen[trial.Net*multiple] += count; count > 0 {
			own.Rounds, own.Slips = own.Rounds+count, append(own.Slips, trial.Slip)
		}
	}
	slices.Sort(own.Slips)
	own.Slips, own.Frequencies = slices.Compact(own.Slips), stats.Frequencies(bet.Odds, seen)
	return own, err
}

// pathsOf returns the addresses that play a bet and that simulate it.
func pathsOf(bet catalog.Bet, rules *table.Rules) (play, simulate string) {
	query := url.Values{"rules": {bet.Rules}}
	if len(rules.Bets) > 1 {
		query.Set("bet", bet.Slip.String())
	}
	play = "/" + bet.Game.Name() + "?" + query.Encode()
	query.Set("game", bet.Game.Name())
	query.Set("bankroll", strconv.Itoa(50*bet.Slip.Total()))
	return play, "/simulate?" + query.Encode()
}
