// Package wheels has the rules of casino roulette, on the American and the
// European wheel. Any number of bets ride on one spin, and there is no fee.
package wheels

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize/english"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/internal/slips"
)

// DoubleZero is the American wheel's pocket 00. Every other pocket is its own number.
const DoubleZero = 37

// Why a chip was settled.
const (
	Covered games.Reason = "covered" // the ball is on one of the bet's pockets
	Missed  games.Reason = "missed"
)

// A Wheel is a wheel and its cloth. Get one from [American] or [European].
type Wheel struct {
	name    string
	pockets []int // clockwise from 0
	names   []string
	bets    map[string]bet
}

type bet struct {
	covers uint64 // a bit for each pocket
	pays   int    // to 1
}

var (
	american = newWheel("american", 0, 28, 9, 26, 30, 11, 7, 20, 32, 17, 5, 22, 34, 15, 3, 24, 36, 13, 1,
		DoubleZero, 27, 10, 25, 29, 12, 8, 19, 31, 18, 6, 21, 33, 16, 4, 23, 35, 14, 2)
	european = newWheel("european", 0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10,
		5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26)
)

// American returns the wheel of 38 pockets, with 0 and 00.
func American() *Wheel { return american }

// European returns the wheel of 37 pockets.
func European() *Wheel { return european }

// Name is the wheel's name in flags and forms.
func (w *Wheel) Name() string { return w.name }

// Pockets lists the pockets clockwise from 0.
func (w *Wheel) Pockets() []int { return slices.Clone(w.pockets) }

// Label is what is painted on a pocket.
func Label(pocket int) string {
	if pocket == DoubleZero {
		return "00"
	}
	return strconv.Itoa(pocket)
}

// Colour is "red", "black" or "green".
func Colour(pocket int) string {
	switch {
	case pocket == 0 || pocket == DoubleZero:
		return "green"
	case slices.Contains([]int{1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36}, pocket):
		return "red"
	}
	return "black"
}

// Bets lists every bet on the cloth.
func (w *Wheel) Bets() []games.Bet {
	bets := make([]games.Bet, len(w.names))
	for i, name := range w.names {
		odds, _ := w.Odds(games.Slip{{Bet: name, Stake: 1}})
		bets[i] = games.Bet{Name: name, Unit: 1, Odds: odds}
	}
	return bets
}

// Covers lists the pockets that a bet wins on, with the zeros first.
func (w *Wheel) Covers(bet string) []int {
	return slices.DeleteFunc(clothOrder(), func(pocket int) bool { return w.bets[bet].covers>>pocket&1 == 0 })
}

func clothOrder() []int {
	return append([]int{0, DoubleZero}, numbers(func(int) bool { return true })...)
}

// Play spins the wheel once for a slip that a balance must cover. The new
// balance is the old one plus the turn's net. Its errors are [*games.Refusal] values.
func (w *Wheel) Play(balance int, slip games.Slip, source games.Source) (games.Turn, error) {
	bets, err := w.check(slip)
	if err = cmp.Or(err, slips.Afford(slip, balance)); err != nil {
		return games.Turn{}, err
	}
	ball := source.IntN(len(w.pockets))
	turn := games.Turn{Draw: []int{ball}, Settled: make([]games.Settled, len(slip))}
	for i, chip := range slip {
		turn.Settled[i] = bets[i].settle(chip, ball)
	}
	return turn, nil
}

func (b bet) settle(chip games.Chip, ball int) games.Settled {
	if b.covers>>ball&1 == 1 {
		return games.Settled{Chip: chip, Net: chip.Stake * b.pays, Reason: Covered}
	}
	return games.Settled{Chip: chip, Net: -chip.Stake, Reason: Missed}
}

// check returns the bet under each chip.
func (w *Wheel) check(slip games.Slip) ([]bet, error) {
	if len(slip) == 0 {
		return nil, slips.Empty("red")
	}
	bets := make([]bet, len(slip))
	for i, chip := range slip {
		var known bool
		if bets[i], known = w.bets[chip.Bet]; !known {
			return nil, slips.Unknown(chip.Bet, w.names)
		}
		if chip.Stake < 1 || chip.Stake > slips.MaxStake {
			return nil, slips.Stakes(chip.Bet).Check(chip.Stake)
		}
	}
	return bets, nil
}

// Odds counts what each ball does to a whole slip.
func (w *Wheel) Odds(slip games.Slip) (games.Odds, error) {
	bets, err := w.check(slip)
	if err != nil {
		return nil, err
	}
	balls := map[int][]string{}
	for _, ball := range clothOrder() {
		if ball >= len(w.pockets) {
			continue
		}
		net := 0
		for i, chip := range slip {
			net += bets[i].settle(chip, ball).Net
		}
		balls[net] = append(balls[net], Label(ball))
	}
	var outcomes []games.Outcome
	for net, labels := range balls {
		label := "Ball on " + english.WordSeries(labels, "or")
		if net == -slip.Total() && len(labels) > 2 {
			label = "Any other ball"
		} else if len(labels) > 6 {
			label = fmt.Sprintf("Ball on any of %d pockets", len(labels))
		}
		outcomes = append(outcomes, games.Outcome{Label: label, Net: net, Count: len(labels)})
	}
	return games.NewOdds(outcomes...), nil
}
