package classroom

import (
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/table"
)

// ReadWager finds a seat's wager in a posted form, which needs no bet where the room has fixed it.
func (r *Room) ReadWager(seat int, state table.State, in table.BetInput) (table.Wager, error) {
	fixed := r.terms.SlipOf(seat)
	if fixed == nil {
		return r.Rules.Read(state, in)
	}
	times, err := in.Rounds()
	if err != nil || state.Open() {
		return table.Wager{Slip: state.Slip, Times: times}, err
	}
	other := games.Normalize(in.Bet+in.Number) != ""
	if r.terms.Goal > 0 {
		stake, err := games.Range{Field: "stake", Name: "stake", Min: 1, Max: r.mostStake(state)}.Parse(in.TypedStake())
		if err != nil {
			return table.Wager{}, games.Refuse("stake", "%v %s", err, r.stakeRule())
		}
		if fixed = (games.Slip{{Bet: fixed[0].Bet, Stake: stake}}); games.Normalize(in.Bet) == fixed[0].Bet {
			other = false
		}
	} else if games.Normalize(in.TypedStake()) != "" && len(r.Rules.Bets) == 1 {
		other = true
	}
	if other {
		if asked, err := r.Rules.Read(state, in); err != nil || !slices.Equal(asked.Slip, fixed) {
			return table.Wager{}, games.Refuse("bet", "Your bet in this room is fixed: it is %s.", fixed)
		}
	}
	return table.Wager{Slip: fixed, Times: times}, nil
}

// mostStake is the most that a student may stake next, on the way to a goal.
func (r *Room) mostStake(state table.State) int {
	most := min(state.Balance, r.terms.Goal-state.Balance)
	if r.terms.MaxStake > 0 {
		return min(most, r.terms.MaxStake)
	}
	return most
}

func (r *Room) stakeRule() string {
	if r.terms.MaxStake > 0 {
		return "It may not pass your balance, what the goal still needs, or the room’s largest stake."
	}
	return "It may not pass your balance, or what the goal still needs."
}

// checkSlip applies the room's limits to each new round.
func (r *Room) checkSlip(state table.State, slip games.Slip) error {
	if state.Open() {
		return nil
	}
	limits := table.RoomLimits{MaxStake: r.terms.MaxStake, OutsideOnly: r.terms.OutsideOnly}
	if err := r.Rules.CheckRoomLimits(limits, slip); err != nil {
		return err
	}
	if needed := r.terms.Goal - state.Balance; r.terms.Goal > 0 && slip.Total() > needed {
		return games.Refuse("stake", "The goal needs only %s more.", comma(needed))
	}
	return nil
}
