package classroom

import (
	"cmp"
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/games/total"
)

// A bet is a slip that has been played in the room, with its odds worked out once.
type bet struct {
	slip     games.Slip
	odds     games.Odds
	sum      total.Sum // of one round
	least    *bet      // the slip in its lowest terms; nil once the room has met too many
	multiple int
}

// mostBets bounds a room's memory. Any further slip is in every total, but is not tallied by itself.
const mostBets = 20_000

// betOn needs the room's lock.
func (r *Room) betOn(slip games.Slip) *bet {
	name := slip.String()
	if known := r.bets[name]; known != nil {
		return known
	}
	odds, _ := r.Rules.Odds(slip) // it was played, so the rules take it
	b := &bet{slip: slip, odds: odds, sum: total.Of(odds, 1)}
	if len(r.bets) < mostBets {
		r.bets[name] = b
		least, multiple := r.Rules.Reduce(slip)
		b.least, b.multiple = r.betOn(least), multiple
	}
	return b
}

// An ownTally counts one student's nets and draws.
type ownTally struct {
	nets  map[netOn]counted
	draws map[string]int
	top   string // the draw that has come most often
}

type netOn struct {
	least *bet
	net   int
}

type counted struct{ rounds, multiples int }

// count adds a round to its seat. It needs the room's lock.
func (r *Room) count(s *seat, round table.Round) {
	bet := r.betOn(round.Slip)
	s.record.add(round, bet)
	r.peers = nil
	if s.tally.nets == nil {
		s.tally = ownTally{nets: map[netOn]counted{}, draws: map[string]int{}}
	}
	if bet.least != nil {
		key := netOn{bet.least, round.Net / bet.multiple}
		s.tally.nets[key] = counted{s.tally.nets[key].rounds + 1, s.tally.nets[key].multiples + bet.multiple}
	}
	for _, draw := range round.Outcome {
		if s.tally.draws[draw]++; s.tally.draws[draw] > s.tally.draws[s.tally.top] {
			s.tally.top = draw
		}
	}
}

// A Tally counts a class's nets and draws.
type Tally struct {
	Bets  []BetTally     // the most played first
	Draws map[string]int // by ball, reel face or roll
}

// A BetTally is the rounds on one slip in its lowest terms, or on multiples of it.
type BetTally struct {
	Slip      games.Slip
	Odds      games.Odds
	Rounds    int
	Multiples int         // summed over the rounds
	Nets      map[int]int // rounds, by the net of one multiple
}

// tally adds up the students who are not removed. It needs the room's lock.
func (r *Room) tally() Tally {
	tally, places := Tally{Draws: map[string]int{}}, map[*bet]int{}
	for _, s := range r.seats {
		if s.Removed {
			continue
		}
		for key, count := range s.tally.nets {
			if _, met := places[key.least]; !met {
				places[key.least] = len(tally.Bets)
				tally.Bets = append(tally.Bets, BetTally{Slip: key.least.slip, Odds: key.least.odds, Nets: map[int]int{}})
			}
			bet := &tally.Bets[places[key.least]]
			bet.Rounds, bet.Multiples = bet.Rounds+count.rounds, bet.Multiples+count.multiples
			bet.Nets[key.net] += count.rounds
		}
		for draw, count := range s.tally.draws {
			tally.Draws[draw] += count
		}
	}
	slices.SortFunc(tally.Bets, func(a, b BetTally) int {
		return cmp.Or(b.Rounds-a.Rounds, slices.CompareFunc(a.Slip, b.Slip, func(a, b games.Chip) int {
			return cmp.Or(cmp.Compare(a.Bet, b.Bet), a.Stake-b.Stake)
		}))
	})
	return tally
}
