package table

import (
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/roulette"
)

var rouletteTable = Game{Game: listed("roulette"), Field: roulette.Numbers().Field, sit: sitAtRoulette, play: playRoulette}

func sitAtRoulette(s *State) error {
	if s.Began == 1 {
		s.Number = catalog.DefaultNumber
	}
	s.Stake = 1
	return nil
}

func playRoulette(s *State, typed string, source games.Source) (string, error) {
	number, err := roulette.Numbers().Parse(typed)
	if err != nil {
		return "", err
	}
	sitting, spin, err := roulette.Sitting{Balance: s.Balance}.Play(number, source)
	if err != nil {
		return "", err
	}
	s.Balance, s.Number, s.Net, s.Draws = sitting.Balance, number, spin.Net(), []byte{byte(spin.Ball)}
	s.endIf(sitting.Over())
	return strconv.Itoa(spin.Ball), nil
}
