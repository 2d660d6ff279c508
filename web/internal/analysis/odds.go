package analysis

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/table"
	pages "github.com/longrun-casino/casino/templates/analysis"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/studies"
)

// ChooseOdds leads to the game that the visitor played last.
func (h *Handlers) ChooseOdds(w http.ResponseWriter, r *http.Request) error {
	game := h.Floor.Names()[0]
	if visitor, unusable := h.Sessions.Load(r); unusable == nil {
		for entry, err := range h.Ledger.NewestFirst(r.Context(), visitor.Player, h.Floor.Names(), nil) {
			if err != nil {
				return err
			}
			game = entry.Place
			break
		}
	}
	return respond.Redirect(w, r, "/odds/"+game)
}

// lastPlayed fills in the rules and the bet that a query leaves out, from the visitor's table.
func lastPlayed(game *table.Game, state table.State, query url.Values) {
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

func (h *Handlers) ShowOdds(w http.ResponseWriter, r *http.Request) error {
	game, err := h.Floor.Find(r.PathValue("game"))
	if err != nil {
		return respond.ErrNoPage
	}
	v, err := h.Visitors.Identify(w, r)
	if err != nil {
		return err
	}
	query := r.URL.Query()
	query.Set("game", game.Name)
	if v.CookieProblem == nil {
		sitting, err := h.Dealer.Sitting(r.Context(), v.TableAt(game))
		if err != nil {
			return err
		}
		lastPlayed(game, sitting.State, query)
	}
	bet, refusal := catalog.ParseBet(respond.FirstValues(query))
	if refusal != nil {
		rules, _ := game.Catalog.FindRules(query.Get("rules"))
		bet, _ = catalog.ParseBet(map[string]string{"game": game.Name, "rules": rules}) // the usual bet is always there
	}
	rules, err := game.Rules(bet.Rules)
	if err != nil {
		return err
	}
	page := pages.Odds{
		ExpectedValueTable: stats.ExpectedValueTable{Slip: bet.Slip}, NetPerRoll: bet.NetPerRoll, Games: h.Floor.Descriptions(), Game: game.GameDescription, RuleSet: rules.RuleSet,
		Title: bet.String(), Number: bet.Number,
	}
	page.PlayPath, page.SimulatePath = pathsOf(bet, rules)
	offered := h.Floor.EntryOf(rules.RuleSet)
	offered.Study(&page)

	if bet.Odds != nil {
		page.ExpectedValueTable = stats.WorkBet(bet)
		if page.Own, err = h.ownFrequencies(r.Context(), v.TableAt(game).Key, rules, bet); err != nil {
			return err
		}
	}
	status, form := h.Errors.JudgeForm(w, r, query, cmp.Or(refusal, h.addTotals(r.Context(), &page, bet, query)))
	page.Form, page.Form.Typed = form, query
	return respond.Render(w, r, status, pages.OddsPage(page, offered.View.Analysis(page)))
}

func (h *Handlers) ownFrequencies(ctx context.Context, key ledger.Key, rules *table.Rules, bet catalog.Bet) (own pages.Own, _ error) {
	if rules.Overlapping && len(bet.Slip) > 1 {
		return own, nil // its chips are counted one by one
	}
	least, multiple := rules.Reduce(bet.Slip)
	odds, err := rules.Odds(least)
	if err != nil {
		return own, err
	}
	trials, err := h.Ledger.Trials(ctx, key, rules.Name, studies.Poolable(rules, least, odds))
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
