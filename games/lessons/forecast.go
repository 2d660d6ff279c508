package lessons

import (
	"math/rand/v2"
	"slices"

	"github.com/longrun-casino/casino/games"
)

// ForecastClass is the size of the class that a lesson's forecast is made for.
const ForecastClass = 25

// A Simulation is how a large number of simulated students ended, each repeating one bet until their rounds were over
// or they could not cover it.
type Simulation struct {
	Nets       []int   // sorted
	RanOut     float64 // the share who stopped early
	MeanRounds float64
}

// IsCutShort is true if enough students run out of tokens to change a lesson's figures. Otherwise the exact
// distribution of all the rounds is the better guide.
func (s Simulation) IsCutShort() bool { return s.RanOut >= 0.01 }

// Simulate plays a slip with the room's tokens and a fixed seed. The result is empty if nobody can run out.
func (b *Base) Simulate(slip games.Slip, rounds int) (s Simulation) {
	const mostStudents, fewestStudents, roundsInAll = 20_000, 200, 2_000_000
	odds, stake := b.OddsOf(slip), slip.Total()
	if b.Amount >= rounds*stake {
		return s
	}
	source, cases := rand.New(rand.NewPCG(1, 1)), odds.Cases()
	students := max(min(mostStudents, roundsInAll/rounds), fewestStudents)
	for range students {
		net, played := 0, 0
		for ; played < rounds && b.Amount+net >= stake; played++ {
			net += NetOfCase(odds, source.IntN(cases))
		}
		if played < rounds {
			s.RanOut += 1 / float64(students)
		}
		s.MeanRounds += float64(played) / float64(students)
		s.Nets = append(s.Nets, net)
	}
	slices.Sort(s.Nets)
	return s
}

// NetOfCase returns the net of one of a bet's equally likely cases, which are numbered from 0.
func NetOfCase(odds games.Odds, number int) int {
	at := 0
	for number >= odds[at].Count {
		number -= odds[at].Count
		at++
	}
	return odds[at].Net
}
