package classroom

import (
	"github.com/longrun-casino/casino/web/model"
)

// Student returns a browser's seat and its record, if it holds one.
func (r *Room) Student(browser model.Player) (_ model.Student, _ Record, seated bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if s := r.byBrowser[browser]; s != nil {
		return r.student(s), s.record, true
	}
	return model.Student{}, Record{}, false
}

func (r *Room) student(s *seat) model.Student {
	record := &s.record
	return model.Student{
		Seat:   s.Seat,
		Totals: model.Totals{Rounds: record.Rounds, Wins: record.Wins, Staked: record.Staked, Net: record.Net, Expected: record.Sum.Mean()},
		Step:   s.state.Step, Balance: s.state.Balance, Riding: s.state.Riding.Total(),
		Started: s.state.Drawn(), Finished: r.finished(s.state),
	}
}

// Class sums up the students, at a cost that depends on their seats and not on their rounds.
func (r *Room) Class() model.Class {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.class()
}

func (r *Room) class() model.Class {
	c := model.Class{Room: r.describe(), Version: r.version, Roster: make([]model.Student, len(r.seats))}
	c.Students = make([]model.Student, 0, len(r.seats))
	for i, seat := range r.seats {
		s := r.student(seat)
		if c.Roster[i], c.Rehearsing = s, c.Rehearsing || s.Simulated; s.Removed {
			continue
		}
		c.Students = append(c.Students, s)
		c.Rounds, c.Wins, c.Staked, c.Net = c.Rounds+s.Rounds, c.Wins+s.Wins, c.Staked+s.Staked, c.Net+s.Net
		c.Expected, c.Riding = c.Expected+s.Expected, c.Riding+s.Riding
		c.Simulated += oneIf(s.Simulated)
		c.Answered += oneIf(s.Prediction != "")
		c.Started += oneIf(s.Started)
		c.Finished += oneIf(s.Finished)
		c.OpenGames += oneIf(s.Riding > 0)
	}
	return c
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// A Snapshot is a class with all that a scene may need.
type Snapshot struct {
	model.Class
	Records []Record // of each of the class's students
	Usual   BetTally // the rule set's usual slip, with no rounds
	Tally   Tally    // once results are on show
}

// Snapshot copies the room at one instant.
func (r *Room) Snapshot() Snapshot {
	r.mu.Lock()
	defer r.mu.Unlock()
	snapshot := Snapshot{Class: r.class(), Usual: BetTally{Slip: r.Rules.Usual, Odds: r.betOn(r.Rules.Usual).odds}}
	snapshot.Records = make([]Record, 0, len(snapshot.Students))
	for _, s := range r.seats {
		if !s.Removed {
			snapshot.Records = append(snapshot.Records, s.record)
		}
	}
	if r.stage.ShowsResults() {
		snapshot.Tally = r.tally()
	}
	return snapshot
}
