package classroom

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/random"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/model"
)

// A Plan is all that a teacher chooses in opening a room.
type Plan struct {
	model.Terms
	ledger.Secrets
	Lesson *model.Lesson
	Rules  *table.Rules
}

// UsualRounds stands in for each student's rounds when figures are worked out for a room that has no limit on them.
const UsualRounds = 100

// mostGoal keeps the exact chances of reaching it quick to solve.
const mostGoal = 1_000

// WithDefaults fills in the terms that a form leaves out. Another game than the lesson's own gets its own default rules.
func WithDefaults(lesson *model.Lesson, form url.Values) url.Values {
	filled := url.Values{}
	for _, field := range []string{"game", "amount", "rounds"} {
		filled.Set(field, lesson.Defaults[field])
	}
	if lesson.Takes("bets") {
		filled.Set("bets", lesson.Defaults["bets"])
	}
	for field := range form {
		filled.Set(field, form.Get(field))
	}
	if games.Normalize(filled.Get("rules")) == "" && games.Normalize(filled.Get("game")) == lesson.Defaults["game"] {
		filled.Set("rules", lesson.Defaults["rules"])
	}
	return filled
}

// ReadPlan reads a room's terms. Its errors are [*games.Refusal] values that name the term.
func ReadPlan(floor table.Games, lesson *model.Lesson, form url.Values) (Plan, error) {
	p := &Plan{Lesson: lesson}
	for _, field := range []string{"versus", "goal", "bias"} {
		if typed := games.Normalize(form.Get(field)); typed != "" && typed != "none" && !lesson.Takes(field) {
			return Plan{}, games.Refuse(field, "The lesson %s has no use for %s. Leave it out.", lesson.Name, field)
		}
	}
	game, err := floor.Find(form.Get("game"))
	if err != nil {
		return Plan{}, err
	}
	if p.Rules, err = game.Rules(form.Get("rules")); err != nil {
		return Plan{}, err
	}
	if p.Rules.Overlapping {
		return Plan{}, games.Refuse("rules", "A room cannot play %s: its bets overlap, so the class’s net has no exact band. Choose other rules.", p.Rules.FullTitle)
	}
	for _, read := range []func(url.Values) error{p.readNumbers, p.readSlips, p.readAllowedBets, p.readGoal, p.readSecrets} {
		if err := read(form); err != nil {
			return Plan{}, err
		}
	}
	return *p, nil
}

// optional reads a number that may be left empty, as 0.
func optional(form url.Values, allowed games.Range) (int, error) {
	if typed := games.Normalize(form.Get(allowed.Field)); typed == "" || typed == "none" {
		return 0, nil
	}
	return allowed.Parse(form.Get(allowed.Field))
}

func (p *Plan) readNumbers(form url.Values) (err error) {
	if p.Amount, err = games.Amounts().Parse(form.Get("amount")); err != nil {
		return err
	}
	if p.Cap, err = optional(form, games.Range{Field: "rounds", Name: "cap on rounds", Min: 1, Max: 100_000}); err != nil {
		return err
	}
	if p.Cap == 0 && p.Lesson.Takes("versus") {
		return games.Refuse("rounds", "This lesson compares two bets over the same number of rounds, so it needs a cap on rounds.")
	}
	p.MaxStake, err = optional(form, games.Range{Field: "max-stake", Name: "largest stake", Min: p.Rules.Usual.Total(), Max: games.Amounts().Max})
	return cmp.Or(p.Rules.CheckAmount(p.Amount), err)
}

func (p *Plan) readSlips(form url.Values) (err error) {
	if p.Bet, err = p.readSlip(form, "bet"); err != nil || !p.Lesson.Takes("versus") {
		return err
	}
	if p.Versus, err = p.readSlip(form, "versus"); err == nil && slices.Equal(p.Bet, p.Versus) {
		return games.Refuse("versus", "The second bet is the same as the first, %s. Give two that differ.", p.Bet)
	}
	return err
}

// readSlip falls back on the table's usual slip, where it does not take the lesson's default.
func (p *Plan) readSlip(form url.Values, field string) (games.Slip, error) {
	if games.Normalize(form.Get(field)) == "" {
		if p.Lesson.Defaults[field] == "" {
			return nil, nil
		}
		if slip, err := p.Rules.ReadSlip(p.Lesson.Defaults[field], p.Amount); err == nil {
			return slip, nil
		}
		return p.Rules.Usual, nil
	}
	slip, err := p.Rules.ReadSlip(form.Get(field), games.Amounts().Max)
	switch {
	case err != nil:
		return nil, games.Refuse(field, "%v", err)
	case slip.Total() > p.Amount:
		return nil, games.Refuse(field, "The slip stakes %s, which is more than each student’s %s tokens.", comma(slip.Total()), comma(p.Amount))
	case p.MaxStake > 0 && slip.Total() > p.MaxStake:
		return nil, games.Refuse(field, "The slip stakes %s, which is more than the largest stake of %s.", comma(slip.Total()), comma(p.MaxStake))
	}
	return slip, nil
}

// outsideStake is the default largest stake in a room that allows only the outside bets. With it and 100 rounds each,
// a class of 25 at the American wheel ends behind more than 95 times in 100.
const outsideStake = 2

// readAllowedBets reads "bets". It has an effect only where students choose their own bets at casino roulette.
func (p *Plan) readAllowedBets(form url.Values) error {
	choice := games.Choice{Field: "bets", Name: "choice of bets", Options: []string{"outside", "any"}}
	allowed, err := choice.Parse(cmp.Or(games.Normalize(form.Get("bets")), "any"))
	p.OutsideOnly = allowed == "outside" && p.Bet == nil && p.Rules.OutsideBets != nil
	if p.OutsideOnly && games.Normalize(form.Get("max-stake")) == "" {
		p.MaxStake = outsideStake
	}
	return err
}

func (p *Plan) readGoal(form url.Values) (err error) {
	if !p.Lesson.Takes("goal") {
		return nil
	}
	odds, _ := p.Rules.Odds(p.Bet)
	_, oneStakeOnly := p.Rules.ReadSlip(p.Bet[0].Bet+":2", 2)
	if len(odds) != 2 || odds[0].Net != 1 || odds[1].Net != -1 || p.Bet.Total() != 1 || oneStakeOnly != nil {
		return games.Refuse("bet", "This lesson needs one even-money bet whose stake the students choose, such as red, or the line at craps. %s is not one.", p.Bet)
	}
	if p.Amount >= mostGoal {
		return games.Refuse("amount", "A goal is at most %s, so students must start with fewer tokens than that.", comma(mostGoal))
	}
	if p.Goal = min(2*p.Amount, mostGoal); games.Normalize(form.Get("goal")) != "" {
		p.Goal, err = games.Range{Field: "goal", Name: "goal", Min: 2, Max: mostGoal}.Parse(form.Get("goal"))
	}
	if err == nil && p.Goal <= p.Amount {
		return games.Refuse("goal", "The goal (%s) must be above each student’s tokens (%s).", comma(p.Goal), comma(p.Amount))
	}
	return err
}

func (p *Plan) readSecrets(form url.Values) error {
	seed, seeded, err := random.ParseSeed(form.Get("seed"), random.Seeds())
	if seeded {
		p.Seed = &seed
	}
	if err != nil || !p.Lesson.Takes("bias") {
		return err
	}
	pockets := p.Rules.Pockets
	if pockets == nil {
		return games.Refuse("game", "This lesson counts the pockets of a wheel, so its game must be roulette.")
	}
	p.StandoutCount = stats.StandoutCount(len(pockets), cmp.Or(p.Cap, UsualRounds))
	switch p.Bias = cmp.Or(games.Normalize(form.Get("bias")), p.Lesson.Defaults["bias"]); p.Bias {
	case model.Unbiased:
	case "secret":
		p.Bias, p.Drawn = drawBias(p.Seed, pockets), true
	default:
		if p.Bias != "00" {
			p.Bias = cmp.Or(strings.TrimLeft(p.Bias, "+0"), "0")
		}
		if !slices.Contains(pockets, p.Bias) {
			return games.Refuse("bias", "%s has no pocket %.12q. The bias must be secret, none or one of its %d pockets.", p.Rules.FullTitle, p.Bias, len(pockets))
		}
	}
	return nil
}
