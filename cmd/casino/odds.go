package main

import (
	"cmp"
	"encoding/json"
	"io"
	"math/big"
	"strconv"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/stats"
)

func newOddsCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "odds GAME",
		Short: "Print the exact odds of a bet",
		Long: "Print the exact odds of a bet: each outcome and its chance, the expected value,\n" +
			"the house edge and the standard deviation.\n\n" + gamesHelp(),
		Example: "  casino odds roulette --number 1\n" +
			"  casino odds roulette --rules american --bet \"red:5 straight-17:2\"\n" +
			"  casino odds craps --rules standard --rounds 100 --json\n" +
			"  casino odds spinner --rules 2:1x20,3x5,16x0",
		Args:      requireOneGame(catalog.Names()),
		ValidArgs: catalog.Names(),
	}
	asJSON := addBetFlags(command)
	command.Flags().String("rounds", "", "also print the chance of being ahead after `N` rounds")
	command.RunE = markFailures(func(command *cobra.Command, args []string) error {
		typed, err := typedBetFlags(command, args[0])
		if err != nil {
			return err
		}
		bet, err := catalog.ParseBet(typed)
		if err != nil {
			return err
		}
		report := newOddsReport(bet)
		if rounds, given := typed["rounds"]; given {
			report.Total, err = newTotalReport(bet, rounds)
			if err != nil {
				return err
			}
		}
		if *asJSON {
			return printJSON(command.OutOrStdout(), report)
		}
		return printOdds(command.OutOrStdout(), bet, report.Total)
	})
	return command
}

// oddsReport is the output of --json. Fractions are strings in lowest terms.
type oddsReport struct {
	Game   string `json:"game"`
	Rules  string `json:"rules"`
	Number *int   `json:"number,omitempty"`
	Bet    string `json:"bet"`
	Staked int    `json:"staked"`
	*outcomesReport
	NetPerRoll string       `json:"expected_net_per_roll,omitempty"`
	Total      *totalReport `json:"total,omitempty"`
}

// outcomesReport is the part of the report that needs a table of outcomes. It is left out for a craps slip whose bets
// are settled at different times.
type outcomesReport struct {
	Cases             *big.Int        `json:"cases"`
	Outcomes          []outcomeReport `json:"outcomes"`
	ExpectedNet       string          `json:"expected_net"`
	HouseEdge         string          `json:"house_edge"`
	Return            string          `json:"return"`
	HitRate           string          `json:"hit_rate"`
	Variance          string          `json:"variance"`
	StandardDeviation float64         `json:"standard_deviation"`
}

type outcomeReport struct {
	Label       string   `json:"label"`
	Net         int      `json:"net"`
	Count       *big.Int `json:"count"`
	Probability string   `json:"probability"`
}

func newOddsReport(bet catalog.Bet) oddsReport {
	report := oddsReport{Game: bet.Game.Name(), Rules: bet.Rules, Bet: bet.Slip.String(), Staked: bet.Slip.Total()}
	if len(bet.Slip) == 1 && bet.Slip[0].Bet == "straight-"+strconv.Itoa(bet.Number) {
		report.Number = &bet.Number
	}
	if bet.NetPerRoll != nil {
		report.NetPerRoll = bet.NetPerRoll.String()
	}
	if bet.Odds == nil {
		return report
	}
	t := stats.ExpectedValueTableOf(bet)
	report.outcomesReport = &outcomesReport{
		Cases:             t.Cases,
		ExpectedNet:       t.ExpectedNet.String(),
		HouseEdge:         t.ExactEdge.String(),
		Return:            t.Return.String(),
		HitRate:           t.HitRate.String(),
		Variance:          t.Variance.String(),
		StandardDeviation: t.StandardDeviation,
	}
	for _, row := range t.Rows {
		report.Outcomes = append(report.Outcomes, outcomeReport{row.Label, row.Net, row.Count, row.Chance.String()})
	}
	return report
}

func printOdds(out io.Writer, bet catalog.Bet, after *totalReport) error {
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	p := &printer{out: columns}
	p.line("%s", bet.Title())
	p.line("Exact odds. A result is your gain (+) or loss (-), in tokens.\n")
	if bet.Odds == nil {
		p.line("These bets win or lose on different rolls, so they have no single table of outcomes.\n")
	} else {
		printOutcomes(p, stats.ExpectedValueTableOf(bet))
	}
	if bet.NetPerRoll != nil {
		p.line("If you replace each bet when it wins or loses, the expected value of a roll is %s = %s.",
			bet.NetPerRoll, bet.NetPerRoll.FloatString(6))
	}
	if after != nil {
		after.print(p)
	}
	return cmp.Or(p.err, columns.Flush())
}

func printOutcomes(p *printer, t stats.ExpectedValueTable) {
	p.line("Result\tWays\tChance\tPercent\tResult x chance\t  Outcome")
	for _, row := range t.Rows {
		net, product := signed(big.NewInt(int64(row.Net))), signed(row.NetCases)+"/"+t.Cases.String()
		p.line("%s\t%d\t%s\t%s\t%s\t  %s", net, row.Count, row.Chance, percent(row.Chance), product, row.Label)
	}
	note := ""
	if t.ExactEdge.Sign() < 0 {
		note = " (these rules favour the player)"
	}
	p.line("\t%d\t\t\t%s/%d\t  Total\n", t.Cases, signed(t.NetCases), t.Cases)
	p.line("Expected value      %s = %s", t.ExpectedNet.RatString(), t.ExpectedNet.FloatString(6))
	p.line("House edge          %s%s", percent(t.ExactEdge), note)
	p.line("Chance of winning   %s = %s", t.HitRate.RatString(), percent(t.HitRate))
	p.line("Variance            %s = %s", t.Variance.RatString(), t.Variance.FloatString(4))
	p.line("Standard deviation  %.4f", t.StandardDeviation)
}

func signed(n *big.Int) string {
	if n.Sign() > 0 {
		return "+" + n.String()
	}
	return n.String()
}

func percent(share *big.Rat) string {
	if rounded, _ := share.Float64(); 0 < rounded && rounded < 1 {
		return games.FormatChance(rounded, 3)
	}
	return new(big.Rat).Mul(share, big.NewRat(100, 1)).FloatString(3) + "%"
}

func printJSON(out io.Writer, report any) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(report)
}
