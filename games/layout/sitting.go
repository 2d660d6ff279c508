package layout

import (
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/internal/slips"
)

// A Sitting is one player's session at the table. Its methods return a new Sitting and leave the receiver unchanged.
// Their errors are [*games.Refusal] values, and come with the sitting as it was.
type Sitting struct {
	Point   int        // 0 while no point is set
	Balance int        // does not include the chips on the layout
	Chips   games.Slip // the chips on the layout
}

// Over reports whether the balance and the layout are both empty.
func (s Sitting) Over() bool { return s.Balance <= 0 && len(s.Chips) == 0 }

// Roll throws the dice once and settles the layout, which needs at least one chip.
func (s Sitting) Roll(source games.Source) (Sitting, games.Turn, error) {
	if len(s.Chips) == 0 {
		return s, games.Turn{}, slips.Empty("the pass line")
	}
	if err := s.checkBetNames(); err != nil {
		return s, games.Turn{}, err
	}
	after, turn := s.settle(craps.Throw(source))
	return after, turn, nil
}

// checkBetNames returns an error if a chip is on an unknown bet, which can happen when a caller fills in Chips itself.
func (s Sitting) checkBetNames() error {
	for _, chip := range s.Chips {
		if betsByName[chip.Bet] == nil {
			return unknownBetError(chip.Bet)
		}
	}
	return nil
}

// settle applies a roll to the layout. A new come bet that is not settled moves to the number rolled, and a place bet
// that wins is paid and stays on the layout.
func (s Sitting) settle(roll craps.Roll) (Sitting, games.Turn) {
	turn := games.Turn{Draw: roll[:]}
	game, _ := craps.Game{Rules: craps.Standard, Point: s.Point}.Judge(roll.Sum())
	after := Sitting{Point: game.Point, Balance: s.Balance}
	for _, chip := range s.Chips {
		b := betsByName[chip.Bet]
		net, reason := b.judge(chip.Stake, s.Point, roll)
		if reason != "" {
			turn.Settled = append(turn.Settled, games.Settled{Chip: chip, Net: net, Reason: reason})
		}
		switch {
		case reason == "" && b.come && b.number == 0:
			after.Chips = append(after.Chips, games.Chip{Bet: numbered(b.name, roll.Sum()), Stake: chip.Stake})
		case reason == "", reason == Won && b.kind == placeBet:
			after.Chips = append(after.Chips, chip)
			after.Balance += net
		default:
			after.Balance += chip.Stake + net
		}
	}
	return after, turn
}

// Preview returns what a roll would settle, without making it.
func (s Sitting) Preview(roll craps.Roll) games.Turn {
	if s.checkBetNames() != nil {
		return games.Turn{}
	}
	_, turn := s.settle(roll)
	return turn
}

// isContractBet reports whether a bet must stay on the layout until it is settled. That is true of a pass or come bet
// once it has its number.
func (s Sitting) isContractBet(bet string) bool {
	b := betsByName[bet]
	return b != nil && b.kind == lineBet && !b.dont && b.numberAt(s.Point) != 0
}

// TakeDown returns the chips on the named bets, and on any odds behind them, to the balance.
func (s Sitting) TakeDown(bets ...string) (Sitting, error) {
	for _, bet := range bets {
		if s.Chips.On(bet) == 0 {
			if betsByName[bet] == nil {
				return s, unknownBetError(bet)
			}
			return s, games.Refuse("down", "There is nothing on %s to take down.", BetName(bet))
		}
		if s.isContractBet(bet) {
			const reason = "Your bet on %s has a point, so it cannot be taken down. Only its odds can."
			return s, games.Refuse("down", reason, BetName(bet))
		}
	}
	if err := s.checkBetNames(); err != nil {
		return s, err
	}
	return s.removeChips(func(chip games.Chip) bool {
		return slices.Contains(bets, chip.Bet) || slices.Contains(bets, betsByName[chip.Bet].parent)
	}), nil
}

// removeChips returns the selected chips to the balance.
func (s Sitting) removeChips(shouldRemove func(games.Chip) bool) Sitting {
	kept := slices.DeleteFunc(slices.Clone(s.Chips), shouldRemove)
	return Sitting{Point: s.Point, Balance: s.Balance + s.Chips.Total() - kept.Total(), Chips: kept}
}

// Leave ends the session. It takes down every bet that may be taken down, and returns the final balance and the
// remaining chips, which are lost.
func (s Sitting) Leave() (balance int, forfeited []games.Settled) {
	s = s.removeChips(func(chip games.Chip) bool { return !s.isContractBet(chip.Bet) })
	for _, chip := range s.Chips {
		forfeited = append(forfeited, games.Settled{Chip: chip, Net: -chip.Stake, Reason: Forfeit})
	}
	return s.Balance, forfeited
}
