package analysis

import (
	"cmp"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/sim"
)

// An oddsForm is the query of an odds page, and of its CSV file of totals.
type oddsForm struct {
	Rules  string  `form:"rules"`
	Bet    *string `form:"bet"`
	Number *string `form:"number"`
	Rounds *string `form:"rounds"`
	Versus *string `form:"versus"` // a second slip under the same rules, to compare totals with
}

// parseBet returns the bet that the form asks about.
func (f oddsForm) parseBet(game string) (catalog.Bet, error) {
	fields := map[string]string{"game": game, "rules": f.Rules}
	addIfSent(fields, map[string]*string{"bet": f.Bet, "number": f.Number})
	return catalog.ParseBet(fields)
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
	// Fresh is sent if the server chose the seed. The form then leaves its seed empty, so the next run gets a new one.
	Fresh *string `form:"fresh"`
	// Finished and VersusFinished are how many runs each plan had finished when time ran out, so that a link can
	// repeat exactly those runs.
	Finished       *string `form:"finished"`
	VersusFinished string  `form:"versus-finished"`
}

// parseJobs returns the job that the form describes, and a second one if it asks for a comparison.
func (f simulatorForm) parseJobs() ([]sim.Job, error) {
	if f.Runs != nil {
		allowed := games.Range{Field: "runs", Name: "number of runs on this page", Min: 1, Max: maxPageRuns}
		if _, err := allowed.Parse(*f.Runs); err != nil {
			return nil, err
		}
	}
	first, err := f.parseJob()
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
	second, err := versus.parseJob()
	if err != nil {
		return nil, games.Refuse("versus", "In the second plan: %v", err)
	}
	return []sim.Job{first, second}, nil
}

// parseJob returns the form's first plan.
func (f simulatorForm) parseJob() (sim.Job, error) {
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
	job, err := sim.ParseJob(fields)
	if err != nil || job.Strategy != sim.Labouchere {
		return job, err
	}
	fields["list"] = f.List
	return sim.ParseJob(fields)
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

// textOr returns the text of an optional field, or a fallback if it was not sent.
func textOr(field *string, fallback string) string {
	if field == nil {
		return fallback
	}
	return *field
}
