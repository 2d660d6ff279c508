package table

import (
	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/slots"
)

// Slots is a three-reel machine. Its memory is the machine's bank.
type Slots struct{ plain }

// onLine is a stake on the slot machine's pay line, or on the pass line at craps.
func onLine(stake int) games.Slip { return games.Slip{{Bet: "line", Stake: stake}} }

// machineOf relies on the floor, which lists no rules that the catalog lacks.
func machineOf(s *State) *slots.Machine {
	machine, _ := slots.Find(s.Rules)
	return machine
}

func (Slots) open(s *State) {
	s.Memory, s.Slip = machineOf(s).Sit(s.Balance).Bank, onLine(slots.Stakes().Min)
}

func (Slots) read(_ *Rules, _ State, in BetInput) (Wager, error) {
	stake, err := slots.Stakes().Parse(in.TypedStake())
	return Wager{Slip: onLine(stake)}, err
}

func (Slots) throw(s *State, wager Wager, source games.Source) ([]string, error) {
	machine := machineOf(s)
	sitting, spin, err := slots.Sitting{Machine: machine, Balance: s.Balance, Bank: s.Memory}.Play(wager.Slip.Total(), source)
	if err != nil {
		return nil, err
	}
	s.Balance, s.Memory, s.Slip, s.Turn = sitting.Balance, sitting.Bank, wager.Slip, slotsTurn(machine, spin)
	s.Phase = slotsPhase(sitting)
	return machine.Faces(spin.Stops), nil
}

func slotsPhase(sitting slots.Sitting) Phase {
	switch {
	case sitting.BankBroken():
		return BrokeBank
	case sitting.Over():
		return OutOfTokens
	}
	return Seated
}

func slotsTurn(machine *slots.Machine, spin slots.Spin) Turn {
	reason := NoLine
	if spin.Payout > 0 {
		reason = games.Reason(machine.Lines()[machine.Match(spin.Stops)].Label)
	}
	return turnOf(spin.Stops[:], onLine(spin.Stake)[0], spin.Net(), reason)
}
