package table

import (
	"cmp"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/total"
)

// Rules is one rule set, ready to play.
type Rules struct {
	RuleSet
	entry   catalog.Rules
	adapter Adapter
	bets    map[string]Bet
}

func newRules(game catalog.Game, name string, listing Listing) (*Rules, error) {
	entry, err := game.Rules(name)
	if err != nil {
		return nil, err
	}
	r := &Rules{
		RuleSet: RuleSet{Words: listing.Words(entry.Name()), Game: game.Name(), Name: entry.Name(), Usual: entry.Usual(), Overlapping: listing.Adapter.overlapping()},
		entry:   entry, adapter: listing.Adapter, bets: map[string]Bet{},
	}
	for _, bet := range entry.Bets() {
		r.bets[bet.Name] = Bet{Bet: bet, Edge: (0 - total.Of(bet.Odds, 1).Mean()) / float64(bet.Unit)}
		r.Bets = append(r.Bets, r.bets[bet.Name])
	}
	if wheel, pocketed := listing.Adapter.(interface{ pockets(rules string) []string }); pocketed {
		r.Pockets = wheel.pockets(r.Name)
	}
	if cloth, isCloth := listing.Adapter.(interface{ outsideBets(rules string) []string }); isCloth {
		r.OutsideBets = cloth.outsideBets(r.Name)
	}
	r.Edge = r.bets[r.Usual[0].Bet].Edge
	r.Return = 1 - r.Edge
	return r, nil
}

// Odds returns the odds of a whole slip.
func (r *Rules) Odds(slip games.Slip) (games.Odds, error) { return r.entry.Odds(slip) }

// ReadSlip reads a slip that a player with some tokens could open with.
func (r *Rules) ReadSlip(text string, amount int) (games.Slip, error) {
	state := r.Opening(0, amount)
	wager, err := r.Read(state, BetInput{Bet: text})
	if err == nil {
		_, err = r.adapter.throw(&state, wager, fixedDraw(0))
	}
	return wager.Slip, err
}

// NetOn returns what a slip wins or loses when the ball lands in a pocket, given by its index in Pockets.
func (r *Rules) NetOn(slip games.Slip, pocket int) int {
	state := r.Opening(0, slip.Total())
	_, _ = r.adapter.throw(&state, Wager{Slip: slip}, fixedDraw(pocket)) // a slip that is refused has no net
	return state.Turn.Net()
}

// Notation writes a round's bet and outcome for a CSV file, in forms that no spreadsheet changes.
func (r *Rules) Notation(round Round) (bet, outcome string) { return r.adapter.notation(round) }

// Expected is a slip's expected net, which is the sum of its chips' however they overlap.
func (r *Rules) Expected(slip games.Slip) float64 {
	expected := 0.0
	for _, chip := range slip {
		expected -= float64(chip.Stake) * r.bets[r.adapter.origin(chip.Bet)].Edge
	}
	return expected
}

// EdgeOn is the share of a slip that the house keeps on average. No slip means the usual one,
// as does any on a layout, whose bets are settled at different times.
func (r *Rules) EdgeOn(slip games.Slip) float64 {
	if slip.Total() <= 0 || r.Overlapping {
		return r.Edge
	}
	return (0 - r.Expected(slip)) / float64(slip.Total())
}

// Reduce returns the least slip that this one is a multiple of, in order of
// name, and the multiple. Rounds with the same least slip can be pooled.
func (r *Rules) Reduce(slip games.Slip) (least games.Slip, multiple int) {
	for _, chip := range slip {
		for units := chip.Stake / max(r.bets[chip.Bet].Unit, 1); units > 0; {
			multiple, units = units, multiple%units
		}
	}
	least, multiple = slices.Clone(slip), max(multiple, 1)
	for i := range least {
		least[i].Stake /= multiple
	}
	slices.SortFunc(least, func(a, b games.Chip) int { return cmp.Compare(a.Bet, b.Bet) })
	return least, multiple
}
