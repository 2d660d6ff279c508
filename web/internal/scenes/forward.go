package scenes

import (
	"math"
	"math/rand/v2"

	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/games/total"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/model"
)

const (
	forwardRounds  = 1_000
	roundsPerPoint = 20
)

// Future repeats a student's last bet. It changes nothing, and gives the same
// answer to the board and to the phone, before and after a restart, and in any room with the same seed.
func Future(student model.Student, record classroom.Record) model.Future {
	if record.Rounds == 0 {
		return model.Future{}
	}
	odds := record.LastOdds
	source := rand.New(rand.NewPCG(uint64(student.Number)<<32+uint64(student.Rounds), uint64(student.Staked)<<32+uint64(student.Net)))
	future := model.Future{Stake: record.LastStake, Expected: total.Of(odds, forwardRounds).Mean(), Path: []sim.Point{{}}}
	cases, net := odds.Cases(), 0
	for rounds := 1; rounds <= forwardRounds; rounds++ {
		draw := source.IntN(cases)
		for _, outcome := range odds {
			if draw -= outcome.Count; draw < 0 {
				net += outcome.Net
				break
			}
		}
		if rounds%roundsPerPoint == 0 {
			future.Path = append(future.Path, sim.Point{Bets: rounds, Bankroll: net})
		}
	}
	return future
}

// Outlook carries on every student who has played.
func Outlook(class classroom.Snapshot) model.Outlook {
	outlook := model.Outlook{Rounds: forwardRounds}
	var futures []model.Future
	for i, student := range class.Students {
		if student.Rounds == 0 {
			continue
		}
		future := Future(student, class.Records[i])
		if futures = append(futures, future); student.Net > 0 {
			outlook.AheadNow++
		}
		if student.Net+future.Path[len(future.Path)-1].Bankroll > 0 {
			outlook.AheadThen++
		}
	}
	outlook.Students = len(futures)
	outlook.Totals = fan(futures, func(model.Future, int) float64 { return 1 })
	outlook.Averages = fan(futures, func(future model.Future, rounds int) float64 { return float64(rounds * future.Stake) })
	return outlook
}

// fan divides each future's net by a scale, leaving out the points where that is 0.
func fan(futures []model.Future, scale func(_ model.Future, rounds int) float64) (fan model.Fan) {
	for _, future := range futures {
		fan.Expected += future.Expected / scale(future, forwardRounds) / float64(len(futures))
	}
	for _, rounds := range []int{roundsPerPoint, forwardRounds / 10, forwardRounds / 2, forwardRounds} {
		fan.Spreads = append(fan.Spreads, model.Spread{Rounds: rounds, Low: math.Inf(1), High: math.Inf(-1)})
	}
	for _, future := range Sample(futures) {
		var line []stats.Point
		for _, p := range future.Path {
			if scale(future, p.Bets) == 0 {
				continue
			}
			y := float64(p.Bankroll) / scale(future, p.Bets)
			line = append(line, stats.Point{X: float64(p.Bets), Y: y})
			for i, spread := range fan.Spreads {
				if spread.Rounds == p.Bets {
					fan.Spreads[i].Low, fan.Spreads[i].High = min(spread.Low, y), max(spread.High, y)
				}
			}
		}
		fan.Lines = append(fan.Lines, line)
	}
	return fan
}
