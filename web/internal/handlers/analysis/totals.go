package analysis

import (
	"context"
	"math"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/games/total"
	pages "github.com/longrun-casino/casino/templates/analysis"
	"github.com/longrun-casino/casino/web/internal/support/forms"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

const defaultRounds = "100"

// A betTotal is the distribution of a bet's total net after a number of rounds.
type betTotal struct {
	bet          catalog.Bet
	rounds       int
	distribution total.Distribution
}

// computeTotals returns the total of a bet after the form's number of rounds, and that of the form's second slip if it
// has one.
func computeTotals(form oddsForm, bet catalog.Bet, rules *table.Rules) ([]betTotal, error) {
	bets := []catalog.Bet{bet}
	if games.Normalize(games.TextOr(form.Versus, "")) != "" {
		versus, err := oddsForm{Bet: form.Versus}.parseBet(rules)
		if err != nil {
			return nil, games.Refuse("versus", "%v", err)
		}
		bets = append(bets, versus)
	}
	var totals []betTotal
	for _, bet := range bets {
		rounds, distribution, err := bet.After(games.TextOr(form.Rounds, defaultRounds))
		if err != nil {
			return nil, err
		}
		totals = append(totals, betTotal{bet, rounds, distribution})
	}
	return totals, nil
}

// totalsSection returns the odds page's section about totals. The default totals of a built-in single bet are quick
// to compute. Any others can take some tenths of a second, so they wait in the simulator's queue.
func (h *Handlers) totalsSection(
	ctx context.Context,
	form oddsForm,
	bet catalog.Bet,
	rules *table.Rules,
) (pages.Totals, error) {
	requested := form.Rounds != nil || form.Versus != nil
	severalBets := len(bet.Slip) > 1 && bet.Odds != nil
	switch {
	case requested || severalBets || rules.Designed:
		var section pages.Totals
		err := h.Queue.takeTurn(ctx, func(time.Duration) (err error) {
			section, err = newTotalsSection(form, bet, rules)
			return err
		})
		return section, err
	case bet.Odds == nil:
		return pages.Totals{}, nil
	}
	return newTotalsSection(form, bet, rules)
}

func newTotalsSection(form oddsForm, bet catalog.Bet, rules *table.Rules) (pages.Totals, error) {
	totals, err := computeTotals(form, bet, rules)
	if err != nil {
		return pages.Totals{}, err
	}
	section := pages.Totals{Rounds: totals[0].rounds}
	if games.Normalize(form.AtLeast) != "" {
		least, err := games.Range{Field: "at-least", Name: "total", Min: -1 << 50, Max: 1 << 50}.Parse(form.AtLeast)
		if section.AtLeast = &least; err != nil {
			return pages.Totals{}, err
		}
	}
	for _, t := range totals {
		figures := stats.TotalWithAheadCurve(t.bet, t.rounds, t.distribution)
		section.Distributions = append(section.Distributions, figures)
		if section.AtLeast != nil {
			chance := t.distribution.Between(*section.AtLeast, math.MaxInt)
			section.ChancesAtLeast = append(section.ChancesAtLeast, chance)
		}
	}
	query := url.Values{
		"rules":  {rules.Link},
		"bet":    {bet.Slip.String()},
		"rounds": {strconv.Itoa(section.Rounds)},
		"versus": {games.TextOr(form.Versus, "")},
	}
	section.CSVPath = "/odds/" + bet.Game.Name() + "/totals.csv?" + query.Encode()
	return section, nil
}

// ExportTotals sends the chance of each likely total as a CSV file of under 20 MB.
func (h *Handlers) ExportTotals(w http.ResponseWriter, r *http.Request) error {
	const maxFileBytes = 19_000_000
	form := forms.Decode[oddsForm](r.URL.Query())
	rules, err := h.Tables.Rules(r.PathValue("game"), form.Rules)
	if err != nil {
		return err
	}
	bet, err := form.parseBet(rules)
	if err != nil {
		return err
	}
	var totals []betTotal
	err = h.Queue.takeTurn(r.Context(), func(time.Duration) (err error) {
		totals, err = computeTotals(form, bet, rules)
		return err
	})
	if err != nil {
		return err
	}
	columns := []string{"bet", "rounds", "total", "chance", "at_most", "exact"}
	download, err := respond.NewCSV(w, r, bet.Game.Name()+"-totals.csv", columns)
	if err != nil {
		return err
	}
	for _, t := range totals {
		writeTotals(download, t, maxFileBytes/len(totals))
	}
	return download.Finish()
}

// writeTotals writes one bet's rows in at most maxBytes. If a row for each total would not fit, or if the chances are
// approximate, each row covers several neighbouring totals.
func writeTotals(download *respond.CSV, t betTotal, maxBytes int) {
	const (
		tail               = 1e-9 // the chance that is left out at each end
		places             = 10
		maxApproximateRows = 5000
		numbersPerRow      = 64 // bytes, at most, for everything in a row but the bet
	)
	d := t.distribution
	bet := t.bet.Slip.String()
	rounds := strconv.Itoa(t.rounds)
	maxRows := maxBytes / (len(bet) + numbersPerRow)
	if !d.Exact() {
		maxRows = min(maxRows, maxApproximateRows)
	}
	low, high := d.Quantile(tail), d.Quantile(1-tail)
	step := d.Stride() * ((high-low)/d.Stride()/maxRows + 1)
	for net := low; net < high+step; net += step {
		chance := download.Rounded(max(d.AtMost(net)-d.AtMost(net-step), 0), places)
		atMost := download.Rounded(d.AtMost(net), places)
		if !download.Row([]string{bet, rounds, strconv.Itoa(net), chance, atMost, format.YesOrNo(d.Exact())}) {
			return
		}
	}
}
