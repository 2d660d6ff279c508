package table

import (
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/layout"
)

// CrapsLayout plays a casino's craps table. A round is a roll that settles at least one bet.
type CrapsLayout struct{}

// Kind implements [Adapter].
func (CrapsLayout) Kind() catalog.Kind { return catalog.CrapsLayout }

func layoutOf(s State) layout.Sitting {
	return layout.Sitting{Point: s.Point, Balance: s.Balance, Chips: s.Riding}
}

func setLayout(s *State, sitting layout.Sitting) {
	s.Point = sitting.Point
	s.Balance = sitting.Balance
	s.Riding = sitting.Chips
}

func (CrapsLayout) originalBet(bet string) string {
	if layout.IsOdds(bet) {
		return ""
	}
	return layout.Origin(bet)
}

func (CrapsLayout) readWager(_ *Rules, _ State, in BetInput) (Wager, error) {
	slip, err := layout.ParseSlip(in.Bet)
	if err != nil {
		return Wager{}, err
	}
	down, err := layout.ParseNames(in.Down)
	if err != nil {
		return Wager{}, err
	}
	wager := Wager{Slip: slip, Down: down}
	if in.Keep != nil {
		wager.Keep = new(games.Slip)
		*wager.Keep, err = layout.ParseSlip(*in.Keep)
	}
	return wager, err
}

// changeBets returns a wager whose slip is the bets to replace before each roll, if there are to be many rolls.
func (CrapsLayout) changeBets(s *State, wager Wager) (Wager, error) {
	sitting, err := layoutOf(*s).TakeDown(wager.Down...)
	if err != nil {
		return wager, err
	}
	wager.takenDown = chipsBeyond(s.Riding, sitting.Chips)
	emptied := len(wager.Down) > 0 && len(sitting.Chips) == 0
	if wager.Times > 0 && wager.Keep == nil && (len(wager.Slip) > 0 || !emptied) {
		// The slip is not added now, because playTurn adds it before every roll.
		err = sitting.CheckWorking(wager.Slip)
		if err == nil && len(sitting.KeepWorking(wager.Slip).Chips) == 0 {
			_, err = sitting.Add(wager.Slip) // this says why none of the bets can be made
		}
		if err != nil {
			return wager, err
		}
	} else {
		sitting, err = sitting.Add(wager.Slip)
		if err != nil {
			return wager, err
		}
		wager.Slip = betsToRepeat(sitting)
		if wager.Times > 0 && wager.Keep != nil {
			wager.Slip = addKeptBets(wager.Slip, *wager.Keep, wager.Down)
		}
	}
	wager.skipsTurn = emptied && len(sitting.KeepWorking(wager.Slip).Chips) == 0
	setLayout(s, sitting)
	return wager, nil
}

// betsToRepeat returns the slip that would keep a layout as it is. A come bet that has moved to its number is left to
// finish. Odds that are at their limit become full odds, because the next point may have a different limit.
func betsToRepeat(s layout.Sitting) (slip games.Slip) {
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

// addKeptBets adds the bets in keep to slip, apart from those that are being taken down. If both have the same bet,
// the stake in slip is used, because the player chose it more recently. The exception is that full odds stay full.
func addKeptBets(slip, keep games.Slip, down []string) games.Slip {
	for _, chip := range keep {
		if slices.Contains(down, chip.Bet) {
			continue
		}
		index := slices.IndexFunc(slip, func(c games.Chip) bool { return c.Bet == chip.Bet })
		if index < 0 {
			slip = append(slip, chip)
		} else if chip.Stake == games.MaxOdds {
			slip[index] = chip
		}
	}
	return slip
}

func (CrapsLayout) playTurn(_ *Rules, s *State, wager Wager, source games.Source) ([]string, error) {
	sitting := layoutOf(*s)
	if wager.Times > 0 {
		sitting = sitting.KeepWorking(wager.Slip)
		if len(sitting.Chips) == 0 && len(wager.Slip) > 0 {
			const reason = "None of those bets can be placed now, or you have too few tokens for them."
			return nil, games.Refuse("bet", reason)
		}
	}
	sitting, turn, err := sitting.Roll(source)
	if err != nil {
		return nil, err
	}
	setLayout(s, sitting)
	s.Slip = wager.Slip
	rolls := s.Turn.Then(turn.Draw)
	s.Turn = Turn{Turn: turn}
	s.Turn.Draw = rolls
	if sitting.Over() {
		s.Phase = OutOfTokens
	}
	if len(turn.Settled) == 0 {
		return nil, nil
	}
	return formatRolls(turn.Draw), nil
}

func (CrapsLayout) clearChips(s *State) []string {
	balance, forfeited := layoutOf(*s).Leave()
	setLayout(s, layout.Sitting{Balance: balance})
	s.Turn = Turn{Turn: games.Turn{Settled: forfeited}}
	if len(forfeited) == 0 {
		return nil
	}
	return []string{Forfeit}
}

func (CrapsLayout) notation(round Round) (bet, outcome string) {
	return round.Slip.String(), round.Outcome[0]
}

func (CrapsLayout) startingChips(rules *Rules, s State, in ChipInput) PendingChips {
	sitting := layoutOf(s)
	chips := PendingChips{
		Limits: map[string]Limit{},
		Rebet:  missingChips(sitting, s.Slip),
		Keep:   games.TextOr(in.Keep, ""),
	}
	if in.Keep == nil && s.Series.Asked > 0 {
		chips.Keep = s.Slip.String()
	}
	offered := in.Offered
	if offered == nil && in.Bet == nil && s.Step == s.Began {
		offered = s.Slip
	}
	offerBets(&chips, sitting, offered)
	chips.Down, _ = layout.ParseNames(in.Down) // a bad name is refused when it is played
	for _, bet := range rules.Bets {
		unit, limit := sitting.Limits(bet.Name)
		chips.Limits[bet.Name] = Limit{Unit: unit, Max: limit}
	}
	for _, chip := range s.Riding {
		if _, err := sitting.TakeDown(chip.Bet); err != nil {
			chips.Committed = append(chips.Committed, chip.Bet)
		}
	}
	for _, ready := range rules.ReadySlips {
		preset := Preset{Title: ready.Title, Slip: ready.Slip, Available: missingChips(sitting, ready.Slip)}
		chips.Presets = append(chips.Presets, preset)
	}
	return chips
}

// offerBets puts down those of a link's bets that can be placed now. Many rolls at one press place the others when they
// can.
func offerBets(chips *PendingChips, sitting layout.Sitting, offered games.Slip) {
	if len(offered) == 0 {
		return
	}
	chips.Slip = missingChips(sitting, offered)
	chips.Keep = offered.String()
	if _, err := sitting.Add(offered); err != nil && len(chips.Slip) == 0 {
		chips.Problem = err.Error()
	}
}

// missingChips returns the chips that can be added now to bring a layout up to a slip.
func missingChips(sitting layout.Sitting, slip games.Slip) games.Slip {
	return chipsBeyond(sitting.KeepWorking(slip).Chips, sitting.Chips)
}

// chipsBeyond returns the stakes by which one slip is larger than another.
func chipsBeyond(larger, smaller games.Slip) (extra games.Slip) {
	for _, chip := range larger {
		chip.Stake -= smaller.On(chip.Bet)
		if chip.Stake > 0 {
			extra = append(extra, chip)
		}
	}
	return extra
}

func (CrapsLayout) quote(_ *Rules, s State, chips *PendingChips) error {
	sitting, err := layoutOf(s).TakeDown(chips.Down...)
	held := sitting.Chips
	if err == nil {
		sitting, err = sitting.Add(chips.Slip)
	}
	if err == nil && slices.ContainsFunc(chips.Slip, func(chip games.Chip) bool { return chip.Stake <= 0 }) {
		chips.Slip = chipsBeyond(sitting.Chips, held) // a typed stake such as "max" becomes a number of tokens
	}
	keep, _ := layout.ParseSlip(chips.Keep) // a bad slip is refused when it is played
	chips.Total = sitting.Chips.Total()
	chips.Repeated = addKeptBets(betsToRepeat(sitting), keep, chips.Down)
	for sum := 2; sum <= 12; sum++ {
		low := max(sum-6, 1)
		furthestApart := craps.Roll{low, sum - low}
		closestTogether := craps.Roll{sum / 2, sum - sum/2}
		chips.NextRoll = append(chips.NextRoll, RollPreview{
			Sum:     sum,
			Net:     sitting.Preview(furthestApart).Net(),
			HardNet: sitting.Preview(closestTogether).Net(),
		})
	}
	return err
}

// IsSevenOut reports whether a turn at the craps layout ended its shooter's rolls.
func (t Turn) IsSevenOut() bool {
	return t.PointBefore != 0 && len(t.Draw) > 0 && craps.Roll(t.Draw[len(t.Draw)-2:]).Sum() == 7
}

// Then returns the dice of the shooter's rolls, after this turn is followed by one more roll.
func (t Turn) Then(roll []int) []int {
	const mostRolls = 60 // more than 1 shooter in 10,000 makes
	if t.IsSevenOut() {
		return roll
	}
	return slices.Concat(t.Draw[max(len(t.Draw)-2*(mostRolls-1), 0):], roll)
}
