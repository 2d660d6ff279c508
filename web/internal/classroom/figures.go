package classroom

import (
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
)

// Figures is a room at one instant.
type Figures struct {
	Terms
	Tally
	Stage    Stage
	Version  int64
	Students []Student // in order of seat
	Removed  []Student // in none of the figures
}

// Figures copies the room, at a cost that depends on its seats and not on its rounds.
func (r *Room) Figures() Figures {
	r.mu.Lock()
	defer r.mu.Unlock()
	f := Figures{Terms: r.Terms, Tally: r.tally.clone(), Stage: r.stage, Version: r.version}
	f.Students = make([]Student, 0, len(r.seats))
	for _, s := range r.seats {
		if s.Removed {
			f.Removed = append(f.Removed, s.Student)
		} else {
			f.Students = append(f.Students, s.Student)
		}
	}
	return f
}

// Count returns how many students pass a test.
func (f Figures) Count(test func(Student) bool) int {
	count := 0
	for _, student := range f.Students {
		if test(student) {
			count++
		}
	}
	return count
}

// Expectation returns the odds of a token picked at random from all that the
// class staked, so that its expected net times the tokens staked is the sum
// over the bets really placed. Before any bet, it is the usual one.
func (f Figures) Expectation() games.Odds {
	if f.Bets == 0 {
		return f.bets[min(catalog.DefaultNumber, len(f.bets)-1)]
	}
	return f.mix(f.stakedOn)
}

// Frequencies returns the odds of a bet picked at random from all that the
// class placed, and how often each net for one token really came.
func (f Figures) Frequencies() (exact games.Odds, seen map[int]int) {
	return f.mix(f.betsOn), f.seen
}

// mix weighs each number's odds. Every number has the same count of cases.
func (f Figures) mix(weights map[int]int) games.Odds {
	var mixed games.Odds
	for number, odds := range f.bets {
		for _, outcome := range odds {
			outcome.Count *= weights[number]
			same := slices.IndexFunc(mixed, func(o games.Outcome) bool { return o.Net == outcome.Net })
			if same < 0 {
				mixed = append(mixed, outcome)
				continue
			}
			mixed[same].Count += outcome.Count
		}
	}
	return games.NewOdds(mixed...)
}
