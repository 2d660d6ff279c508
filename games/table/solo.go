package table

import (
	"github.com/dustin/go-humanize"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/random"
)

// This file has the moves of a player who is not in a room.

// Sit returns the move that starts a sitting.
func (g *Game) Sit(in SitInput) Move {
	return func(before State) (Result, error) {
		if before.Seated() {
			return Result{}, games.Refuse("", "You already have a seat here. Leave the table to start again.")
		}
		return g.sit(before, in, in.Rules)
	}
}

func (g *Game) sit(before State, in SitInput, typedRules string) (Result, error) {
	amount, err := games.Amounts().Parse(in.Amount)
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
	seed, seeded, err := random.ParseSeed(in.Seed, random.Seeds())
	if err != nil {
		return Result{}, err
	}
	s := rules.Opening(before.Step, amount)
	if s.Slip == nil && before.Rules == s.Rules && before.Slip.Total() <= amount {
		s.Slip = before.Slip
	}
	rules.offerFirstBet(&s, in.Opening)
	if seeded {
		s.useSeed(seed)
	}
	return Result{State: s}, nil
}

// offerFirstBet makes a typed slip the bet that a new sitting offers. The slip comes from the link that led the player
// to the table. It is ignored if the table does not take it, or if the player cannot afford it.
func (r *Rules) offerFirstBet(s *State, typed string) {
	slip, err := r.entry.ParseSlip(typed)
	if err != nil || r.StakeOnly || slip.Total() > s.Balance {
		return
	}
	if _, err := r.Odds(slip); err == nil {
		s.Slip = slip
	}
}

func (s *State) useSeed(seed int) {
	s.Seeded = true
	s.Seed = seed
	s.Generator = *random.NewC(int32(seed))
}

// soloSource draws from the sitting's seed, or unpredictably if it has none.
func soloSource(s *State) games.Source {
	if s.Seeded {
		return &s.Generator
	}
	return random.Secure()
}

// Play returns the move that plays a bet.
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
		result, err := rules.Play(before, wager, House{Source: soloSource})
		if result.State.Ended() {
			result.chargeFee(rules.LeavingFee)
		}
		return result, err
	}
}

// Leave is the [Move] that ends a sitting.
func (g *Game) Leave(before State) (Result, error) {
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
	outcome := rules.clearChips(s)
	if outcome != nil {
		result.addRound(outcome)
	}
	s.Phase = Left
	s.Turn = Turn{}
	s.Series = Series{}
	result.chargeFee(rules.LeavingFee)
	return result, nil
}

func (r *Result) chargeFee(fee int) {
	r.Fee = fee
	r.State.Fee = fee
}

// Switch returns the move that changes to the rules in.SwitchTo, in one step. A seated player keeps their seed, and
// brings the tokens that they would have left with. Any other player sits down as [Game.Sit] would seat them.
func (g *Game) Switch(in SitInput) Move {
	return func(before State) (Result, error) {
		if !before.Seated() {
			return g.sit(before, in, in.SwitchTo)
		}
		if g.Figures(before).AtRisk > 0 {
			return Result{}, games.Refuse("", "Finish this game first.")
		}
		rules, err := g.Rules(in.SwitchTo)
		if err != nil {
			return Result{}, err
		}
		left, err := g.Leave(before)
		if err != nil {
			return Result{}, err
		}
		amount := left.State.EndingBalance()
		if amount < 1 {
			return Result{}, games.Refuse("",
				"The fee would leave you nothing to take along. Leave the table, and sit down afresh.")
		}
		if price := rules.Usual.Total(); amount < price {
			return Result{}, games.Refuse("",
				"A round of that other game costs %s, which is more than you have. Leave this table, and bring more.",
				humanize.Comma(int64(price)))
		}
		s := rules.Opening(before.Step, amount)
		rules.offerFirstBet(&s, in.Opening)
		if before.Seeded {
			s.useSeed(before.Seed)
		}
		return Result{State: s, Fee: left.Fee}, nil
	}
}
