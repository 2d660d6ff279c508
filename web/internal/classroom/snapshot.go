package classroom

import (
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/tables"
	"github.com/longrun-casino/casino/web/model"
)

// Student returns a browser's seat and its record, if it holds one.
func (r *Room) Student(browser table.Player) (_ model.Student, _ Record, seated bool) {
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
		Started: s.state.Drawn(), Finished: r.finished(s.Number, s.state), Reached: r.reached(s.state),
		TopDraw: s.tally.top, TopCount: s.tally.draws[s.tally.top],
	}
}

// Counts returns how often the ball has come to each pocket for a browser's seat, in a lesson about that.
func (r *Room) Counts(browser table.Player) (counts []tables.PocketCount) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if s := r.byBrowser[browser]; s != nil && r.secrets.Bias != "" {
		counts = make([]tables.PocketCount, len(r.Rules.Pockets))
		for i, pocket := range r.Rules.Pockets {
			counts[i] = tables.PocketCount{Pocket: pocket, Count: s.tally.draws[pocket]}
		}
	}
	return counts
}

// Peers returns the students who have played. Every phone asks at once, so they share one list.
func (r *Room) Peers() []model.Student {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.peers == nil {
		r.peers = slices.DeleteFunc(r.class().Students, func(s model.Student) bool { return s.Rounds == 0 })
	}
	return r.peers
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
		c.Reached += oneIf(s.Reached)
		c.Votes = model.Votes{Yes: c.Votes.Yes + oneIf(s.Vote == "yes"), No: c.Votes.No + oneIf(s.Vote == "no")}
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
	Records  []Record               // of each of the class's students
	Usual    BetTally               // the room's fixed slip or else the usual one, with no rounds
	Odds     []games.Odds           // of each fixed slip
	Tally    Tally                  // once results are on show
	Bias     string                 // from Reveal on
	Gamblers func() []model.Gambler // where there is a goal
}

// Snapshot copies the room at one instant, as far as the class may see it.
func (r *Room) Snapshot() Snapshot { return r.snapshot(model.Join) }

// WholeSnapshot holds nothing back, and is for the teacher alone.
func (r *Room) WholeSnapshot() Snapshot { return r.snapshot(model.Closed) }

func (r *Room) snapshot(atLeast model.Stage) Snapshot {
	r.mu.Lock()
	defer r.mu.Unlock()
	stage, usual := max(r.progress.Stage, atLeast), r.Rules.Usual
	if r.terms.Bet != nil {
		usual = r.terms.Bet
	}
	snapshot := Snapshot{Class: r.class(), Gamblers: r.gamblers, Usual: BetTally{Slip: usual, Odds: r.betOn(usual).odds}}
	for _, slip := range r.terms.Slips() {
		snapshot.Odds = append(snapshot.Odds, r.betOn(slip).odds)
	}
	if stage >= model.Reveal {
		snapshot.Bias = r.secrets.Bias
	}
	snapshot.Records = make([]Record, 0, len(snapshot.Students))
	for _, s := range r.seats {
		if !s.Removed {
			snapshot.Records = append(snapshot.Records, s.record)
		}
	}
	if stage.ShowsResults() {
		snapshot.Tally = r.tally()
	}
	return snapshot
}
