package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/format"
)

// Rules is one rule set, ready to play.
type Rules struct {
	catalog.RuleSet
	entry   catalog.Rules
	adapter Adapter
	bets    map[string]catalog.ListedBet // by name
}

// ParseBet reads the keys bet and number of what a person typed. See [catalog.ParseBet].
func (r *Rules) ParseBet(typed map[string]string) (catalog.Bet, error) {
	return r.entry.ParseBet(typed)
}

// Opening returns the state of a player who sits down with an amount of tokens. The table's last move was step.
func (r *Rules) Opening(step, amount int) State {
	s := State{Step: step + 1, Began: step + 1, Phase: Seated, Rules: r.Name, Brought: amount, Balance: amount}
	if starter, ok := r.adapter.(sittingStarter); ok {
		starter.startSitting(&s)
	}
	return s
}

// CheckAmount refuses an amount of tokens that is too small to pay for one round.
func (r *Rules) CheckAmount(amount int) error {
	if price := r.Usual.Total(); amount < price {
		return games.Refuse("amount", "One round costs %s here, so %s is too few tokens to play with.",
			format.Whole(price), format.Whole(amount))
	}
	return nil
}

// clearChips calls the adapter's method, if it is a [chipClearer].
func (r *Rules) clearChips(s *State) (outcome []string) {
	if clearer, ok := r.adapter.(chipClearer); ok {
		return clearer.clearChips(s)
	}
	return nil
}

// originalBet calls the adapter's method, if it is a [betKeeper]. At other tables a chip never moves to another bet.
func (r *Rules) originalBet(bet string) string {
	if keeper, ok := r.adapter.(betKeeper); ok {
		return keeper.originalBet(bet)
	}
	return bet
}

// A fixedDraw is a source that always gives the same draw.
type fixedDraw int

func (d fixedDraw) IntN(int) int { return int(d) }

// Odds returns the odds of a whole slip.
func (r *Rules) Odds(slip games.Slip) (games.Odds, error) { return r.entry.Odds(slip) }

// ReadSlip reads a slip, and refuses it unless a player with an amount of tokens could play it as their first bet.
func (r *Rules) ReadSlip(text string, amount int) (games.Slip, error) {
	state := r.Opening(0, amount)
	wager, err := r.Read(state, BetInput{Bet: text})
	if err == nil {
		_, err = r.adapter.playTurn(r, &state, wager, fixedDraw(0))
	}
	return wager.Slip, err
}

// NetOn returns what a slip wins or loses when the ball lands in a pocket, given by its index in Pockets.
func (r *Rules) NetOn(slip games.Slip, pocket int) int {
	state := r.Opening(0, slip.Total())
	_, _ = r.adapter.playTurn(r, &state, Wager{Slip: slip}, fixedDraw(pocket)) // a slip that is refused has no net
	return state.Turn.Net()
}

// Notation writes a round's bet and outcome for a CSV file, in forms that no spreadsheet changes.
func (r *Rules) Notation(round Round) (bet, outcome string) {
	if writer, ok := r.adapter.(notationWriter); ok {
		return writer.notation(round)
	}
	return strings.TrimPrefix(round.Slip[0].Bet, straightPrefix), strings.Join(round.Outcome, "|")
}

// Expected returns a slip's expected net. This is the sum over its bets, whether or not they are independent.
func (r *Rules) Expected(slip games.Slip) float64 {
	expected := 0.0
	for _, chip := range slip {
		expected -= float64(chip.Stake) * r.bets[r.originalBet(chip.Bet)].Edge
	}
	return expected
}

// EdgeOn returns the share of a slip that the house keeps on average. It returns the edge of the usual slip if this
// one is empty, or if the rule set's bets are settled at different times.
func (r *Rules) EdgeOn(slip games.Slip) float64 {
	if slip.Total() <= 0 || r.Overlapping {
		return r.Edge
	}
	return (0 - r.Expected(slip)) / float64(slip.Total())
}

// Reduce returns a slip in its lowest terms, sorted by bet, and the multiple of it that gives the original.
// For example, "red:10 odd:5" is 5 times "odd:1 red:2". Rounds whose slips reduce to the same one can be pooled.
func (r *Rules) Reduce(slip games.Slip) (least games.Slip, multiple int) {
	for _, chip := range slip {
		units := chip.Stake / max(r.bets[chip.Bet].Unit, 1)
		multiple = games.GCD(multiple, units)
	}
	multiple = max(multiple, 1)
	least = slices.Clone(slip)
	for i := range least {
		least[i].Stake /= multiple
	}
	slices.SortFunc(least, func(a, b games.Chip) int { return cmp.Compare(a.Bet, b.Bet) })
	return least, multiple
}

// Renamed returns the same rules under another name, which their rounds are then recorded with.
func (r *Rules) Renamed(name string) *Rules {
	renamed := *r
	renamed.Name = name
	return &renamed
}

// Try plays one round of the usual slip for no tokens.
func (r *Rules) Try(source games.Source) Turn {
	state := r.Opening(0, r.Usual.Total())
	_, _ = r.adapter.playTurn(r, &state, Wager{Slip: r.Usual}, source) // the usual slip is always taken
	return state.Turn
}

// DesignToStore returns the JSON of a custom game whose name is a digest, from which it cannot be read. It is "" for
// any other rules.
func (r *Rules) DesignToStore() string {
	if r.Link == r.Name {
		return ""
	}
	return r.Link
}
