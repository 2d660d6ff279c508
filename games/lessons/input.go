package lessons

import (
	"cmp"
	"maps"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/random"
	"github.com/longrun-casino/casino/games/table"
)

// Input is the settings as a teacher typed them. A nil field was not sent at all, and so takes its default.
type Input struct {
	Game     *string `form:"game"`
	Rules    string  `form:"rules"`
	Amount   *string `form:"amount"`
	Rounds   *string `form:"rounds"`
	Bet      string  `form:"bet"`
	Bets     *string `form:"bets"`
	MaxStake string  `form:"max-stake"`
	Seed     string  `form:"seed"`
	Label    string  `form:"label"`
	Names    string  `form:"names"`
	// Own holds what was typed for any lesson's own fields, by their names.
	Own map[string]string `form:"-"`
}

func isBlank(typed string) bool { return games.Normalize(typed) == "" }

func isBlankOrNone(typed string) bool { return isBlank(typed) || games.Normalize(typed) == "none" }

// FindRules returns the rule set that a teacher chose. A game other than the default one gets its own default rules.
func (in Input) FindRules(tables table.Games, defaults Defaults) (*table.Rules, error) {
	gameName, rulesName := games.TextOr(in.Game, defaults.Game), in.Rules
	if isBlank(rulesName) && games.Normalize(gameName) == defaults.Game {
		rulesName = defaults.Rules
	}
	game, err := tables.Find(gameName)
	if err != nil {
		return nil, err
	}
	return game.Rules(rulesName)
}

// withoutUnused leaves out the settings that the lesson does not have. It refuses one that would have changed anything.
func (l *Lesson) withoutUnused(in Input) (Input, error) {
	unused := map[string]string{}
	maps.Copy(unused, in.Own)
	for _, field := range l.OwnFields {
		delete(unused, field.Name)
	}
	note := func(name, typed, usual string) {
		if games.Normalize(typed) != usual {
			unused[name] = typed
		}
	}
	if !l.Has.Table {
		note("game", games.TextOr(in.Game, ""), l.Defaults.Game)
		note("rules", in.Rules, l.Defaults.Rules)
		in.Game, in.Rules = nil, ""
	}
	if !l.Has.Amount {
		note("amount", games.TextOr(in.Amount, ""), l.Defaults.Amount)
		in.Amount = nil
	}
	if !l.Has.Rounds {
		note("rounds", games.TextOr(in.Rounds, ""), l.Defaults.Rounds)
		in.Rounds = nil
	}
	if !l.Has.Bet {
		note("bet", in.Bet, l.Defaults.Bet)
		in.Bet = ""
	}
	if !l.Has.MaxStake {
		note("max-stake", in.MaxStake, "")
		in.MaxStake = ""
	}
	for _, name := range slices.Sorted(maps.Keys(unused)) {
		if !isBlankOrNone(unused[name]) {
			return in, games.Refuse(name, "The lesson “%s” has no use for %s. Leave it out.", l.Title, name)
		}
	}
	return in, nil
}

// ReadPlan checks a teacher's settings. Its errors are [*games.Refusal] values that name the field.
func (l *Lesson) ReadPlan(tables table.Games, in Input, defaults Defaults) (Plan, error) {
	in, err := l.withoutUnused(in)
	if err != nil {
		return nil, err
	}
	rules, err := in.FindRules(tables, defaults)
	if err != nil {
		return nil, err
	}
	isShared := l.Mode == SharedTable || l.Mode == Friends
	if isShared && !rules.CanBeShared() {
		return nil, games.Refuse("rules", "%s cannot be shared. Choose American roulette, European roulette "+
			"or Casino craps.", rules.FullTitle)
	}
	if !isShared && rules.Overlapping {
		return nil, games.Refuse("rules",
			"This lesson cannot use %s, because bets there stay on the table for several rounds. Choose another table.",
			rules.FullTitle)
	}
	base := Base{Rules: rules}
	if err := base.readLimits(in, defaults); err != nil {
		return nil, err
	}
	if l.NeedsRounds && base.Cap == 0 {
		const reason = "In this lesson everybody plays the same number of rounds, so type how many."
		return nil, games.Refuse("rounds", reason)
	}
	if err := base.readBets(in, defaults); err != nil {
		return nil, err
	}
	if isBlankOrNone(in.Seed) {
		in.Seed = ""
	}
	seed, seeded, err := random.ParseSeed(in.Seed, random.Seeds())
	if err != nil {
		return nil, err
	}
	if seeded {
		base.Seed = &seed
	}
	if err := base.readLabelAndNames(in); err != nil {
		return nil, err
	}
	plan := l.NewPlan(base)
	return plan, plan.ReadOwn(in.Own)
}

func (b *Base) readLabelAndNames(in Input) (err error) {
	if b.Label, err = ParseLabel(in.Label); err != nil {
		return err
	}
	choice := games.Choice{Field: "names", Name: "choice about names", Options: []string{Yes, No}}
	names, err := choice.Parse(cmp.Or(games.Normalize(in.Names), No))
	b.AsksNames = names == Yes
	return err
}

// parseOptional reads a number that may be left empty, as 0.
func parseOptional(typed string, allowed games.Range) (int, error) {
	if isBlankOrNone(typed) {
		return 0, nil
	}
	return allowed.Parse(typed)
}

func (b *Base) readLimits(in Input, defaults Defaults) (err error) {
	b.Amount, err = games.Amounts().Parse(games.TextOr(in.Amount, defaults.Amount))
	if err != nil {
		return err
	}
	caps := games.Range{Field: "rounds", Name: "number of rounds", Min: 1, Max: 100_000}
	b.Cap, err = parseOptional(games.TextOr(in.Rounds, defaults.Rounds), caps)
	if err != nil {
		return err
	}
	stakes := games.Range{
		Field: "max-stake",
		Name:  "largest stake",
		Min:   b.Rules.Usual.Total(),
		Max:   games.Amounts().Max,
	}
	b.MaxStake, err = parseOptional(in.MaxStake, stakes)
	return cmp.Or(b.Rules.CheckAmount(b.Amount), err)
}

// outsideStake is the default largest stake in a room that allows only the outside bets. With it and 100 rounds each,
// a class of 25 at the American wheel ends behind more than 95 times in 100.
const outsideStake = 2

// readBets reads the fixed bet and the choice of bets. The choice matters only where students pick their own bets at
// a table that has outside bets.
func (b *Base) readBets(in Input, defaults Defaults) error {
	if !isBlank(in.Bet) || defaults.Bet != "" {
		if err := b.AddFixedBet("bet", in.Bet, defaults.Bet); err != nil {
			return err
		}
	}
	choice := games.Choice{Field: "bets", Name: "choice of bets", Options: []string{"outside", "any"}}
	allowed, err := choice.Parse(cmp.Or(games.Normalize(games.TextOr(in.Bets, defaults.Bets)), "any"))
	b.OutsideOnly = allowed == "outside" && b.FixedBets == nil && b.Rules.OutsideBets != nil
	if b.OutsideOnly && isBlank(in.MaxStake) {
		b.MaxStake = outsideStake
	}
	return err
}

// AddFixedBet reads the slip in a field and adds it to FixedBets. An empty field means the [DefaultSlip].
func (b *Base) AddFixedBet(field, typed, fallback string) error {
	if isBlank(typed) {
		b.FixedBets = append(b.FixedBets, DefaultSlip(b.Rules, fallback, b.Amount))
		return nil
	}
	slip, err := b.Rules.ReadSlip(typed, games.Amounts().Max)
	switch {
	case err != nil:
		return games.Refuse(field, "%v", err)
	case slip.Total() > b.Amount:
		return games.Refuse(field, "That bet stakes %s, which is more than each student’s %s tokens.",
			format.Whole(slip.Total()), format.Whole(b.Amount))
	case b.MaxStake > 0 && slip.Total() > b.MaxStake:
		return games.Refuse(field, "That bet stakes %s, which is more than the largest stake of %s.",
			format.Whole(slip.Total()), format.Whole(b.MaxStake))
	}
	b.FixedBets = append(b.FixedBets, slip)
	return nil
}

// DefaultSlip is a lesson's default bet, or the table's usual slip if the table does not take that bet.
func DefaultSlip(rules *table.Rules, bet string, tokens int) games.Slip {
	if slip, err := rules.ReadSlip(bet, tokens); err == nil {
		return slip
	}
	return rules.Usual
}
