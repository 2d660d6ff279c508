package table

import (
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/slots"
)

var slotsTable = Game{Game: listed("slots"), Field: slots.Stakes().Field, sit: sitAtSlots, play: playSlots}

func sitAtSlots(s *State) error {
	machine, err := slots.Find(s.Rules)
	if err != nil {
		return err
	}
	s.Bank, s.Stake = machine.Sit(s.Balance).Bank, slots.Stakes().Min
	return nil
}

func playSlots(s *State, typed string, source games.Source) (string, error) {
	machine, err := slots.Find(s.Rules)
	if err != nil {
		return "", err
	}
	stake, err := slots.Stakes().Parse(typed)
	if err != nil {
		return "", err
	}
	sitting, spin, err := slots.Sitting{Machine: machine, Balance: s.Balance, Bank: s.Bank}.Play(stake, source)
	if err != nil {
		return "", err
	}
	s.Balance, s.Bank, s.Stake, s.Net = sitting.Balance, sitting.Bank, stake, spin.Net()
	s.Draws = []byte{byte(spin.Stops[0]), byte(spin.Stops[1]), byte(spin.Stops[2])}
	s.endIf(sitting.Over())
	return strings.Join(machine.Faces(spin.Stops), "|"), nil
}
