package templates

import (
	"fmt"
	"maps"
	"net/url"
	"strconv"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/sim"
)

// A Simulation is the simulator's form and, once asked, its answer.
type Simulation struct {
	Form   Form
	Job    sim.Job
	Result *sim.Result // nil until something has been simulated
	Exact  *sim.Exact
	// Unsolved means that Exact is nil for want of time, not for the chain's size.
	Unsolved bool

	MaxRuns int
	MaxTime time.Duration
}

type question struct{ title, plan, query string }

var questions = []question{
	{"Does doubling up beat the house?", "Double after each loss, from 63 tokens until 64.", "game=coin&win=18/38&strategy=martingale&bankroll=63&goal=64"},
	{"What if I keep doubling up?", "The same system, until 100 tokens become 200.", "game=coin&win=18/38&strategy=martingale&bankroll=100&goal=200"},
	{"Can a 1.4% edge really matter?", "One token a game at casino craps, from 50 to 100.", "game=craps&rules=standard&bankroll=50&goal=100"},
	{"Is one big bet better than many small ones?", "The same craps, staking all that the goal needs.", "game=craps&rules=standard&strategy=bold&bankroll=50&goal=100"},
	{"Where does an evening at the slots end?", "500 spins of the Bell machine, from 100 tokens.", "game=slots&rules=bell&bankroll=100&goal=400&max-bets=500"},
	{"What would a fair game look like?", "A true coin, from 20 tokens to 100.", "game=coin&win=1/2&bankroll=20&goal=100"},
}

func simulatedGames() []string { return append(catalog.Names(), sim.Coin) }

func (s Simulation) gameName() string { return s.Form.choice("game", simulatedGames(), "craps") }

func strategyNames() []string {
	var names []string
	for _, strategy := range sim.Strategies() {
		names = append(names, string(strategy))
	}
	return names
}

// link repeats this very result.
func (s Simulation) link() string {
	query := maps.Clone(s.Form.Typed)
	maps.DeleteFunc(query, func(_ string, values []string) bool { return games.Normalize(values[0]) == "" })
	query.Set("seed", strconv.Itoa(s.Job.Seed))
	return (&url.URL{Path: "/simulate", RawQuery: query.Encode()}).String()
}

func (s Simulation) plan() string {
	job := s.Job
	text := fmt.Sprintf("%s play from %s to %s, with a base stake of %s", capital(string(job.Strategy)), whole(job.Bankroll), whole(job.Goal), whole(job.Stake))
	if job.Limit > 0 {
		text += ", a table limit of " + whole(job.Limit)
	}
	if job.MaxBets > 0 {
		text += ", for at most " + counted(job.MaxBets, "bet")
	}
	return text + "."
}

func (s Simulation) lesson() string {
	r := s.Result
	text := fmt.Sprintf("%s of the runs reached the goal and %s were ruined. The mean result was %s tokens.",
		percent(r.Share(r.ReachedGoal).Value, 1), percent(r.Share(r.Ruined).Value, 1), signedDecimal(r.MeanNet.Value, 2))
	if edge := float(s.Job.Odds.HouseEdge()); edge > 0 {
		return text + " A system changes how the losses fall, but every token staked still costs " + percent(edge, 2) + " on average."
	}
	return text
}

// exact words one part of the exact answer, if there is one.
func (s Simulation) exact(part func(*sim.Exact) string) string {
	if s.Exact == nil {
		return "none"
	}
	return part(s.Exact)
}

func (s Simulation) pathChart() (chart, [][]point) {
	lines := pathLines(s.Result.Paths)
	_, high := extent(lines...)
	return chart{
		summary: fmt.Sprintf("The bankroll of the first %d runs, bet by bet", len(lines)),
		x:       newAxis("Bets", 0, high.x, 1),
		y:       newAxis("Bankroll", 0, max(high.y, float64(s.Job.Goal)), 1),
	}, lines
}

// A bar is one bin of the histogram, as it is drawn.
type bar struct{ left, right, share float64 }

// endingsChart draws ruin and the goal as bars of the common width, just outside the unfinished runs.
func (s Simulation) endingsChart() (chart, []bar) {
	bins, goal := s.Result.Endings, float64(s.Job.Goal)
	width, tallest := goal/22, 0.0
	bars := make([]bar, len(bins))
	for i, bin := range bins {
		bars[i] = bar{float64(bin.From), float64(bin.To + 1), 100 * float64(bin.Runs) / float64(s.Result.Runs)}
		tallest = max(tallest, bars[i].share)
	}
	bars[0].left, bars[0].right = -width, 0
	bars[len(bars)-1].right = goal + width
	x := newAxis("Final bankroll, up to the goal", 0, goal, 1)
	x.low, x.high = -width, goal+width
	return chart{summary: "How many runs ended with each bankroll", x: x, y: newAxis("% of runs", 0, min(1.12*tallest, 100), 0.1)}, bars
}

func span(from, to int) string {
	if from == to {
		return whole(from)
	}
	return whole(from) + " to " + whole(to)
}
