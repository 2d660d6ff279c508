package analysis

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/templates/chart"
	"github.com/longrun-casino/casino/templates/format"
	"github.com/longrun-casino/casino/templates/ui"
	"github.com/longrun-casino/casino/web/model"
)

type question struct{ Title, plan, query string }

var questions = []question{
	{"Does doubling up beat the house?", "Double after each loss, from 63 tokens until 64.", "game=coin&win=18/38&strategy=martingale&bankroll=63&goal=64"},
	{"What if I keep doubling up?", "The same system, until 100 tokens become 200.", "game=coin&win=18/38&strategy=martingale&bankroll=100&goal=200"},
	{"Can a 1.4% edge really matter?", "One token a game at casino craps, from 50 to 100.", "game=craps&rules=standard&bankroll=50&goal=100"},
	{"Is one big bet better than many small ones?", "The same craps, staking all that the goal needs.", "game=craps&rules=standard&strategy=bold&bankroll=50&goal=100"},
	{"Where does an evening at the slots end?", "500 spins of the Bell machine, from 100 tokens.", "game=slots&rules=bell&bankroll=100&goal=400&max-bets=500"},
	{"What would a fair game look like?", "A true coin, from 20 tokens to 100.", "game=coin&win=1/2&bankroll=20&goal=100"},
}

// A simulation words the page's figures.
type simulation struct{ model.Simulation }

func (s simulation) gameOptions() (options []ui.Option) {
	for _, game := range s.Games {
		options = append(options, ui.Option{Value: game.Name, Label: game.Title})
	}
	return append(options, ui.Option{Value: sim.Coin, Label: "Coin"})
}

func (s simulation) gameName() string { return ui.Choice(s.Form, "game", s.gameOptions(), "craps") }

// ruleSets are those of the chosen game. The coin has none.
func (s simulation) ruleSets() []model.RuleSet {
	if at := slices.IndexFunc(s.Games, func(game model.Game) bool { return game.Name == s.gameName() }); at >= 0 {
		return s.Games[at].Independent()
	}
	return nil
}

func strategies() []ui.Option {
	return []ui.Option{{Value: string(sim.Flat), Label: "Flat"}, {Value: string(sim.Martingale), Label: "Martingale"}, {Value: string(sim.Bold), Label: "Bold"}}
}

// link repeats this very result.
func (s simulation) link() string {
	query := maps.Clone(s.Form.Typed)
	maps.DeleteFunc(query, func(_ string, values []string) bool { return games.Normalize(values[0]) == "" })
	query.Set("seed", strconv.Itoa(s.Job.Seed))
	return (&url.URL{Path: "/simulate", RawQuery: query.Encode()}).String()
}

func (s simulation) plan() string {
	job := s.Job
	text := fmt.Sprintf("%s play from %s to %s, with a base stake of %s", format.Sentence(string(job.Strategy)), format.Whole(job.Bankroll), format.Whole(job.Goal), format.Whole(job.Stake))
	if job.Limit > 0 {
		text += ", a table limit of " + format.Whole(job.Limit)
	}
	if job.MaxBets > 0 {
		text += ", for at most " + format.Counted(job.MaxBets, "bet")
	}
	return text + "."
}

func (s simulation) moral() string {
	r := s.Result
	text := fmt.Sprintf("%s of the runs reached the goal and %s were ruined. The mean result was %s tokens.",
		format.Percent(s.ReachedGoal.Value, 1), format.Percent(s.Ruined.Value, 1), format.SignedDecimal(r.MeanNet.Value, 2))
	if s.Edge > 0 {
		return text + " A system changes how the losses fall, but every token staked still costs " + format.Percent(s.Edge, 2) + " on average."
	}
	return text
}

// exact words one part of the exact answer, if there is one.
func (s simulation) exact(part func(*sim.Exact) string) string {
	if s.Exact == nil {
		return "none"
	}
	return part(s.Exact)
}

func (s simulation) pathChart() (chart.Chart, [][]model.Point) {
	lines := chart.PathLines(s.Result.Paths)
	_, high := chart.Extent(lines...)
	return chart.Chart{
		Summary: fmt.Sprintf("The bankroll of the first %d runs, bet by bet", len(lines)),
		X:       chart.NewAxis("Bets", 0, high.X, 1),
		Y:       chart.NewAxis("Bankroll", 0, max(high.Y, float64(s.Job.Goal)), 1),
	}, lines
}

// A bar is one bin of the histogram, as it is drawn.
type bar struct{ left, right, share float64 }

// endingsChart draws ruin and the goal as bars of the common width, just outside the unfinished runs.
func (s simulation) endingsChart() (chart.Chart, []bar) {
	bins, goal := s.Result.Endings, float64(s.Job.Goal)
	width, tallest := goal/22, 0.0
	bars := make([]bar, len(bins))
	for i, bin := range bins {
		bars[i] = bar{float64(bin.From), float64(bin.To + 1), 100 * s.EndingShares[i]}
		tallest = max(tallest, bars[i].share)
	}
	bars[0].left, bars[0].right = -width, 0
	bars[len(bars)-1].right = goal + width
	x := chart.NewAxis("Final bankroll, up to the goal", 0, goal, 1)
	x.Low, x.High = -width, goal+width
	return chart.Chart{Summary: "How many runs ended with each bankroll", X: x, Y: chart.NewAxis("% of runs", 0, min(1.12*tallest, 100), 0.1)}, bars
}

func span(from, to int) string {
	if from == to {
		return format.Whole(from)
	}
	return format.Whole(from) + " to " + format.Whole(to)
}
