package analysis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/templates/chart"
	"github.com/longrun-casino/casino/templates/format"
	"github.com/longrun-casino/casino/templates/ui"
)

type question struct{ Title, plan, query string }

var questions = []question{
	{"Does doubling up beat the house?", "Double after each loss, from 63 tokens until 64.", "game=coin&win=18/38&strategy=martingale&bankroll=63&goal=64"},
	{"What if I keep doubling up?", "The same system, until 100 tokens become 200.", "game=coin&win=18/38&strategy=martingale&bankroll=100&goal=200"},
	{"Does a gentler system do better?", "D’Alembert beside flat play on red, from 20 to 40.", "game=roulette&rules=american&bankroll=20&strategy=dalembert&versus-strategy=flat"},
	{"Red, or a number?", "100 spins of each, from 100 tokens.", "game=roulette&rules=american&bankroll=100&goal=none&max-bets=100&versus=straight-17"},
	{"Does the iron cross win?", "It is paid on every roll but 7. Keep it working for 200 rolls.", "game=craps&rules=casino&bet=field:5+place-5:5+place-6:6+place-8:6&bankroll=500&goal=none&max-bets=200"},
	{"Can a 1.4% edge really matter?", "One token a game at casino craps, from 50 to 100.", "game=craps&rules=standard&bankroll=50&goal=100"},
	{"Is one big bet better than many small ones?", "The same craps, staking all that the goal needs.", "game=craps&rules=standard&strategy=bold&bankroll=50&goal=100"},
	{"Where does an evening at the slots end?", "500 spins of the Bell machine, from 100 tokens.", "game=slots&rules=bell&bankroll=100&goal=none&max-bets=500"},
	{"What would a fair game look like?", "A true coin, from 20 tokens to 100.", "game=coin&win=1/2&bankroll=20&goal=100"},
}

func gameOptions(s Simulator) (options []ui.Option) {
	for _, game := range s.Games {
		options = append(options, ui.Option{Value: game.Name, Label: game.Title})
	}
	return append(options, ui.Option{Value: sim.Coin, Label: "Coin"})
}

// ruleOptions are those of the chosen game. The coin has none.
func ruleOptions(s Simulator) []ui.Option {
	if at := slices.IndexFunc(s.Games, func(game catalog.GameDescription) bool { return game.Name == s.RuleSet.Game }); at >= 0 {
		return ui.RuleOptions(s.Games[at].RuleSets, s.RuleSet)
	}
	return nil
}

func systemWords(strategy sim.Strategy) (name, rule string) {
	words := map[sim.Strategy][2]string{
		sim.Flat:       {"Flat", "always the base stake"},
		sim.Martingale: {"Martingale", "double after a loss"},
		sim.Bold:       {"Bold", "all that the goal needs"},
		sim.DAlembert:  {"D’Alembert", "one more after a loss"},
		sim.Fibonacci:  {"Fibonacci", "1, 1, 2, 3, 5 as you lose"},
		sim.Paroli:     {"Paroli", "double after a win"},
		sim.Labouchere: {"Labouchère", "cross off a list"},
	}[strategy]
	return words[0], words[1]
}

func strategyOptions() (options []ui.Option) {
	for _, strategy := range sim.Strategies() {
		name, rule := systemWords(strategy)
		options = append(options, ui.Option{Value: string(strategy), Label: name + ": " + rule})
	}
	return options
}

// given reports whether any of some fields says more than its default.
func given(form ui.Form, fields ...string) bool {
	return slices.ContainsFunc(fields, func(field string) bool {
		typed := games.Normalize(form.Typed.Get(field))
		return typed != "" && typed != sim.Defaults()[field]
	})
}

// A simulation words one plan's figures.
type simulation struct {
	stats.Simulation
	Name string // tells it from the other plan
}

func simulations(page Simulator) (all []simulation) {
	for i, plan := range page.Plans {
		name, _ := systemWords(plan.Job.Strategy)
		if other := page.Plans[len(page.Plans)-1-i].Job; other.Title != plan.Job.Title {
			slip := plan.Job.Title[strings.LastIndex(plan.Job.Title, ", ")+2:]
			if name += ", " + slip; other.Strategy == plan.Job.Strategy {
				name = slip
			}
		}
		all = append(all, simulation{plan, name})
	}
	return all
}

// step is what one of the plan's bets is.
func (s simulation) step() string {
	if s.Job.Working != nil {
		return "roll"
	}
	return "bet"
}

func (s simulation) plan() string {
	job, goal := s.Job, "with no goal"
	if job.Goal > 0 {
		goal = "to " + format.Whole(job.Goal)
	}
	name, _ := systemWords(job.Strategy)
	text := fmt.Sprintf("%s play from %s %s, with a base stake of %s", name, format.Whole(job.Bankroll), goal, format.Whole(job.Stake*max(job.Cost, job.Working.Total(), 1)))
	if job.Limit > 0 {
		text += ", a table limit of " + format.Whole(job.Limit)
	}
	if job.MaxBets > 0 {
		text += ", for at most " + format.Counted(job.MaxBets, s.step())
	}
	return text + "."
}

func (s simulation) reached() string {
	if s.Job.Goal == 0 {
		return "reached the simulator’s ceiling"
	}
	return "reached the goal"
}

// moral accounts for every run.
func (s simulation) moral() string {
	var endings []string
	for _, ending := range []struct {
		share float64
		words string
	}{{s.ReachedGoal.Value, s.reached()}, {s.Ruined.Value, "were ruined"}, {s.Unfinished.Value, "were still playing at the cap"}} {
		if ending.share > 0 {
			endings = append(endings, format.Percent(ending.share, 1)+" "+ending.words)
		}
	}
	text := fmt.Sprintf("Of the runs, %s. The mean result was %s tokens.", english.WordSeries(endings, "and"), format.SignedDecimal(s.Result.MeanNet.Value, 2))
	switch loss := format.Float(s.ExactLoss); {
	case s.Job.Working != nil:
		return text + " At the base stake, this slip costs " + format.Decimal(loss, 4) + " tokens a roll in the long run."
	case loss > 0:
		return text + " A system changes how the losses fall, but every token staked still costs " + format.Percent(loss, 2) + " on average."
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

// exactChances writes the exact chance of each ending, or "none" if there is no exact answer.
func (s simulation) exactChances() (goal, ruin, unfinished string) {
	if s.Exact == nil {
		return "none", "none", "none"
	}
	reached, ruined, capped := s.Exact.Chances()
	return format.Percent(reached, 4), format.Percent(ruined, 4), format.Percent(capped, 4)
}

// pathChart shows as many runs of two plans as it would of one.
func pathChart(plans []simulation) (c chart.Chart, lines [][][]stats.Point) {
	for _, s := range plans {
		lines = append(lines, chart.PathLines(s.Result.Paths[:(len(s.Result.Paths)+len(plans)-1)/len(plans)]))
	}
	low, high := chart.Extent(slices.Concat(lines...)...)
	if goal := float64(plans[0].Job.Goal); goal > 0 && plans[0].Result.ReachedGoal > 0 {
		high.Y = max(high.Y, goal)
	}
	return chart.Chart{
		Summary: "The bankroll of the first runs, as they go on",
		X:       chart.NewAxis(format.Sentence(plans[0].step())+"s", 0, high.X, 1),
		Y:       chart.NewAxis("Bankroll", low.Y, high.Y, 1),
	}, lines
}

func bankrollAxis(low, high float64) chart.Axis {
	axis := chart.NewAxis("Final bankroll", max(low, 0), high, 1)
	axis.Low, axis.High = low, high
	return axis
}

func (s simulation) endingsChart() chart.Chart {
	tallest := 100 * slices.MaxFunc(s.Bars, func(a, b stats.Bar) int { return cmp.Compare(a.Chance, b.Chance) }).Chance
	start := float64(s.Job.Bankroll)
	return chart.Chart{
		Summary: "How many runs ended with each bankroll",
		X:       bankrollAxis(min(s.Bars[0].Left, start-2), max(s.Bars[len(s.Bars)-1].Right, start+2)),
		Y:       chart.NewAxis("% of runs", 0, min(1.2*tallest, 100), 0.1),
	}
}

// comparisonChart draws each plan's endings as steps that fall from all the runs to none.
func comparisonChart(plans []simulation) (c chart.Chart, lines [][]stats.Point) {
	low, high := chart.Extent(plans[0].AtLeast, plans[1].AtLeast)
	margin := max((high.X-low.X)/40, 1)
	for _, s := range plans {
		line := []stats.Point{chart.At(low.X-margin, 100)}
		for _, p := range s.AtLeast {
			line = append(line, chart.At(chart.End(line).X, 100*p.Y), chart.At(p.X, 100*p.Y))
		}
		lines = append(lines, append(line, chart.At(chart.End(line).X, 0), chart.At(high.X+margin, 0)))
	}
	return chart.Chart{
		Summary: "For each plan, the share of runs that ended with each bankroll or more",
		X:       bankrollAxis(low.X-margin, high.X+margin),
		Y:       chart.NewAxis("% with that or more", 0, 100, 1),
	}, lines
}
