package classroom

import (
	"encoding/binary"
	"hash/crc32"
	"math/rand/v2"
	"sync"

	"github.com/longrun-casino/casino/games/sim"
	"github.com/longrun-casino/casino/web/internal/luck"
)

// forwardBets is how many times the forward stage repeats each student's last bet.
const forwardBets = 1_000

// A Future is one student's play carried on in a simulation, on credit.
type Future struct {
	Stake    int
	Expected float64     // the expected net of the simulated bets
	Path     []sim.Point // their running net, every few bets
}

// forwardCache keeps each student's future for as long as their last bet stands.
type forwardCache struct {
	mu      sync.Mutex
	futures map[futureKey]Future
}

type futureKey struct{ seat, step int }

// Future simulates a student's next bets. It changes nothing, and gives the
// same answer to the board and to the phone, before and after a restart.
func (r *Room) Future(student Student) Future {
	cache, key := &r.forward, futureKey{student.Seat, student.State.Step}
	cache.mu.Lock()
	defer cache.mu.Unlock()
	future, known := cache.futures[key]
	if !known {
		if cache.futures == nil || len(cache.futures) >= 2*MaxSeats {
			cache.futures = map[futureKey]Future{}
		}
		future = r.simulate(student)
		cache.futures[key] = future
	}
	return future
}

func (t Terms) simulate(student Student) Future {
	const betsPerPoint = 20
	odds, stake := t.bets[student.State.Number], student.State.Stake
	source := rand.New(rand.NewPCG(
		binary.LittleEndian.Uint64(student.Player[:]),
		uint64(crc32.ChecksumIEEE([]byte(t.Code)))<<32|uint64(student.State.Step)))
	future := Future{Stake: stake, Expected: forwardBets * luck.Expected(odds, stake), Path: []sim.Point{{}}}
	cases, net := odds.Cases(), 0
	for bets := 1; bets <= forwardBets; bets++ {
		draw := source.IntN(cases)
		for _, outcome := range odds {
			if draw -= outcome.Count; draw < 0 {
				net += stake * outcome.Net
				break
			}
		}
		if bets%betsPerPoint == 0 {
			future.Path = append(future.Path, sim.Point{Bets: bets, Bankroll: net})
		}
	}
	return future
}
