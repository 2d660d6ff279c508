package layout

import (
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/internal/slips"
)

func unknown(typed string) error {
	names := make([]string, len(listed))
	for i, b := range listed {
		names[i] = b.name
	}
	return slips.Unknown(typed, names)
}

func find(typed string) (string, error) {
	name := strings.NewReplacer("'", "", "’", "").Replace(typed)
	if stem, digits, found := strings.Cut(name, "-0"); found {
		name = stem + "-" + strings.TrimLeft(digits, "0")
	}
	if byName[name] == nil {
		return "", unknown(typed)
	}
	return name, nil
}

// ParseSlip reads a slip such as "pass:10 pass-odds:max place-6", which may be
// empty. It refuses what no layout could ever take. The odds on the pass line
// may keep the stakes [games.OneUnit] and [games.MaxOdds], which wait for a point.
func ParseSlip(text string) (slip games.Slip, _ error) {
	chips, err := slips.Parse(text, find)
	for _, chip := range chips {
		b := byName[chip.Bet]
		switch fixedUnit := b.kind != behind || b.come; {
		case b.origin != "":
			return nil, moved(b)
		case chip.Stake == games.MaxOdds && b.kind != behind:
			return nil, slips.NoMax(b.name)
		case chip.Stake == games.OneUnit && fixedUnit:
			chip.Stake = b.ratioAt(0).stake
		}
		if at := slices.IndexFunc(slip, func(c games.Chip) bool { return c.Bet == chip.Bet && c.Stake > 0 }); at >= 0 && chip.Stake > 0 {
			slip[at].Stake += chip.Stake
		} else {
			slip = append(slip, chip)
		}
	}
	for _, chip := range slip {
		if b := byName[chip.Bet]; chip.Stake > 0 && err == nil {
			err = b.checkStake(chip.Stake, b.ratioAt(0).stake)
		}
	}
	if err != nil {
		return nil, err
	}
	return slip, nil
}

// ParseNames reads a list of bets to take down.
func ParseNames(text string) (names []string, err error) {
	names = slips.Split(text)
	for i := range names {
		if names[i], err = find(names[i]); err != nil {
			return nil, err
		}
	}
	return names, nil
}

func moved(b *bet) error {
	return games.Refuse("bet", "Chips cannot be put on %s. Bet on %s, and the dice will move it to a number.", b.name, b.origin)
}

func (b *bet) checkStake(stake, unit int) error {
	if err := slips.Stakes(b.name).Check(stake); err != nil || stake%unit == 0 {
		return err
	}
	return games.Refuse("bet", "The bet %s takes units of %d, so that it pays whole tokens. A stake of %d is off that: try %d.",
		b.name, unit, stake, min(max((stake+unit/2)/unit, 1), slips.MaxStake/unit)*unit)
}

// Limits returns a bet's unit now, and the most that it can hold: 0 if it cannot be made now.
func (s Sitting) Limits(bet string) (unit, most int) {
	b := byName[bet]
	if b == nil {
		return 1, 0
	}
	unit, most = b.ratioAt(s.Point).stake, slips.MaxStake
	switch number := b.numberAt(s.Point); {
	case b.kind == line && (number != 0 || b.come && s.Point == 0), b.kind == behind && number == 0:
		return unit, 0
	case b.kind == behind && b.dont:
		most = min(most, 6*s.Chips.On(b.parent))
	case b.kind == behind:
		most = min(most, ways(number)*s.Chips.On(b.parent)) // 3, 4 or 5 times
	}
	return unit, most / unit * unit
}

// closed says why a bet cannot be made now.
func (b *bet) closed() error {
	switch {
	case b.origin != "":
		return moved(b)
	case b.kind == behind:
		return games.Refuse("bet", "The odds %s go behind a bet on %s that has its number, and you have none.", b.name, b.parent)
	case b.come:
		return games.Refuse("bet", "A bet on %s needs a point, and there is none. Try %s.", b.name, strings.Replace(b.name, "come", "pass", 1))
	}
	return games.Refuse("bet", "A bet on %s can be made only while there is no point. Try %s.", b.name, strings.Replace(b.name, "pass", "come", 1))
}

// Add puts a slip's chips on the layout: all of them, or none.
func (s Sitting) Add(slip games.Slip) (Sitting, error) {
	after := Sitting{Point: s.Point, Chips: slices.Clone(s.Chips)}
	var added games.Slip
	for _, chip := range slip {
		b := byName[chip.Bet]
		if b == nil {
			return s, unknown(chip.Bet)
		}
		unit, most := after.Limits(b.name)
		held := after.Chips.On(b.name)
		switch {
		case most == 0:
			return s, b.closed()
		case chip.Stake == games.OneUnit:
			chip.Stake = unit
		case chip.Stake == games.MaxOdds && b.kind != behind:
			return s, slips.NoMax(b.name)
		case chip.Stake == games.MaxOdds && held == most:
			continue
		case chip.Stake == games.MaxOdds:
			chip.Stake = most - held
		}
		if err := slips.Stakes(b.name).Check(chip.Stake); err != nil {
			return s, err
		}
		if held+chip.Stake > most {
			return s, games.Refuse("bet", "That would put %s on %s, which is above its limit of %s.", humanize.Comma(int64(held+chip.Stake)), b.name, humanize.Comma(int64(most)))
		}
		if err := b.checkStake(chip.Stake, unit); err != nil {
			return s, err
		}
		after.Chips, added = slips.Add(after.Chips, b.name, chip.Stake), append(added, chip)
	}
	if err := slips.Afford(added, s.Balance); err != nil {
		return s, err
	}
	after.Balance = s.Balance - added.Total()
	return after, nil
}

// KeepWorking tops up each of a slip's bets, in order, to its stake. It skips
// those that cannot be made or afforded now. The unit and the limit of an odds bet depend on the point, so its stake is
// rounded down to fit them, though never below one unit.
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
		if lacking := chip.Stake - s.Chips.On(chip.Bet); lacking > 0 && lacking <= s.Balance && chip.Stake <= most && chip.Stake%unit == 0 {
			s.Chips, s.Balance = slips.Add(s.Chips, chip.Bet, lacking), s.Balance-lacking
		}
	}
	return s
}

// Origin is the bet that a chip was put on: "come" for "come-6", and otherwise the bet itself.
func Origin(bet string) string {
	if b := byName[bet]; b != nil && b.origin != "" {
		return b.origin
	}
	return bet
}

// IsOdds reports whether a bet stands behind a line bet.
func IsOdds(bet string) bool { return byName[bet] != nil && byName[bet].kind == behind }
