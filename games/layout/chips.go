package layout

import (
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/format"
	"github.com/longrun-casino/casino/games/internal/slips"
)

func unknownBetError(typed string) error {
	names := make([]string, len(allBets))
	for i, b := range allBets {
		names[i] = b.name
	}
	return slips.Unknown(typed, names)
}

// canonicalName returns the name of the bet that was typed. It ignores apostrophes, and leading zeros in a number.
func canonicalName(typed string) (string, error) {
	name := strings.ReplaceAll(strings.ReplaceAll(typed, "'", ""), "’", "")
	if stem, digits, found := strings.Cut(name, "-0"); found {
		name = stem + "-" + strings.TrimLeft(digits, "0")
	}
	if betsByName[name] == nil {
		return "", unknownBetError(typed)
	}
	return name, nil
}

// ParseSlip reads a slip such as "pass:10 pass-odds:max place-6", which may be empty. It refuses chips that would be
// invalid whatever the state of the table. An odds bet may keep the stake [games.MaxOdds], and odds on pass or don't
// pass may keep [games.OneUnit], because those amounts are not known until the bet is placed.
func ParseSlip(text string) (games.Slip, error) {
	chips, err := slips.Parse(text, canonicalName)
	if err != nil {
		return nil, err
	}
	var slip games.Slip
	for _, chip := range chips {
		b := betsByName[chip.Bet]
		unitIsFixed := b.kind != oddsBet || b.come
		switch {
		case b.origin != "":
			return nil, movedBetError(b)
		case chip.Stake == games.MaxOdds && b.kind != oddsBet:
			return nil, slips.NoMax(b.name)
		case chip.Stake == games.OneUnit && unitIsFixed:
			chip.Stake = b.ratioAt(0).stake
		}
		// Chips on the same bet are merged when both stakes are known amounts.
		earlier := slices.IndexFunc(slip, func(c games.Chip) bool { return c.Bet == chip.Bet && c.Stake > 0 })
		if earlier >= 0 && chip.Stake > 0 {
			slip[earlier].Stake += chip.Stake
		} else {
			slip = append(slip, chip)
		}
	}
	for _, chip := range slip {
		if chip.Stake <= 0 {
			continue
		}
		b := betsByName[chip.Bet]
		if err := b.checkStake(chip.Stake, b.ratioAt(0).stake); err != nil {
			return nil, err
		}
	}
	return slip, nil
}

// ParseNames reads a list of bets to take down.
func ParseNames(text string) (names []string, err error) {
	names = slips.Split(text)
	for i := range names {
		names[i], err = canonicalName(names[i])
		if err != nil {
			return nil, err
		}
	}
	return names, nil
}

func movedBetError(b *bet) error {
	const reason = "You cannot put chips straight on %s. Bet on %s, and the next roll moves it to a number."
	return games.Refuse("bet", reason, BetName(b.name), BetName(b.origin))
}

func (b *bet) checkStake(stake, unit int) error {
	if err := slips.Stakes(BetName(b.name)).Check(stake); err != nil || stake%unit == 0 {
		return err
	}
	nearestUnits := min(max((stake+unit/2)/unit, 1), slips.MaxStake/unit)
	const reason = "A bet on %s must be a multiple of %d, so that it pays whole tokens. Try %d instead of %d."
	return games.Refuse("bet", reason, BetName(b.name), unit, nearestUnits*unit, stake)
}

// OddsPayout returns what an odds bet pays, as win tokens for every stake tokens. It returns zeros for any other bet,
// and for odds on pass or don't pass while there is no point.
func OddsPayout(bet string, point int) (win, stake int) {
	if !IsOdds(bet) || betsByName[bet].numberAt(point) == 0 {
		return 0, 0
	}
	pays := betsByName[bet].ratioAt(point)
	return pays.win, pays.stake
}

// Limits returns the unit of a bet and the largest total stake that it can hold, given the present point and chips. The
// largest stake is 0 if the bet cannot be made now.
func (s Sitting) Limits(bet string) (unit, most int) {
	b := betsByName[bet]
	if b == nil {
		return 1, 0
	}
	unit, most = b.ratioAt(s.Point).stake, slips.MaxStake
	switch number := b.numberAt(s.Point); {
	case b.kind == lineBet && (number != 0 || b.come && s.Point == 0), b.kind == oddsBet && number == 0:
		return unit, 0
	case b.kind == oddsBet && b.dont:
		most = min(most, 6*s.Chips.On(b.parent))
	case b.kind == oddsBet:
		most = min(most, craps.Ways(number)*s.Chips.On(b.parent)) // 3, 4 or 5 times the line bet
	}
	return unit, most / unit * unit
}

// unavailableError explains why the bet cannot be made now.
func (b *bet) unavailableError() error {
	switch {
	case b.origin != "":
		return movedBetError(b)
	case b.kind == oddsBet && b.come:
		return games.Refuse("bet", "To add %s, you first need a %s bet that has moved to %d.",
			BetName(b.name), BetName(Origin(b.parent)), b.number)
	case b.kind == oddsBet:
		return games.Refuse("bet", "To add %s, you first need a bet on %s that has a point.",
			BetName(b.name), BetName(b.parent))
	case b.come:
		return games.Refuse("bet", "A %s bet needs a point, and none is set yet. Bet on %s first.",
			BetName(b.name), BetName(strings.Replace(b.name, "come", "pass", 1)))
	}
	return games.Refuse("bet", "You can bet on %s only before a point is set. Bet on %s instead.",
		BetName(b.name), BetName(strings.Replace(b.name, "pass", "come", 1)))
}

// Add moves a slip's chips from the balance to the layout. If any chip is refused, none is added.
func (s Sitting) Add(slip games.Slip) (Sitting, error) {
	after := Sitting{Point: s.Point, Chips: slices.Clone(s.Chips)}
	var added games.Slip
	for _, chip := range slip {
		b := betsByName[chip.Bet]
		if b == nil {
			return s, unknownBetError(chip.Bet)
		}
		unit, most := after.Limits(b.name)
		held := after.Chips.On(b.name)
		switch {
		case most == 0:
			return s, b.unavailableError()
		case chip.Stake == games.OneUnit:
			chip.Stake = unit
		case chip.Stake == games.MaxOdds && b.kind != oddsBet:
			return s, slips.NoMax(b.name)
		case chip.Stake == games.MaxOdds && held == most:
			continue
		case chip.Stake == games.MaxOdds:
			chip.Stake = most - held
		}
		if err := slips.Stakes(BetName(b.name)).Check(chip.Stake); err != nil {
			return s, err
		}
		if held+chip.Stake > most {
			const reason = "That would put %s on %s, which is above its limit of %s."
			return s, games.Refuse("bet", reason, format.Whole(held+chip.Stake), BetName(b.name), format.Whole(most))
		}
		if err := b.checkStake(chip.Stake, unit); err != nil {
			return s, err
		}
		after.Chips = slips.Add(after.Chips, b.name, chip.Stake)
		added = append(added, chip)
	}
	if err := slips.Afford(added, s.Balance); err != nil {
		return s, err
	}
	after.Balance = s.Balance - added.Total()
	return after, nil
}

// KeepWorking adds chips to each of a slip's bets, in order, until the bet holds the slip's stake. It skips bets that
// cannot be made or afforded now. The unit and the limit of an odds bet depend on the point, so its stake is rounded
// down to fit them, though never below one unit.
func (s Sitting) KeepWorking(slip games.Slip) Sitting {
	s.Chips = slices.Clone(s.Chips)
	for _, chip := range slip {
		unit, most := s.Limits(chip.Bet)
		switch chip.Stake {
		case games.OneUnit:
			chip.Stake = unit
		case games.MaxOdds:
			chip.Stake = most
		}
		if IsOdds(chip.Bet) {
			chip.Stake = min(max(chip.Stake/unit, 1)*unit, most)
		}
		lacking := chip.Stake - s.Chips.On(chip.Bet)
		allowed := chip.Stake <= most && chip.Stake%unit == 0
		if allowed && 0 < lacking && lacking <= s.Balance {
			s.Chips = slips.Add(s.Chips, chip.Bet, lacking)
			s.Balance -= lacking
		}
	}
	return s
}

// Origin is the bet that a chip was put on: "come" for "come-6", and otherwise the bet itself.
func Origin(bet string) string {
	if b := betsByName[bet]; b != nil && b.origin != "" {
		return b.origin
	}
	return bet
}

// IsOdds reports whether the named bet is an odds bet, such as pass-odds.
func IsOdds(bet string) bool { return betsByName[bet] != nil && betsByName[bet].kind == oddsBet }
