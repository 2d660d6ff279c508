// Package wheels has the rules of casino roulette, on the American and the
// European wheel. Any number of bets ride on one spin, and there is no fee.
package wheels

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize/english"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/internal/slips"
)

// DoubleZero is the American wheel's pocket 00. Every other pocket is its own number.
const DoubleZero = 37

// The reasons why a chip was settled.
const (
	Covered games.Reason = "covered" // the ball is on one of the bet's pockets
	Missed  games.Reason = "missed"
)

// A Wheel is a roulette wheel together with the bets that its table offers. Get one from [American] or [European].
type Wheel struct {
	name    string
	pockets []int // clockwise from 0
	names   []string
	bets    map[string]bet
}

type bet struct {
	covers uint64 // bit n is set if the bet wins on pocket n
	pays   int    // the tokens won for each token staked
}

func (b bet) winsOn(pocket int) bool { return b.covers>>pocket&1 == 1 }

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

// Label returns a pocket's number as it is shown, which is "00" for [DoubleZero].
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

// Bets lists every bet that the table offers, with its odds for one token.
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
	return slices.DeleteFunc(pocketsInTableOrder(), func(pocket int) bool { return !w.bets[bet].winsOn(pocket) })
}

// pocketsInTableOrder lists 0, 00, and then 1 to 36.
func pocketsInTableOrder() []int {
	return append([]int{0, DoubleZero}, numbersWhere(func(int) bool { return true })...)
}

// Play spins the wheel once, if the balance covers the slip. The caller adds the turn's net to the balance. Errors are
// [*games.Refusal] values.
func (w *Wheel) Play(balance int, slip games.Slip, source games.Source) (games.Turn, error) {
	bets, err := w.lookUpBets(slip)
	if err != nil {
		return games.Turn{}, err
	}
	if err := slips.Afford(slip, balance); err != nil {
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
	if b.winsOn(ball) {
		return games.Settled{Chip: chip, Net: chip.Stake * b.pays, Reason: Covered}
	}
	return games.Settled{Chip: chip, Net: -chip.Stake, Reason: Missed}
}

// lookUpBets returns the bet that each chip is on. It refuses an empty slip, an unknown bet and a stake out of range.
func (w *Wheel) lookUpBets(slip games.Slip) ([]bet, error) {
	if len(slip) == 0 {
		return nil, slips.Empty("red")
	}
	bets := make([]bet, len(slip))
	for i, chip := range slip {
		b, known := w.bets[chip.Bet]
		if !known {
			return nil, slips.Unknown(chip.Bet, w.names)
		}
		bets[i] = b
		if chip.Stake < 1 || chip.Stake > slips.MaxStake {
			return nil, slips.Stakes(BetName(chip.Bet)).Check(chip.Stake)
		}
	}
	return bets, nil
}

// Odds returns the exact odds of a whole slip, by settling it against every pocket.
func (w *Wheel) Odds(slip games.Slip) (games.Odds, error) {
	bets, err := w.lookUpBets(slip)
	if err != nil {
		return nil, err
	}
	balls := map[int][]string{}
	for _, ball := range pocketsInTableOrder() {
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
