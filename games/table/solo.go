package table

import (
	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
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
	_, hasLayout := rules.adapter.(chipLayout) // a layout starts empty
	if !hasLayout && s.Slip == nil && before.Rules == s.Rules && before.Slip.Total() <= amount {
		s.Slip = before.Slip
	}
	rules.offerFirstBet(&s, in.Opening)
	if seeded {
		s.useSeed(seed)
	}
	return Result{State: s}, nil
}

// offerFirstBet makes the bet in the link that led the player to the table the one that a new sitting offers.
func (r *Rules) offerFirstBet(s *State, typed string) {
	if slip := r.LinkedSlip(typed); slip != nil && slip.Total() <= s.Balance {
		s.Slip = slip
	}
}

// LinkedSlip reads the bet in a link to a table. It returns nil if the table does not take that bet.
func (r *Rules) LinkedSlip(text string) games.Slip {
	slip, err := r.entry.ParseSlip(text)
	if err == nil && !r.Overlapping {
		slip, err = r.ReadSlip(text, games.Amounts().Max)
	}
	if err != nil {
		return nil
	}
	return slip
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
		result.addRound(rules, outcome)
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
			const reason = "You have a bet that must stay on the table. Roll until it wins or loses first."
			return Result{}, games.Refuse("", reason)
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
				"After the fee you would have no tokens left. Leave this table, then sit down at the other one.")
		}
		if price := rules.Usual.Total(); amount < price {
			return Result{}, games.Refuse("",
				"A round of that game costs %s, which is more than you have. "+
					"Leave this table, then sit down there with more tokens.",
				format.Whole(price))
		}
		s := rules.Opening(before.Step, amount)
		rules.offerFirstBet(&s, in.Opening)
		if before.Seeded {
			s.useSeed(before.Seed)
		}
		return Result{State: s, Fee: left.Fee}, nil
	}
}
