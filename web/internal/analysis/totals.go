package analysis

import (
	"context"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/total"
	pages "github.com/longrun-casino/casino/templates/analysis"
	"github.com/longrun-casino/casino/web/internal/respond"
)

const usualRounds = "100"

// A totalOf is a bet, and its total over the rounds that a query asks about.
type totalOf struct {
	bet          catalog.Bet
	rounds       int
	distribution total.Distribution
}

// totals reads "rounds", and "versus", a second slip under the same rules.
func totals(bet catalog.Bet, query url.Values) (all []totalOf, _ error) {
	bets := []catalog.Bet{bet}
	if slip := query.Get("versus"); games.Normalize(slip) != "" {
		versus, err := catalog.ParseBet(map[string]string{"game": bet.Game.Name(), "rules": bet.Rules, "bet": slip})
		if err != nil {
			return nil, games.Refuse("versus", "%v", err)
		}
		bets = append(bets, versus)
	}
	typed := usualRounds
	if query.Has("rounds") {
		typed = query.Get("rounds")
	}
	for _, bet := range bets {
		rounds, distribution, err := bet.After(typed)
		if err != nil {
			return nil, err
		}
		all = append(all, totalOf{bet, rounds, distribution})
	}
	return all, nil
}

// addTotals puts them on an odds page. Those that were asked for can take some
// tenths of a second, and so wait their turn on the simulator's core.
func (h *Handlers) addTotals(ctx context.Context, page *pages.Odds, bet catalog.Bet, query url.Values) error {
	add := func(time.Duration) error {
		all, err := totals(bet, query)
		for _, one := range all {
			page.Rounds, page.After = one.rounds, append(page.After, stats.TotalWithAheadCurve(one.bet, one.rounds, one.distribution))
		}
		file := url.Values{"rules": {bet.Rules}, "bet": {bet.Slip.String()}, "rounds": {strconv.Itoa(page.Rounds)}, "versus": {query.Get("versus")}}
		page.TotalsPath = "/odds/" + bet.Game.Name() + "/totals.csv?" + file.Encode()
		return err
	}
	switch {
	case query.Has("rounds") || query.Has("versus") || len(bet.Slip) > 1 && bet.Odds != nil || page.RuleSet.Designed:
		return h.Queue.takeTurn(ctx, add)
	case bet.Odds == nil:
		return nil
	}
	return add(0)
}

// ExportTotals sends the chance of each likely total as a CSV file of under 20 MB.
func (h *Handlers) ExportTotals(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	query.Set("game", r.PathValue("game"))
	bet, err := catalog.ParseBet(respond.FirstValues(query))
	if err != nil {
		return err
	}
	var all []totalOf
	if err := h.Queue.takeTurn(r.Context(), func(time.Duration) (err error) {
		all, err = totals(bet, query)
		return err
	}); err != nil {
		return err
	}
	download, err := respond.NewCSV(w, r, bet.Game.Name()+"-totals.csv", []string{"bet", "rounds", "total", "chance", "at_most", "exact"})
	if err != nil {
		return err
	}
	for _, one := range all {
		writeTotals(download, one, totalsFileBytes/len(all))
	}
	return download.Finish()
}

const totalsFileBytes = 19_000_000

// writeTotals writes one bet's rows in at most maxBytes. If a row for each total would not fit, or if the chances come
// from a curve, each row covers several neighbouring totals.
func writeTotals(download *respond.CSV, one totalOf, maxBytes int) {
	const (
		tail          = 1e-9 // the chance that is left out at each end
		places        = 10
		rowsOfCurve   = 5000
		numbersPerRow = 64 // bytes, at most, for everything in a row but the bet
	)
	d, bet, rounds := one.distribution, one.bet.Slip.String(), strconv.Itoa(one.rounds)
	maxRows := maxBytes / (len(bet) + numbersPerRow)
	if !d.Exact() {
		maxRows = min(maxRows, rowsOfCurve)
	}
	low, high := d.Quantile(tail), d.Quantile(1-tail)
	step := d.Stride() * ((high-low)/d.Stride()/maxRows + 1)
	for net := low; net < high+step; net += step {
		chance := download.Rounded(max(d.AtMost(net)-d.AtMost(net-step), 0), places)
		atMost := download.Rounded(d.AtMost(net), places)
		if !download.Row([]string{bet, rounds, strconv.Itoa(net), chance, atMost, respond.FormatBool(d.Exact())}) {
			return
		}
	}
}
