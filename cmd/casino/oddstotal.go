package main

import (
	"github.com/dustin/go-humanize/english"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/total"
)

// totalReport is the output of --rounds.
type totalReport struct {
	Rounds            int     `json:"rounds"`
	Mean              float64 `json:"mean"`
	StandardDeviation float64 `json:"standard_deviation"`
	Ahead             float64 `json:"ahead"`
	Even              float64 `json:"even"`
	Behind            float64 `json:"behind"`
	Exact             bool    `json:"exact"`

	distribution total.Distribution
}

func newTotalReport(bet catalog.Bet, typedRounds string) (*totalReport, error) {
	rounds, d, err := bet.After(typedRounds)
	if err != nil {
		return nil, err
	}
	report := &totalReport{Rounds: rounds, Mean: d.Mean(), StandardDeviation: d.StandardDeviation(), Exact: d.Exact()}
	report.distribution = d
	report.Ahead, report.Even, report.Behind = d.Standing()
	return report, nil
}

func (r *totalReport) print(p *printer) {
	p.line("\nYour total after %s, if you never run out of tokens or stop early", english.Plural(r.Rounds, "round", ""))
	p.line("Expected value      %+.4f", r.Mean)
	p.line("Standard deviation  %.4f", r.StandardDeviation)
	p.line("Chance ahead        %s", games.FormatChance(r.distribution.Ahead(), 4))
	p.line("Chance even         %s", games.FormatChance(r.distribution.Even(), 4))
	p.line("Chance behind       %s", games.FormatChance(r.distribution.Behind(), 4))
	if !r.Exact {
		p.line(
			"The chances are approximate, because there are more than %s likely totals.",
			format.Whole(total.ExactTotals),
		)
	}
}
