package lessons

import (
	"cmp"

	"github.com/longrun-casino/casino/games"
)

// Settings are the settings that every lesson has. Their JSON names are a stored format.
type Settings struct {
	Amount int `json:"amount"` // the tokens that each student starts with
	Cap    int `json:"cap"`    // the most rounds for each student, or 0 for no cap
	// FixedBets is empty if students choose their own bets. Otherwise the seats take these slips in turn.
	FixedBets   []games.Slip `json:"bets"`
	MaxStake    int          `json:"max_stake"`    // for one round, or 0 for no limit
	OutsideOnly bool         `json:"outside_only"` // students may place only roulette's outside bets, such as red
	Seed        *int         `json:"seed"`         // nil for unpredictable draws. Students must not see it

	Label     string `json:"label"` // the teacher's name for the room, such as "Period 3"
	AsksNames bool   `json:"names"` // students type their real names when they join
}

// Group returns the index of a seat's slip in FixedBets, or 0 if students choose their own bets.
func (s Settings) Group(seat int) int { return seat % max(len(s.FixedBets), 1) }

// FixedBet returns the slip that a seat must play, or nil if students choose their own bets.
func (s Settings) FixedBet(seat int) games.Slip {
	if len(s.FixedBets) == 0 {
		return nil
	}
	return s.FixedBets[s.Group(seat)]
}

// ParseLabel reads a room's label, which may be empty.
func ParseLabel(typed string) (string, error) {
	return games.Label{Field: "label", Name: "label", Longest: 40}.Parse(typed)
}

// A JoinInput is what somebody typed in order to take a seat.
type JoinInput struct {
	RealName string `form:"real-name"` // for the teacher
	Name     string `form:"name"`      // for everybody, at a table where players choose their own
}

// ParseRealName reads what a student typed on joining. A room that does not ask for names keeps none.
func (r Room) ParseRealName(typed string) (string, error) {
	if !r.WantsNames() {
		return "", nil
	}
	name, err := games.Label{Field: "real-name", Name: "name", Longest: 60}.Parse(typed)
	if err == nil && name == "" {
		return "", games.Refuse("real-name", "Type your name or your student ID. Only your teacher will see it.")
	}
	return name, err
}

// WantsNames reports whether students type their real names when they join.
func (r Room) WantsNames() bool { return r.AsksNames || r.ClassID != 0 }

// PlannedRounds stands in for each student's rounds when figures are worked out. It is the cap, if the room has one.
func (s Settings) PlannedRounds() int { return cmp.Or(s.Cap, 100) }
