package analysis

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/table"
	pages "github.com/longrun-casino/casino/templates/analysis"
	"github.com/longrun-casino/casino/web/internal/forms"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/respond"
)

// ChooseOdds redirects to the odds page of the game that the visitor played last, or else of the first game.
func (h *Handlers) ChooseOdds(w http.ResponseWriter, r *http.Request) error {
	game := h.Tables.Names()[0]
	if visitor, err := h.Sessions.Load(r); err == nil {
		for entry, err := range h.Ledger.NewestFirst(r.Context(), visitor.Player, h.Tables.Names(), nil) {
			if err != nil {
				return err
			}
			game = entry.Place
			break
		}
	}
	return respond.Redirect(w, r, "/odds/"+game)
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
	typed := r.URL.Query()
	form := forms.Decode[oddsForm](typed)
	if visitor.CookieProblem == nil {
		sitting, err := h.Dealer.Sitting(r.Context(), visitor.TableAt(game))
		if err != nil {
			return err
		}
		form = withLastPlayed(form, game, sitting.State)
	}
	bet, refusal := form.parseBet(game.Name)
	if refusal != nil {
		rulesName, _ := game.Catalog.FindRules(form.Rules)
		bet, _ = oddsForm{Rules: rulesName}.parseBet(game.Name) // every rule set has a default bet
	}
	rules, err := game.Rules(bet.Rules)
	if err != nil {
		return err
	}

	offer := h.Tables.EntryOf(rules.RuleSet)
	page := pages.Odds{
		ExpectedValueTable: stats.ExpectedValueTable{Slip: bet.Slip},
		GameFigures:        offer.Study(game.GameDescription, rules.RuleSet),
		Games:              h.Tables.Descriptions(),
		Game:               game.GameDescription,
		RuleSet:            rules.RuleSet,
		Title:              bet.String(),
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
	var totalsErr error
	page.Totals, totalsErr = h.totalsSection(r.Context(), form, bet, rules.RuleSet)

	var status int
	status, page.Form = h.Errors.FormResult(w, r, typed, cmp.Or(refusal, totalsErr))
	page.Form.Typed = typed
	if form.Bet != nil {
		page.Form.Typed.Set("bet", *form.Bet) // it may have come from the visitor's table
	}
	return respond.Render(w, r, status, pages.OddsPage(page, offer.View.Analysis(page)))
}

// withLastPlayed fills in the rules and the bet from the visitor's table. It changes nothing if the form names a bet,
// or other rules than the table's.
func withLastPlayed(form oddsForm, game *table.Game, state table.State) oddsForm {
	rules, err := game.Rules(cmp.Or(form.Rules, state.Rules))
	if err != nil || form.Bet != nil || form.Number != nil || rules.Name != state.Rules {
		return form
	}
	form.Rules = rules.Name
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
	trials, err := h.Ledger.Trials(ctx, key, rules.Name, slipsWithSameOdds(rules, reduced, odds))
	if err != nil {
		return pages.PlayerResults{}, err
	}
	var results pages.PlayerResults
	roundsByNet := map[int]int{}
	for trial, count := range trials {
		roundsByNet[trial.Net*multiple] += count
		if count > 0 {
			results.Rounds += count
			results.Slips = append(results.Slips, trial.Slip)
		}
	}
	slices.Sort(results.Slips)
	results.Slips = slices.Compact(results.Slips)
	results.Frequencies = stats.Frequencies(bet.Odds, roundsByNet)
	return results, nil
}

// slipsWithSameOdds lists a slip that has been reduced to its smallest stakes, and every single bet with the same odds.
func slipsWithSameOdds(rules *table.Rules, reduced games.Slip, odds games.Odds) []string {
	slips := []string{reduced.String()}
	for _, bet := range rules.Bets {
		if stats.SameOdds(bet.Odds, odds) {
			slips = append(slips, games.Slip{{Bet: bet.Name, Stake: bet.Unit}}.String())
		}
	}
	return slips
}

// betPaths returns the addresses at which a bet can be played and simulated.
func betPaths(bet catalog.Bet, rules *table.Rules) (play, simulate string) {
	query := url.Values{"rules": {bet.Rules}}
	if !rules.StakeOnly {
		query.Set("bet", bet.Slip.String())
	}
	play = "/" + bet.Game.Name() + "?" + query.Encode()
	query.Set("game", bet.Game.Name())
	query.Set("bankroll", strconv.Itoa(50*bet.Slip.Total()))
	return play, "/simulate?" + query.Encode()
}
