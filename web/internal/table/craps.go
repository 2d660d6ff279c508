package table

import (
	"slices"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
)

var crapsTable = Game{Game: listed("craps"), Field: craps.Stakes().Field, sit: sitAtCraps, play: playCraps, abandon: forfeitCraps}

func sitAtCraps(s *State) error {
	s.Stake = craps.Stakes().Min
	return nil
}

func playCraps(s *State, typed string, source games.Source) (_ string, err error) {
	sitting := craps.Sitting{Game: craps.Game{Rules: craps.Rules(s.Rules), Point: s.Point}, Balance: s.Balance}
	if s.Open {
		sitting.Riding = s.Stake
	} else {
		if s.Stake, err = craps.Stakes().Parse(typed); err != nil {
			return "", err
		}
		s.Draws = nil
	}
	before := sitting.Balance + sitting.Riding
	sitting, roll, _, err := sitting.Play(s.Stake, source)
	if err != nil {
		return "", err
	}
	s.Balance, s.Point, s.Open = sitting.Balance, sitting.Game.Point, sitting.Open()
	s.Net = sitting.Balance + sitting.Riding - before
	s.Draws = append(slices.Clip(s.Draws), byte(roll[0]), byte(roll[1]))
	s.endIf(sitting.Over())
	if s.Open {
		return "", nil
	}
	return describeRolls(s.Draws), nil
}

func forfeitCraps(s *State) string {
	s.Open, s.Point, s.Net = false, 0, s.Stake*craps.Lose.Net()
	return describeRolls(s.Draws) + "|forfeit"
}

func describeRolls(dice []byte) string {
	var text []byte
	for roll := range slices.Chunk(dice, 2) {
		text = append(text, '|', '0'+roll[0], '+', '0'+roll[1])
	}
	return string(text[1:])
}
