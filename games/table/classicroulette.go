package table

import (
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/roulette"
)

// ClassicRoulette plays the assignment's wheel: one token on one of 65 numbers.
type ClassicRoulette struct{}

// Kind implements [Adapter].
func (ClassicRoulette) Kind() catalog.Kind { return catalog.ClassicRoulette }

// straightPrefix starts the name of a bet on one number, as in "straight-17".
const straightPrefix = "straight-"

func chipOnNumber(number int) games.Chip {
	return games.Chip{Bet: straightPrefix + strconv.Itoa(number), Stake: 1}
}

func (ClassicRoulette) readWager(_ *Rules, _ State, in BetInput) (Wager, error) {
	number, err := roulette.Numbers().Parse(in.Number)
	return Wager{Slip: games.Slip{chipOnNumber(number)}}, err
}

func (ClassicRoulette) playTurn(_ *Rules, s *State, wager Wager, source games.Source) ([]string, error) {
	number, err := roulette.Numbers().Parse(strings.TrimPrefix(wager.Slip[0].Bet, straightPrefix))
	if err != nil {
		return nil, err
	}
	sitting, spin, err := roulette.Sitting{Balance: s.Balance}.Play(number, source)
	if err != nil {
		return nil, err
	}
	s.Balance = sitting.Balance
	s.Slip = wager.Slip
	s.Turn = classicTurn(spin)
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
		byDistance := [...]games.Reason{1: OneAbove, 2: TwoAbove, 3: ThreeAbove, 4: FourAbove}
		reason = byDistance[spin.Number-spin.Ball]
	case roulette.Kept:
		reason = SameParity
	case roulette.Miss:
		reason = OtherParity
		if (spin.Number < roulette.HighHalf) != (spin.Ball < roulette.HighHalf) {
			reason = OtherHalf
		}
	}
	return oneChipTurn([]int{spin.Ball}, chipOnNumber(spin.Number), spin.Net(), reason)
}
