package layout

import (
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/internal/slips"
)

// A Sitting is one stay at the table. Its methods return a new one, and a refused action changes nothing.
// Their errors are [*games.Refusal] values.
type Sitting struct {
	Point   int        // 0 while the puck is off
	Balance int        // without the chips on the layout
	Chips   games.Slip // on the layout
}

// Over reports whether the balance and the layout are both empty.
func (s Sitting) Over() bool { return s.Balance <= 0 && len(s.Chips) == 0 }

// Roll throws the dice once and settles the layout, which needs at least one chip.
func (s Sitting) Roll(source games.Source) (Sitting, games.Turn, error) {
	if len(s.Chips) == 0 {
		return s, games.Turn{}, slips.Empty("the pass line")
	}
	if err := s.check(); err != nil {
		return s, games.Turn{}, err
	}
	after, turn := s.settle(craps.Throw(source))
	return after, turn, nil
}

// check guards against a layout that was put together by hand.
func (s Sitting) check() error {
	for _, chip := range s.Chips {
		if byName[chip.Bet] == nil {
			return unknown(chip.Bet)
		}
	}
	return nil
}

func (s Sitting) settle(roll craps.Roll) (Sitting, games.Turn) {
	turn := games.Turn{Draw: roll[:]}
	game, _ := craps.Game{Rules: craps.Standard, Point: s.Point}.Judge(roll.Sum())
	after := Sitting{Point: game.Point, Balance: s.Balance}
	for _, chip := range s.Chips {
		b := byName[chip.Bet]
		net, reason := b.judge(chip.Stake, s.Point, roll)
		if reason != "" {
			turn.Settled = append(turn.Settled, games.Settled{Chip: chip, Net: net, Reason: reason})
		}
		switch {
		case reason == "" && b.come && b.number == 0:
			after.Chips = append(after.Chips, games.Chip{Bet: numbered(b.name, roll.Sum()), Stake: chip.Stake})
		case reason == "", reason == Won && b.kind == place:
			after.Chips, after.Balance = append(after.Chips, chip), after.Balance+net
		default:
			after.Balance += chip.Stake + net
		}
	}
	return after, turn
}

// Preview returns what a roll would settle, without making it.
func (s Sitting) Preview(roll craps.Roll) games.Turn {
	if s.check() != nil {
		return games.Turn{}
	}
	_, turn := s.settle(roll)
	return turn
}

// committed reports whether a bet must stay until it is settled: pass or a come bet, once it has a number.
func (s Sitting) committed(bet string) bool {
	b := byName[bet]
	return b != nil && b.kind == line && !b.dont && b.numberAt(s.Point) != 0
}

// TakeDown returns some bets to the balance, and their odds with them.
func (s Sitting) TakeDown(bets ...string) (Sitting, error) {
	for _, bet := range bets {
		if s.Chips.On(bet) == 0 {
			return s, games.Refuse("down", "There is nothing on %s to take down.", slips.Quote(bet))
		}
		if s.committed(bet) {
			return s, games.Refuse("down", "The bet %s has its number, so it cannot be taken down until it wins or loses. Its odds can.", bet)
		}
	}
	if err := s.check(); err != nil {
		return s, err
	}
	return s.without(func(chip games.Chip) bool {
		return slices.Contains(bets, chip.Bet) || slices.Contains(bets, byName[chip.Bet].parent)
	}), nil
}

func (s Sitting) without(comesDown func(games.Chip) bool) Sitting {
	kept := slices.DeleteFunc(slices.Clone(s.Chips), comesDown)
	return Sitting{Point: s.Point, Balance: s.Balance + s.Chips.Total() - kept.Total(), Chips: kept}
}

// Leave takes down what can be, and forfeits the rest. It returns the balance left with.
func (s Sitting) Leave() (balance int, forfeited []games.Settled) {
	s = s.without(func(chip games.Chip) bool { return !s.committed(chip.Bet) })
	for _, chip := range s.Chips {
		forfeited = append(forfeited, games.Settled{Chip: chip, Net: -chip.Stake, Reason: Forfeit})
	}
	return s.Balance, forfeited
}
