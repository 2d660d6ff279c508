package table

import (
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/format"
)

// RoomLimits are what a room adds to a table's own limits. The zero value adds nothing.
type RoomLimits struct {
	MaxStake    int // for one round
	OutsideOnly bool
}

// CheckRoomLimits refuses a slip that a room does not allow.
func (r *Rules) CheckRoomLimits(room RoomLimits, slip games.Slip) error {
	for _, chip := range slip {
		if room.OutsideOnly && !slices.Contains(r.OutsideBets, chip.Bet) {
			return games.Refuse("bet",
				"This room allows only the outside bets: red or black, odd or even, low or high, a dozen or a column.")
		}
	}
	if room.MaxStake > 0 && slip.Total() > room.MaxStake {
		return games.Refuse("bet", "The largest stake for a round in this room is %s, and your bets come to %s.",
			format.Whole(room.MaxStake), format.Whole(slip.Total()))
	}
	return nil
}
