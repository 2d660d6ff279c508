package main

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/sim"
)

// simulationReport is the output of --json.
type simulationReport struct {
	Bet         string `json:"bet"`
	Strategy    string `json:"strategy"`
	Bankroll    int    `json:"bankroll"`
	Goal        int    `json:"goal"`
	Stake       int    `json:"stake"`
	Limit       int    `json:"limit"`
	MaxBets     int    `json:"max_bets"`
	Seed        int    `json:"seed"`
	Interrupted bool   `json:"interrupted"`

	Runs              int                   `json:"runs"`
	Bets              int                   `json:"bets"`
	ReachedGoal       int                   `json:"reached_goal"`
	Ruined            int                   `json:"ruined"`
	Unfinished        int                   `json:"unfinished"`
	MeanNet           float64               `json:"mean_net"`
	StandardDeviation float64               `json:"standard_deviation"`
	MedianNet         *float64              `json:"median_net"`
	MedianBets        *float64              `json:"median_bets"`
	LargestStake      int                   `json:"largest_stake"`
	LossPerToken      float64               `json:"loss_per_token"`
	TooFewRuns        bool                  `json:"too_few_runs"`
	Intervals         map[string][2]float64 `json:"intervals_95"`
	Histogram         []binReport           `json:"histogram"`
	NetPerRoll        string                `json:"expected_net_per_roll,omitempty"`
	Exact             *exactReport          `json:"exact"`

	job      sim.Job
	result   sim.Result
	exact    *sim.Exact
	unsolved bool // stopped before the exact answer was found
}

type binReport struct {
	From int `json:"from"`
	To   int `json:"to"`
	Runs int `json:"runs"`
}

type exactReport struct {
	ReachedGoal float64 `json:"reached_goal"`
	Ruined      float64 `json:"ruined"`
	MeanBets    float64 `json:"mean_bets"`
	Unfinished  float64 `json:"unfinished"`
	MeanNet     float64 `json:"mean_net"`
}

func newSimulationReport(job sim.Job, result sim.Result, exact *sim.Exact) simulationReport {
	interval := func(e sim.Estimate) [2]float64 { return [2]float64{e.Low, e.High} }
	report := simulationReport{
		Bet: job.Title, Strategy: string(job.Strategy), Bankroll: job.Bankroll, Goal: job.Goal, Stake: job.Stake,
		Limit: job.Limit, MaxBets: job.MaxBets, Seed: job.Seed, Interrupted: result.Runs < job.Runs,
		Runs: result.Runs, Bets: result.Bets,
		ReachedGoal: result.ReachedGoal, Ruined: result.Ruined, Unfinished: result.Unfinished,
		MeanNet: result.MeanNet.Value, LossPerToken: result.LossPerToken, TooFewRuns: result.TooFewRuns,
		StandardDeviation: result.StandardDeviation, LargestStake: result.LargestStake,
		MedianNet: result.MedianNet, MedianBets: result.MedianBets,
		Intervals: map[string][2]float64{
			"reached_goal": interval(result.Share(result.ReachedGoal)),
			"ruined":       interval(result.Share(result.Ruined)),
			"unfinished":   interval(result.Share(result.Unfinished)),
			"mean_net":     interval(result.MeanNet),
		},
		Histogram: []binReport{},
		job:       job, result: result, exact: exact,
	}
	if exact != nil {
		report.Exact = &exactReport{
			ReachedGoal: exact.ReachedGoal, Ruined: exact.Ruined, Unfinished: exact.Unfinished,
			MeanBets: exact.MeanBets, MeanNet: exact.MeanNet,
		}
	}
	for _, bin := range result.Histogram {
		report.Histogram = append(report.Histogram, binReport(bin))
	}
	if job.Working != nil {
		report.NetPerRoll = new(big.Rat).Neg(job.MeanLoss()).String()
	}
	return report
}

func (r simulationReport) print(out io.Writer) error {
	columns := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	p := &printer{out: columns}
	p.line("%s", r.job.Heading)
	p.line("System: %s. Bankroll: %s. Goal: %s.", r.Strategy, format.Whole(r.Bankroll), orNone(r.Goal))
	p.line("Starting stake: %s. Table limit: %s. Maximum number of %s: %s.",
		format.Whole(r.job.BaseStake()), orNone(r.Limit), r.betsOrRolls(), orNone(r.MaxBets))
	p.line("%s runs, %s %s, seed %d", format.Whole(r.Runs), format.Whole(r.Bets), r.betsOrRolls(), r.Seed)
	if r.Interrupted {
		p.line("Stopped early: these are the runs that had finished, of %s asked for.", format.Whole(r.job.Runs))
	}
	if r.Runs > 0 {
		r.printFigures(p)
		r.printNotes(p)
		r.printEndings(p)
	}
	return cmp.Or(p.err, columns.Flush())
}

// betsOrRolls is the word for what Bets counts. On the craps layout it counts rolls.
func (r simulationReport) betsOrRolls() string {
	if r.job.Working != nil {
		return "rolls"
	}
	return "bets"
}

func (r simulationReport) printFigures(p *printer) {
	goal, ruin, unfinished, bets, mean := "-", "-", "-", "-", "-"
	if e := r.exact; e != nil {
		reached, ruined, capped := e.Chances()
		goal = games.FormatChance(reached, 4)
		ruin = games.FormatChance(ruined, 4)
		unfinished = games.FormatChance(capped, 4)
		bets = fmt.Sprintf("%.2f", e.MeanBets)
		mean = fmt.Sprintf("%+.2f", math.Round(100*e.MeanNet)/100+0) // adding 0 turns negative zero into zero
	}
	share := func(label string, count int, exact string) {
		s := r.result.Share(count)
		places := max(2, len(strconv.Itoa(r.Runs))-3) // enough to show a single run
		low, high := games.FormatChance(s.Low, places), games.FormatChance(s.High, places)
		p.line("%s\t%s\t%s to %s\t%s", label, games.FormatChance(s.Value, places), low, high, exact)
	}
	net := r.result.MeanNet
	p.line("\n\tSimulated\t95%% interval\tExact")
	if r.Goal > 0 {
		share("Reached the goal", r.ReachedGoal, goal)
	} else if r.ReachedGoal > 0 {
		share("Reached the simulator's maximum", r.ReachedGoal, goal)
	}
	share("Ran out of tokens", r.Ruined, ruin)
	share("Still playing at the end", r.Unfinished, unfinished)
	p.line("Mean number of %s\t%.2f\t\t%s", r.betsOrRolls(), float64(r.Bets)/float64(r.Runs), bets)
	p.line("Median number of %s\t%s\t\t", r.betsOrRolls(), median("%.1f", r.MedianBets))
	p.line("Mean gain or loss\t%+.2f\t%+.2f to %+.2f\t%s", net.Value, net.Low, net.High, mean)
	p.line("Median gain or loss\t%s\t\t", median("%+.1f", r.MedianNet))
	p.line("Standard deviation\t%.2f\t\t", r.StandardDeviation)
	p.line("Largest stake\t%s\t\t", format.Whole(r.LargestStake))
	if loss := r.job.MeanLoss(); r.job.Working == nil {
		p.line("Loss per token staked\t%.5f\t\t%s", r.LossPerToken, loss.FloatString(5))
	} else {
		lossPerRoll := (0 - r.MeanNet) * float64(r.Runs) / float64(r.Bets) // 0 - x is never negative zero
		p.line("Loss per roll\t%.5f\t\t%s = %s with flat stakes", lossPerRoll, loss.RatString(), loss.FloatString(5))
	}
}

// printNotes warns of a misleading mean, and explains an exact answer that is missing or limited.
func (r simulationReport) printNotes(p *printer) {
	if r.TooFewRuns {
		p.line("\nThe mean is a gain only by luck. This system has a rare, large loss, and it")
		p.line("happened in only %s of these runs. No system gains on average on this bet.", format.Whole(r.Ruined))
	}
	switch {
	case r.job.Working != nil:
		p.line("\nThe exact loss is a long-run average at the starting stake. A simulated run can")
		p.line("differ, because it starts with no point and skips bets that it cannot afford.")
	case r.job.Strategy == sim.Labouchere:
		p.line("\nThere is no exact answer, because Labouchere's list can grow without end.")
	case r.unsolved:
		p.line("\nStopped before the exact answer was worked out.")
	case r.Exact == nil:
		p.line("\nThis plan is too large to work out exactly. Try a lower goal or fewer bets.")
	}
}

func (r simulationReport) printEndings(p *printer) {
	const barWidth = 40
	tallest := slices.MaxFunc(r.Histogram, func(a, b binReport) int { return a.Runs - b.Runs }).Runs
	p.line("\nTokens at the end\tRuns\t")
	for _, bin := range r.Histogram {
		label := format.Whole(bin.From)
		if bin.To > bin.From {
			label += " to " + format.Whole(bin.To)
		}
		length := (barWidth*bin.Runs + tallest - 1) / tallest // rounded up, so that every bin shows
		p.line("%s\t%s\t%s", label, format.Whole(bin.Runs), strings.Repeat("#", length))
	}
}

func median(layout string, value *float64) string {
	if value == nil {
		return "unknown"
	}
	return fmt.Sprintf(layout, *value)
}

func orNone(n int) string {
	if n == 0 {
		return "none"
	}
	return format.Whole(n)
}
