package table

import (
	"net/url"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/layout"
)

// CrapsLayout is a casino's craps table. Its memory is the point, and a round is a roll that settles something.
type CrapsLayout struct{ plain }

func layoutOf(s State) layout.Sitting {
	return layout.Sitting{Point: s.Memory, Balance: s.Balance, Chips: s.Riding}
}

func setLayout(s *State, sitting layout.Sitting) {
	s.Memory, s.Balance, s.Riding = sitting.Point, sitting.Balance, sitting.Chips
}

func (CrapsLayout) overlapping() bool { return true }

func (CrapsLayout) origin(bet string) string {
	if layout.IsOdds(bet) {
		return ""
	}
	return layout.Origin(bet)
}

func (CrapsLayout) read(_ *Rules, _ State, in BetInput) (wager Wager, err error) {
	if wager.Slip, err = layout.ParseSlip(in.Bet); err == nil {
		wager.Down, err = layout.ParseNames(in.Down)
	}
	if err == nil && in.Keep != nil {
		wager.Keep = new(games.Slip)
		*wager.Keep, err = layout.ParseSlip(*in.Keep)
	}
	return wager, err
}

// prepare leaves in the wager the slip that its rolls keep working, if they are many.
func (CrapsLayout) prepare(s *State, wager Wager) (Wager, error) {
	sitting, err := layoutOf(*s).TakeDown(wager.Down...)
	if err != nil {
		return wager, err
	}
	if wager.Times > 0 && wager.Keep == nil {
		if err = sitting.CheckWorking(wager.Slip); err == nil && len(sitting.KeepWorking(wager.Slip).Chips) == 0 {
			_, err = sitting.Add(wager.Slip) // for the reason that none of it can be made
		}
	} else if sitting, err = sitting.Add(wager.Slip); err == nil {
		wager.Slip = standing(sitting)
		if wager.Times > 0 {
			wager.Slip = alsoKeeping(wager)
		}
	}
	if err == nil && len(wager.Down) > 0 && len(sitting.KeepWorking(wager.Slip).Chips) == 0 {
		err = games.Refuse("down", "That would leave no chip to roll for. Keep one on the layout, or leave the table, which returns them.")
	}
	setLayout(s, sitting)
	return wager, err
}

// standing returns the slip that would keep a layout as it is. A come bet that has moved to its number is left to
// finish. Odds that are at their limit become full odds, because the next point may have a different limit.
func standing(s layout.Sitting) (slip games.Slip) {
	for _, chip := range s.Chips {
		if layout.Origin(chip.Bet) != chip.Bet {
			continue
		}
		if _, limit := s.Limits(chip.Bet); layout.IsOdds(chip.Bet) && chip.Stake == limit {
			chip.Stake = games.MaxOdds
		}
		slip = append(slip, chip)
	}
	return slip
}

// alsoKeeping adds a wager's further chips to its slip. What is on the layout or
// coming down is the player's later word, except that full odds stay full.
func alsoKeeping(wager Wager) games.Slip {
	slip := wager.Slip
	for _, chip := range *wager.Keep {
		switch at := slices.IndexFunc(slip, func(c games.Chip) bool { return c.Bet == chip.Bet }); {
		case slices.Contains(wager.Down, chip.Bet):
		case at < 0:
			slip = append(slip, chip)
		case chip.Stake == games.MaxOdds:
			slip[at] = chip
		}
	}
	return slip
}

func (CrapsLayout) throw(s *State, wager Wager, source games.Source) ([]string, error) {
	sitting := layoutOf(*s)
	if wager.Times > 0 {
		if sitting = sitting.KeepWorking(wager.Slip); len(sitting.Chips) == 0 && len(wager.Slip) > 0 {
			return nil, games.Refuse("bet", "None of those bets can be made or afforded now.")
		}
	}
	sitting, turn, err := sitting.Roll(source)
	if err != nil {
		return nil, err
	}
	setLayout(s, sitting)
	if s.Slip, s.Turn = wager.Slip, (Turn{Turn: turn}); sitting.Over() {
		s.Phase = OutOfTokens
	}
	if len(turn.Settled) == 0 {
		return nil, nil
	}
	return rollsOf(turn.Draw), nil
}

func (CrapsLayout) clear(s *State) []string {
	balance, forfeited := layoutOf(*s).Leave()
	setLayout(s, layout.Sitting{Balance: balance})
	if s.Turn = (Turn{Turn: games.Turn{Settled: forfeited}}); len(forfeited) == 0 {
		return nil
	}
	return []string{Forfeit}
}

func (CrapsLayout) notation(round Round) (bet, outcome string) {
	return round.Slip.String(), round.Outcome[0]
}

func (CrapsLayout) emptyFelt(rules *Rules, s State, form url.Values) Felt {
	sitting := layoutOf(s)
	felt := Felt{Limits: map[string]Limit{}, Rebet: lacking(sitting, s.Slip), Keep: form.Get("keep")}
	if !form.Has("keep") && s.Series.Asked > 0 {
		felt.Keep = s.Slip.String()
	}
	felt.Down, _ = layout.ParseNames(form.Get("down")) // a bad name is refused when it is played
	for _, bet := range rules.Bets {
		unit, most := sitting.Limits(bet.Name)
		felt.Limits[bet.Name] = Limit{Unit: unit, Most: most}
	}
	for _, chip := range s.Riding {
		if _, stays := sitting.TakeDown(chip.Bet); stays != nil {
			felt.Committed = append(felt.Committed, chip.Bet)
		}
	}
	for name, text := range [...]string{
		PassWithOdds: "pass:5 pass-odds:max", PlaceSixAndEight: "place-6:6 place-8:6", IronCross: "field:5 place-5:5 place-6:6 place-8:6",
	} {
		slip, _ := layout.ParseSlip(text)
		felt.Ready = append(felt.Ready, Ready{Name: ReadyName(name), Slip: slip, Now: lacking(sitting, slip)})
	}
	return felt
}

// lacking is the chips that would top a layout up to a slip.
func lacking(sitting layout.Sitting, slip games.Slip) (chips games.Slip) {
	for _, chip := range sitting.KeepWorking(slip).Chips {
		if chip.Stake -= sitting.Chips.On(chip.Bet); chip.Stake > 0 {
			chips = append(chips, chip)
		}
	}
	return chips
}

func (CrapsLayout) quote(_ *Rules, s State, felt *Felt) error {
	sitting, err := layoutOf(s).TakeDown(felt.Down...)
	if err == nil {
		sitting, err = sitting.Add(felt.Slip)
	}
	keep, _ := layout.ParseSlip(felt.Keep) // a bad one is refused when it is played
	felt.Total, felt.Working = sitting.Chips.Total(), alsoKeeping(Wager{Slip: standing(sitting), Down: felt.Down, Keep: &keep})
	for sum := 2; sum <= 12; sum++ {
		low := max(sum-6, 1)
		felt.NextRoll = append(felt.NextRoll, Prospect{
			Sum: sum, Net: sitting.Preview(craps.Roll{low, sum - low}).Net(), HardNet: sitting.Preview(craps.Roll{sum / 2, sum - sum/2}).Net(),
		})
	}
	return err
}
