package design

import (
	"cmp"
	"math"
	"math/rand/v2"
	"net/http"
	"net/url"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/random"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/templates/chance"
	"github.com/longrun-casino/casino/templates/designer"
	"github.com/longrun-casino/casino/templates/experiments"
	"github.com/longrun-casino/casino/templates/ui"
	"github.com/longrun-casino/casino/web/internal/support/forms"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

// showExperiment replies with the page of experiments, or the part of it that the request's form redraws.
func (h *Handlers) showExperiment(r *http.Request, editor designer.Data) respond.PageOrFragment {
	query := r.URL.Query()
	page := experiments.Data{Data: editor, IsEditing: forms.HasDesign(r.Form) || query.Has("edit")}
	if editor.Refusal == nil {
		page.Exploration = h.explore(editor.Rules.Link, editor.Rules.Experiment, query)
	}
	if query.Has("trials") && editor.Refusal == nil {
		return respond.PageOrFragment{
			Page:     experiments.Page(page),
			Fragment: experiments.Explorer(page.Exploration),
			Target:   "#explore",
		}
	}
	return respond.PageOrFragment{Page: experiments.Page(page), Fragment: experiments.Reply(page), Target: "#verdict"}
}

// sheet returns the handler for an experiment's worksheet, or for its key.
func (e editor) sheet(isKey bool) respond.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		query := r.URL.Query()
		query.Del("trials")
		_, rules, err := e.read(query)
		if err != nil {
			return err
		}
		exploration := e.explore(rules.Link, rules.Experiment, query)
		return respond.Render(w, r, http.StatusOK, experiments.Sheet(exploration, isKey))
	}
}

// teach keeps an experiment among the teacher's lessons, and leads to it there.
func (e editor) teach(w http.ResponseWriter, r *http.Request) error {
	page, rules, err := e.read(r.PostForm)
	if err == nil {
		err = lessons.CheckExperiment(rules.Experiment)
	}
	if err != nil {
		return e.show(w, r, page, err)
	}
	if err := e.Designs.KeepLesson(rules); err != nil {
		return err
	}
	card := "#experiment-" + rules.Name
	return respond.Redirect(w, r, "/teach?lesson=experiment&rules="+url.QueryEscape(rules.Name)+card)
}

// explore works out what a query asks to see. A choice that makes no sense is taken as the nearest that does.
func (h *Handlers) explore(link string, e *custom.Experiment, query url.Values) (x experiments.Exploration) {
	number := func(name string, otherwise, most int) int { return ui.Nearest(query, name, otherwise, most) }
	names := e.EventNames()
	a, b := e.MainPair()
	x = experiments.Exploration{
		Experiment: e,
		Link:       link,
		In:         cmp.Or(query.Get("in"), "10"),
		HasJustRun: query.Has("more"),
		A:          max(number("a", a+1, len(names))-1, 0),
		B:          max(number("b", b+1, len(names))-1, 0),
		Seed:       number("seed", random.Secure().IntN(1_000_000), math.MaxInt32),
		Trials:     number("trials", 0, experiments.MostTrials),
	}
	more := number("more", 0, experiments.MostTrials)
	if x.Trials += more; x.Trials > experiments.MostTrials {
		x.Trials, x.Seed = more, x.Seed+1 // start again
	}
	const fewDraws = 100_000
	h.Designs.Slowly(x.Trials*e.MostDraws() > fewDraws || e.MostDraws() > 3, func() {
		runTrials(&x)
		if len(names) > 1 {
			counts, err := e.TwoWay(x.A, x.B)
			x.Pair = chance.Pair{
				TwoWay: counts,
				A:      names[x.A],
				B:      names[x.B],
				Unit:   chance.EquallyLikely,
				Given:  query.Get("given"),
			}
			if err != nil {
				x.Pair.TwoWay, x.PairProblem = custom.TwoWay{}, err.Error()
			}
		}
		if e.Recorded() != "" {
			x.Values = rangeOf(e.Recorded(), e.Distribution(), query.Get("range"))
			if x.Trials > 0 {
				x.Values.Seen = x.Tally.Values()
			}
		}
		if len(names) > 0 {
			x.Repeats = repeats(e, x.A, x.In, query.Get("is"))
		}
	})
	return x
}

func runTrials(x *experiments.Exploration) {
	const points = 200
	source, hits := rand.New(rand.NewPCG(uint64(x.Seed), 0)), 0
	x.Tally = custom.Tally{}
	for n := 1; n <= x.Trials; n++ {
		trial := x.Run(source)
		x.Latest = trial.Items
		x.Tally[trial.Result()]++
		if len(x.Design().Events) > 0 {
			hits += games.OneIf(trial.Has(x.A))
		}
		if (x.Trials-n)%(x.Trials/points+1) == 0 {
			x.Settling = append(x.Settling, stats.Point{X: float64(n), Y: float64(hits) / float64(n)})
		}
	}
}

func rangeOf(title string, d custom.Distribution, typed string) experiments.Range {
	r := experiments.Range{Bars: chance.Bars{Title: title, Exact: d}, Typed: typed}
	if games.Normalize(typed) != "" {
		var err error
		if r.Chance, r.Chosen, err = d.ChanceOf(typed); err != nil {
			r.Chance, r.Chosen, r.Problem = nil, nil, err.Error()
		}
	}
	return r
}

func repeats(e *custom.Experiment, event int, in, typed string) experiments.Range {
	trials, err := custom.Repeats().Parse(in)
	var d custom.Distribution
	if err == nil {
		d, err = custom.Binomial(e.Chance(event), trials)
	}
	if err != nil {
		return experiments.Range{Typed: typed, Problem: err.Error()}
	}
	return rangeOf("the number of times", d, typed)
}
