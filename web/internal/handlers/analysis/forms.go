package analysis

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/support/forms"
)

// An oddsForm is the query of an odds page, and of its CSV file of totals.
type oddsForm struct {
	AtLeast string  `form:"at-least"`
	Rules   string  `form:"rules"`
	Bet     *string `form:"bet"`
	Number  *string `form:"number"`
	Rounds  *string `form:"rounds"`
	Versus  *string `form:"versus"` // a second slip under the same rules, to compare totals with
	By      *string `form:"by"`     // what the counts of a χ² test are counts of
	Counts  *string `form:"counts"` // observed counts, separated by semicolons
}

// decodeOddsForm reads the query. The page has a field named counts for each count, so repeats of it are joined.
func decodeOddsForm(query url.Values) oddsForm {
	form := forms.Decode[oddsForm](query)
	if form.Counts != nil {
		form.Counts = new(strings.Join(query["counts"], ";"))
	}
	return form
}

// parseBet returns the bet that the form asks about.
func (f oddsForm) parseBet(rules *table.Rules) (catalog.Bet, error) {
	fields := map[string]string{}
	addIfSent(fields, map[string]*string{"bet": f.Bet, "number": f.Number})
	return rules.ParseBet(fields)
}

// parseBet is the simulator's [sim.BetParser]. It looks the rules up through the site's tables, which keep the odds of
// designed games.
func (h *Handlers) parseBet(typed map[string]string) (catalog.Bet, error) {
	rules, err := h.Tables.Rules(typed["game"], typed["rules"])
	if err != nil {
		return catalog.Bet{}, err
	}
	return rules.ParseBet(typed)
}

// A simulatorForm is the query of the simulator. The fields from Game to Workers are those of [sim.ParseJob].
type simulatorForm struct {
	Game     string  `form:"game"`
	Rules    string  `form:"rules"`
	Number   *string `form:"number"`
	Bet      string  `form:"bet"`
	Win      *string `form:"win"`
	Strategy *string `form:"strategy"`
	List     string  `form:"list"`
	Bankroll *string `form:"bankroll"`
	Goal     string  `form:"goal"`
	Stake    *string `form:"stake"`
	Limit    string  `form:"limit"`
	MaxBets  string  `form:"max-bets"`
	Runs     *string `form:"runs"`
	Seed     string  `form:"seed"`
	Workers  string  `form:"workers"`

	// Versus and VersusStrategy ask for a second plan, which is the first with another bet or system.
	Versus         string `form:"versus"`
	VersusStrategy string `form:"versus-strategy"`

	// Choose is the game whose button was pressed. The form is then shown again for that game, and nothing is run.
	Choose *string `form:"choose"`
	// ChooseRules is the same for the button of one of the game's rule sets.
	ChooseRules *string `form:"choose-rules"`
	// Fresh is sent if the server chose the seed. The form then leaves its seed empty, so the next run gets a new one.
	Fresh *string `form:"fresh"`
	// Finished and VersusFinished are how many runs each plan had finished when time ran out, so that a link can
	// repeat exactly those runs.
	Finished       *string `form:"finished"`
	VersusFinished string  `form:"versus-finished"`
}

// applyChoice moves the form to the game or the rules whose button was pressed. If those are new, it drops the bets,
// which belong to the old table, and returns true.
func (f *simulatorForm) applyChoice() (changed bool) {
	game, rules := cmp.Or(games.TextOr(f.Choose, ""), f.Game), games.TextOr(f.ChooseRules, f.Rules)
	if game != f.Game {
		rules = ""
	}
	changed = game != f.Game || rules != f.Rules
	if changed {
		f.Bet, f.Number, f.Versus = "", nil, ""
	}
	f.Game, f.Rules = cmp.Or(game, defaultGame), rules
	return changed
}

// parseJobs returns the job that the form describes, and a second one if it asks for a comparison.
func (f simulatorForm) parseJobs(parseBet sim.BetParser) ([]sim.Job, error) {
	if f.Runs != nil {
		allowed := games.Range{Field: "runs", Name: "number of runs on this page", Min: 1, Max: maxPageRuns}
		if _, err := allowed.Parse(*f.Runs); err != nil {
			return nil, err
		}
	}
	first, err := f.parseJob(parseBet)
	if err != nil {
		return nil, err
	}
	if games.Normalize(f.Versus+f.VersusStrategy) == "" {
		return []sim.Job{first}, nil
	}

	versus := f
	if games.Normalize(f.Versus) != "" {
		versus.Bet = f.Versus
		versus.Number = nil
	}
	versus.Strategy = new(cmp.Or(f.VersusStrategy, string(first.Strategy)))
	versus.Seed = strconv.Itoa(first.Seed)
	second, err := versus.parseJob(parseBet)
	if err != nil {
		return nil, games.Refuse("versus", "In the second plan: %v", err)
	}
	return []sim.Job{first, second}, nil
}

// parseJob returns the form's first plan.
func (f simulatorForm) parseJob(parseBet sim.BetParser) (sim.Job, error) {
	fields := map[string]string{
		"game": f.Game, "rules": f.Rules, "goal": f.Goal, "limit": f.Limit,
		"max-bets": f.MaxBets, "seed": f.Seed, "workers": f.Workers,
	}
	addIfSent(fields, map[string]*string{
		"number": f.Number, "win": f.Win, "strategy": f.Strategy,
		"bankroll": f.Bankroll, "stake": f.Stake, "runs": f.Runs,
	})
	if games.Normalize(f.Bet) != "" {
		fields["bet"] = f.Bet
	}
	// The form sends its list whichever system is chosen, but ParseJob accepts one only for Labouchère.
	job, err := sim.ParseJobWith(fields, parseBet)
	if err != nil || job.Strategy != sim.Labouchere {
		return job, err
	}
	fields["list"] = f.List
	return sim.ParseJobWith(fields, parseBet)
}

// addIfSent copies the optional fields that were sent into a parser's argument. The parsers use a default for a field
// that is missing, but refuse one that is empty.
func addIfSent(fields map[string]string, optional map[string]*string) {
	for name, text := range optional {
		if text != nil {
			fields[name] = *text
		}
	}
}
