package scenes

import (
	"math/rand/v2"
	"slices"

	"github.com/longrun-casino/casino/games"
)

// A betting is one bet that a student repeats until their rounds are over or they cannot cover it.
type betting struct {
	odds                  games.Odds
	stake, tokens, rounds int
}

// A simulated says how a large number of simulated students ended.
type simulated struct {
	nets       []int   // sorted
	ranOut     float64 // the share who stopped early
	meanRounds float64
}

// isCutShort is true if enough students run out of tokens to change a lesson's figures. Otherwise the exact
// distribution of all the rounds is the better guide.
func (s simulated) isCutShort() bool { return s.ranOut >= 0.01 }

// simulate plays many students through, with a fixed seed. The result is empty if nobody can run out.
func (b betting) simulate() (s simulated) {
	const mostStudents, fewestStudents, roundsInAll = 20_000, 200, 2_000_000
	if b.tokens >= b.rounds*b.stake {
		return s
	}
	source, cases := rand.New(rand.NewPCG(1, 1)), b.odds.Cases()
	drawNet := func() int {
		drawn, at := source.IntN(cases), 0
		for ; drawn >= b.odds[at].Count; at++ {
			drawn -= b.odds[at].Count
		}
		return b.odds[at].Net
	}
	students := max(min(mostStudents, roundsInAll/b.rounds), fewestStudents)
	for range students {
		net, played := 0, 0
		for ; played < b.rounds && b.tokens+net >= b.stake; played++ {
			net += drawNet()
		}
		if played < b.rounds {
			s.ranOut += 1 / float64(students)
		}
		s.meanRounds += float64(played) / float64(students)
		s.nets = append(s.nets, net)
	}
	slices.Sort(s.nets)
	return s
}

// classNotLosing is the share of classes, drawn from these students, that end ahead or level.
func (s simulated) classNotLosing(students int) float64 {
	const classes = 20_000
	source, notLosing := rand.New(rand.NewPCG(2, 2)), 0
	for range classes {
		net := 0
		for range students {
			net += s.nets[source.IntN(len(s.nets))]
		}
		if net >= 0 {
			notLosing++
		}
	}
	return games.Uncertain(float64(notLosing) / classes)
}
