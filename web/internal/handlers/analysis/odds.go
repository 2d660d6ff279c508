package analysis

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/table"
	pages "github.com/longrun-casino/casino/templates/analysis"
	"github.com/longrun-casino/casino/web/internal/state/ledger"
	"github.com/longrun-casino/casino/web/internal/support/forms"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// ChooseOdds redirects to the odds page of the game that the visitor played last, or else of the first game.
func (h *Handlers) ChooseOdds(w http.ResponseWriter, r *http.Request) error {
	path := "/odds/roulette?rules=american"
	if visitor, err := h.Sessions.Load(r); err == nil {
		for entry, err := range h.Ledger.NewestFirst(r.Context(), visitor.Player, h.Tables.Names(), nil) {
			if err != nil {
				return err
			}
			path = "/odds/" + entry.Place + "?rules=" + url.QueryEscape(entry.Rules)
			break
		}
	}
	return respond.Redirect(w, r, path)
}

// ShowOdds serves the odds page of one bet. If the query's bet is refused, the page shows why, above the odds of the
// default bet.
func (h *Handlers) ShowOdds(w http.ResponseWriter, r *http.Request) error {
	game, err := h.Tables.Find(r.PathValue("game"))
	if err != nil {
		return respond.ErrNoPage
	}
	visitor, err := h.Visitors.Identify(w, r)
	if err != nil {
		return err
	}
	// Go drops a parameter that has a bare semicolon, but that is how people type counts into an address.
	query, _ := url.ParseQuery(strings.ReplaceAll(r.URL.RawQuery, ";", "%3B"))
	typed := forms.PreferTyped(query)
	form := decodeOddsForm(typed)
	if visitor.CookieProblem == nil {
		sitting, err := h.Dealer.Sitting(r.Context(), visitor.TableAt(game))
		if err != nil {
			return err
		}
		form = withLastPlayed(form, game, sitting.State)
	}
	rules, rulesErr := game.Rules(form.Rules)
	if rulesErr != nil {
		if rules, err = game.Rules(""); err != nil {
			return err
		}
	}
	bet, betErr := form.parseBet(rules)
	refusal := cmp.Or(rulesErr, betErr)
	if refusal != nil {
		bet, _ = oddsForm{}.parseBet(rules) // every rule set has a default bet
	}

	offer := h.Tables.EntryOf(rules.RuleSet)
	page := pages.Odds{
		ExpectedValueTable: stats.ExpectedValueTable{Slip: bet.Slip},
		GameFigures:        offer.Study(game.GameDescription, rules.RuleSet),
		Games:              h.Tables.Descriptions(),
		Game:               game.GameDescription,
		RuleSet:            rules.RuleSet,
		Title:              bet.Title(),
		Number:             bet.Number,
		NetPerRoll:         bet.NetPerRoll,
	}
	page.PlayPath, page.SimulatePath = betPaths(bet, rules)
	if bet.Odds != nil {
		page.ExpectedValueTable = stats.ExpectedValueTableOf(bet)
		page.Player, err = h.playerResults(r.Context(), visitor.TableAt(game).Key, rules, bet)
		if err != nil {
			return err
		}
	}
	var totalsErr, countsErr error
	page.Totals, totalsErr = h.totalsSection(r.Context(), form, bet, rules)
	page.Totals.Requested = form.Rounds != nil || form.Versus != nil
	page.Totals.Versus = slipOrNil(rules, oddsForm{Bet: form.Versus})
	page.Totals.CanCompare = func(slip games.Slip) bool { return !rules.Overlapping || hasOutcomes(rules, slip) }
	page.Counts, countsErr = countsSection(form, rules.RuleSet, page.Rows)
	if refusal != nil {
		page.Counts.Fit = nil // the counts were not meant for the default bet
	}

	var status int
	status, page.Form = h.Errors.FormResult(w, r, typed, cmp.Or(refusal, totalsErr, countsErr))
	page.Form.Typed = typed
	if form.Bet != nil {
		page.Form.Typed.Set("bet", *form.Bet) // it may have come from the visitor's table
	}
	return respond.Render(w, r, status, pages.OddsPage(page, offer.View.Analysis(page)))
}

// slipOrNil returns the slip that a form names, or nil if it names none or is refused.
func slipOrNil(rules *table.Rules, form oddsForm) games.Slip {
	if games.Normalize(games.TextOr(form.Bet, "")+games.TextOr(form.Number, "")) == "" {
		return nil
	}
	bet, _ := form.parseBet(rules)
	return bet.Slip
}

// hasOutcomes reports whether a slip's bets are settled together, so that it has one table of outcomes.
func hasOutcomes(rules *table.Rules, slip games.Slip) bool {
	if len(slip) == 1 {
		return true
	}
	odds, _ := rules.Odds(slip)
	return odds != nil
}

// withLastPlayed fills in the rules and the bet from the visitor's table. It changes nothing if the form names a bet,
// or other rules than the table's.
func withLastPlayed(form oddsForm, game *table.Game, state table.State) oddsForm {
	rules, err := game.Rules(cmp.Or(form.Rules, state.Rules))
	if err != nil || form.Bet != nil || form.Number != nil || rules.Name != state.Rules {
		return form
	}
	form.Rules = rules.Link
	if !rules.StakeOnly {
		slip := state.Slip
		if len(slip) == 1 {
			slip, _ = rules.Reduce(slip)
		}
		if _, err := rules.Odds(slip); err == nil {
			form.Bet = new(slip.String())
		}
	}
	return form
}

// playerResults counts the outcomes of a player's past rounds on bets with the same odds as this one, at any stake.
func (h *Handlers) playerResults(
	ctx context.Context,
	key ledger.Key,
	rules *table.Rules,
	bet catalog.Bet,
) (pages.PlayerResults, error) {
	if rules.Overlapping && len(bet.Slip) > 1 {
		return pages.PlayerResults{}, nil // at a craps layout each bet is recorded separately, never a whole slip
	}
	reduced, multiple := rules.Reduce(bet.Slip)
	odds, err := rules.Odds(reduced)
	if err != nil {
		return pages.PlayerResults{}, err
	}
	pooled := slipsWithSameOdds(rules, reduced, odds)
	trials, err := h.Ledger.Trials(ctx, key, rules.Name, slices.Sorted(maps.Keys(pooled)))
	if err != nil {
		return pages.PlayerResults{}, err
	}
	roundsByNet := map[int]int{}
	played := map[string]bool{}
	for trial, count := range trials {
		if count > 0 {
			roundsByNet[trial.Net*multiple] += count
			played[trial.Slip] = true
		}
	}
	results := pages.PlayerResults{
		Sample:      stats.NewSample(roundsByNet),
		Frequencies: stats.Frequencies(bet.Odds, roundsByNet),
	}
	for _, notation := range slices.Sorted(maps.Keys(played)) {
		results.Slips = append(results.Slips, pooled[notation])
	}
	return results, nil
}

// slipsWithSameOdds returns a slip that has been reduced to its smallest stakes, and every single bet with the same
// odds, each under its notation.
func slipsWithSameOdds(rules *table.Rules, reduced games.Slip, odds games.Odds) map[string]games.Slip {
	slips := map[string]games.Slip{reduced.String(): reduced}
	for _, bet := range rules.Bets {
		if bet.Odds.SameAs(odds) {
			slip := games.Slip{{Bet: bet.Name, Stake: bet.Unit}}
			slips[slip.String()] = slip
		}
	}
	return slips
}

// betPaths returns the addresses at which a bet can be played and simulated.
func betPaths(bet catalog.Bet, rules *table.Rules) (play, simulate string) {
	query := url.Values{"rules": {rules.Link}}
	if !hasFixedPrice(rules) {
		query.Set("bet", bet.Slip.String())
	}
	play = "/" + rules.Game + "?" + query.Encode()
	query.Set("game", rules.Game)
	query.Set("bankroll", strconv.Itoa(50*bet.Slip.Total()))
	return play, "/simulate?" + query.Encode()
}

// hasFixedPrice reports whether a table offers no choice of bet and no choice of stake.
func hasFixedPrice(rules *table.Rules) bool {
	if !rules.StakeOnly {
		return false
	}
	doubled := games.Slip{{Bet: rules.Usual[0].Bet, Stake: 2 * rules.Usual[0].Stake}}
	_, err := rules.Odds(doubled)
	return err != nil
}
