package longrun

import (
	"math"
	"math/rand/v2"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/lessons"
	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/total"
)

// FutureRounds is how many more rounds the Forward stage simulates for each student.
const FutureRounds = 1_000

const roundsPerPoint = 20

// A Future is one student's last bet, repeated in a simulation in which they cannot run out of tokens.
type Future struct {
	Stake    int
	Expected float64     // the expected net of all those rounds
	Path     []sim.Point // the running net
}

// Net is the net of all the simulated rounds.
func (f Future) Net() int { return f.Path[len(f.Path)-1].Bankroll }

// NewFuture repeats the last bet of a student who has played. Its seed is the student's own figures, so the board and
// the phone agree, a restart changes nothing, and two rooms with the same seed have the same futures.
func NewFuture(student lessons.Student, record lessons.Record) Future {
	odds, cases := record.LastOdds, record.LastOdds.Cases()
	source := rand.New(rand.NewPCG(
		uint64(student.Number)<<32+uint64(student.Rounds),
		uint64(student.Staked)<<32+uint64(student.Net),
	))
	future := Future{Stake: record.LastStake, Expected: total.Of(odds, FutureRounds).Mean(), Path: []sim.Point{{}}}
	net := 0
	for rounds := 1; rounds <= FutureRounds; rounds++ {
		net += lessons.NetOfCase(odds, source.IntN(cases))
		if rounds%roundsPerPoint == 0 {
			future.Path = append(future.Path, sim.Point{Bets: rounds, Bankroll: net})
		}
	}
	return future
}

// A ClassFuture is the futures of all the students who have played.
type ClassFuture struct {
	Students            int
	AheadNow, AheadThen int
	Totals              Lines // each student's net
	Averages            Lines // each student's net for each token staked
}

// Lines is a sample of simulated lines around their exact expectation.
type Lines struct {
	Lines    [][]stats.Point
	Expected float64 // at the end
	Extremes []Extremes
}

// Extremes are the lowest and the highest of some lines after some rounds.
type Extremes struct {
	Rounds    int
	Low, High float64
}

// NewClassFuture works out the Forward stage.
func NewClassFuture(class lessons.Snapshot) (c ClassFuture) {
	var futures []Future
	for i, student := range class.Students {
		if student.Rounds == 0 {
			continue
		}
		future := NewFuture(student, class.Records[i])
		futures = append(futures, future)
		c.AheadNow += games.OneIf(student.Net > 0)
		c.AheadThen += games.OneIf(student.Net+future.Net() > 0)
	}
	c.Students = len(futures)
	c.Totals = linesOf(futures, func(Future, int) float64 { return 1 })
	c.Averages = linesOf(futures, func(future Future, rounds int) float64 { return float64(rounds * future.Stake) })
	return c
}

// linesOf divides each future's net by a scale. It leaves out any point where the scale is 0.
func linesOf(futures []Future, scale func(_ Future, rounds int) float64) (all Lines) {
	for _, future := range futures {
		all.Expected += future.Expected / scale(future, FutureRounds) / float64(len(futures))
	}
	for _, rounds := range []int{roundsPerPoint, FutureRounds / 10, FutureRounds / 2, FutureRounds} {
		all.Extremes = append(all.Extremes, Extremes{Rounds: rounds, Low: math.Inf(1), High: math.Inf(-1)})
	}
	for _, future := range lessons.Sample(futures) {
		var line []stats.Point
		for _, p := range future.Path {
			if scale(future, p.Bets) == 0 {
				continue
			}
			y := float64(p.Bankroll) / scale(future, p.Bets)
			line = append(line, stats.Point{X: float64(p.Bets), Y: y})
			for i, known := range all.Extremes {
				if known.Rounds == p.Bets {
					all.Extremes[i] = Extremes{Rounds: known.Rounds, Low: min(known.Low, y), High: max(known.High, y)}
				}
			}
		}
		all.Lines = append(all.Lines, line)
	}
	return all
}
