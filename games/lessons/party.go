package lessons

import (
	"slices"

	"github.com/longrun-casino/casino/games"
)

// MaxFriends is the most players at a table for friends, which is also the number of colours.
const MaxFriends = 12

// A FriendState is what a table for friends keeps for a seat. Its JSON names are a stored format.
type FriendState struct {
	Colour  int  `json:"colour,omitempty"` // from 0
	IsHost  bool `json:"host,omitempty"`
	HasLeft bool `json:"left,omitempty"`   // the player removed themselves, and so may come back
	Shoots  int  `json:"shoots,omitempty"` // the round in which they last took the dice
}

// MustBeReady reports whether a table for friends waits for a player.
func (s Student) MustBeReady() bool { return !s.Removed && s.Balance+s.Riding > 0 }

// IsReady reports whether a player has said that the next round may be drawn.
func (c Class) IsReady(s Student) bool { return s.Shared.Ready == c.NextRound() }

// NotReady lists the players whom the table is waiting for.
func (c Class) NotReady() []Student {
	return slices.DeleteFunc(slices.Clone(c.Roster), func(s Student) bool { return !s.MustBeReady() || c.IsReady(s) })
}

// Shooter returns who rolls next at craps, and whether the dice have just passed to them. They pass to the next seat
// with tokens after a seven-out, or when the shooter runs out or leaves. The seat is -1 if nobody can roll.
func (c Class) Shooter() (seat int, isNew bool) {
	at := 0
	for i, s := range c.Roster {
		if s.Friend.Shoots > c.Roster[at].Friend.Shoots {
			at = i
		}
	}
	since := c.Roster[at].Friend.Shoots
	theirRolls := c.Shared.Rounds[max(since-1, 0):]
	isOut := slices.ContainsFunc(theirRolls, func(r SharedRound) bool { return r.Turn.IsSevenOut() })
	for step := range c.Roster {
		if s := c.Roster[(at+games.OneIf(isOut)+step)%len(c.Roster)]; s.MustBeReady() {
			return s.Number, isOut || step > 0 || since == 0
		}
	}
	return -1, false
}

// Standings lists everybody who is at the table or has played at it, with the largest gain first, and gives the house's
// gain. All of them add up to 0. Buying in again changes nobody's.
func (c Class) Standings() (players []Student, house int) {
	for _, s := range c.Roster {
		if !s.Removed || s.Started {
			players, house = append(players, s), house-s.Net
		}
	}
	slices.SortStableFunc(players, func(a, b Student) int { return b.Net - a.Net })
	return players, house
}
