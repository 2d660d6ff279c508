package table

import (
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/roulette"
)

// ClassicRoulette is the assignment's wheel: one token on one of 65 numbers.
type ClassicRoulette struct{ plain }

const straight = "straight-"

func onNumber(number int) games.Chip {
	return games.Chip{Bet: straight + strconv.Itoa(number), Stake: 1}
}

func (ClassicRoulette) fee() int { return roulette.Fee }

func (ClassicRoulette) pockets(string) (labels []string) {
	for pocket := range roulette.Pockets {
		labels = append(labels, strconv.Itoa(pocket))
	}
	return labels
}

func (ClassicRoulette) read(_ *Rules, _ State, in BetInput) (Wager, error) {
	number, err := roulette.Numbers().Parse(in.Number)
	return Wager{Slip: games.Slip{onNumber(number)}}, err
}

func (ClassicRoulette) throw(s *State, wager Wager, source games.Source) ([]string, error) {
	number, err := roulette.Numbers().Parse(strings.TrimPrefix(wager.Slip[0].Bet, straight))
	if err != nil {
		return nil, err
	}
	sitting, spin, err := roulette.Sitting{Balance: s.Balance}.Play(number, source)
	if err != nil {
		return nil, err
	}
	s.Balance, s.Slip, s.Turn = sitting.Balance, wager.Slip, classicTurn(spin)
	if sitting.Over() {
		s.Phase = OutOfTokens
	}
	return []string{strconv.Itoa(spin.Ball)}, nil
}

func classicTurn(spin roulette.Spin) Turn {
	var reason games.Reason
	switch spin.Row() {
	case roulette.Exact:
		reason = OnNumber
	case roulette.Zero:
		reason = OnZero
	case roulette.OneAbove, roulette.TwoAbove, roulette.NearAbove:
		reason = [...]games.Reason{OneAbove, TwoAbove, ThreeAbove, FourAbove}[spin.Number-spin.Ball-1]
	case roulette.Kept:
		reason = SameParity
	case roulette.Miss:
		if reason = OtherParity; (spin.Number < roulette.HighHalf) != (spin.Ball < roulette.HighHalf) {
			reason = OtherHalf
		}
	}
	return turnOf([]int{spin.Ball}, onNumber(spin.Number), spin.Net(), reason)
}
