package table

import (
	"net/url"

	"github.com/dustin/go-humanize"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/random"
)

// Opening returns the state of a player who has just sat down with some tokens, after a step.
func (r *Rules) Opening(step, amount int) State {
	s := State{Step: step + 1, Began: step + 1, Phase: Seated, Rules: r.Name, Brought: amount, Balance: amount}
	r.adapter.open(&s)
	return s
}

// Sit starts a sitting from a form with an amount, and perhaps rules and a seed.
func (g *Game) Sit(form url.Values) Move {
	return func(before State) (Result, error) {
		if before.Seated() {
			return Result{}, games.Refuse("", "You already have a seat here. Leave the table to start again.")
		}
		return g.sit(before, form, form.Get("rules"))
	}
}

func (g *Game) sit(before State, form url.Values, typedRules string) (Result, error) {
	amount, err := games.Amounts().Parse(form.Get("amount"))
	if err != nil {
		return Result{}, err
	}
	rules, err := g.Rules(typedRules)
	if err != nil {
		return Result{}, err
	}
	if err := rules.CheckAmount(amount); err != nil {
		return Result{}, err
	}
	seed, seeded, err := random.ParseSeed(form.Get("seed"), random.Seeds())
	if err != nil {
		return Result{}, err
	}
	s := rules.Opening(before.Step, amount)
	if s.Slip == nil && before.Rules == s.Rules && before.Slip.Total() <= amount {
		s.Slip = before.Slip
	}
	return Result{State: withSeed(rules.offering(s, form), seed, seeded)}, nil
}

// CheckAmount refuses too few tokens for a single round.
func (r *Rules) CheckAmount(amount int) error {
	if price := r.Usual.Total(); amount < price {
		return games.Refuse("amount", "One round costs %s here, so %s is too few tokens to play with.", humanize.Comma(int64(price)), humanize.Comma(int64(amount)))
	}
	return nil
}

// offering starts a sitting on the bet that led the player there, if the table takes it.
func (r *Rules) offering(s State, form url.Values) State {
	if slip, err := r.entry.ParseSlip(form.Get("opening")); err == nil && len(r.Bets) > 1 && slip.Total() <= s.Balance {
		if _, err := r.Odds(slip); err == nil {
			s.Slip = slip
		}
	}
	return s
}

func withSeed(s State, seed int, seeded bool) State {
	if seeded {
		s.Seeded, s.Seed, s.Generator = true, seed, *random.NewC(int32(seed))
	}
	return s
}

// Play makes the wager in a form, alone at a table.
func (g *Game) Play(in BetInput) Move {
	return func(before State) (Result, error) {
		if !before.Seated() {
			return Result{}, games.Refuse("", "You have no seat at this table. Sit down first.")
		}
		rules, err := g.Rules(before.Rules)
		if err != nil {
			return Result{}, err
		}
		wager, err := rules.Read(before, in)
		if err != nil {
			return Result{}, err
		}
		result, err := rules.Play(before, wager, House{Source: OwnSource})
		if result.State.Ended() {
			result.charge(rules)
		}
		return result, err
	}
}

// Leave ends a sitting.
func (g *Game) Leave(url.Values) Move {
	return func(before State) (Result, error) {
		if !before.Seated() {
			return Result{}, games.Refuse("", "You have no seat at this table, so there is nothing to leave.")
		}
		rules, err := g.Rules(before.Rules)
		if err != nil {
			return Result{}, err
		}
		result := Result{State: before}
		s := &result.State
		s.Step++
		if outcome := rules.adapter.clear(s); outcome != nil {
			result.settle(outcome)
		}
		s.Phase, s.Turn, s.Series = Left, Turn{}, Series{}
		result.charge(rules)
		return result, nil
	}
}

// Standing returns a state's figures, with what leaving would forfeit.
func (g *Game) Standing(s State) Standing {
	standing := Standing{Balance: s.Balance, Net: s.Net(), Rounds: s.Rounds, Riding: s.Riding.Total()}
	if rules, err := g.Rules(s.Rules); err == nil && s.Open() {
		left := s
		rules.adapter.clear(&left)
		standing.AtRisk = s.Worth() - left.Worth()
	}
	return standing
}

func (r *Result) charge(rules *Rules) {
	r.Fee = rules.adapter.fee()
	r.State.Fee = r.Fee
}

// Switch moves to the rules named "to" in one step. A seated player takes their
// seed along, and what they would leave with; anyone else sits down with what they typed.
func (g *Game) Switch(form url.Values) Move {
	return func(before State) (Result, error) {
		if !before.Seated() {
			return g.sit(before, form, form.Get("to"))
		}
		if g.Standing(before).AtRisk > 0 {
			return Result{}, games.Refuse("", "Finish this game first.")
		}
		rules, err := g.Rules(form.Get("to"))
		if err != nil {
			return Result{}, err
		}
		left, err := g.Leave(nil)(before)
		if err != nil {
			return Result{}, err
		}
		if left.State.EndingBalance() < 1 {
			return Result{}, games.Refuse("", "The fee would leave you nothing to take along. Leave the table, and sit down afresh.")
		}
		if price := rules.Usual.Total(); left.State.EndingBalance() < price {
			return Result{}, games.Refuse("", "A round of that other game costs %s, which is more than you have. Leave this table, and bring more.", humanize.Comma(int64(price)))
		}
		s := rules.offering(rules.Opening(before.Step, left.State.EndingBalance()), form)
		return Result{State: withSeed(s, before.Seed, before.Seeded), Fee: left.Fee}, nil
	}
}
