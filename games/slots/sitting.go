package slots

import "github.com/longrun-casino/casino/games"

// Stakes is the range of tokens that one spin may cost.
func Stakes() games.Range {
	return games.Range{Field: "stake", Name: "stake", Min: 1, Max: 10}
}

// A Sitting is one player's session at one machine. The sum of Balance and Bank never changes.
type Sitting struct {
	Machine *Machine
	Balance int // the player's tokens
	Bank    int // the machine's tokens
}

// A Spin is the result of one play: where the reels stopped, the stake, and the payout.
type Spin struct {
	Stops         Stops
	Stake, Payout int
}

// Net is what the spin adds to the player's balance.
func (s Spin) Net() int { return s.Payout - s.Stake }

// Sit starts a sitting at a fresh machine.
func (m *Machine) Sit(amount int) Sitting {
	return Sitting{Machine: m, Balance: amount, Bank: m.bank}
}

// maxPayableStake is the largest stake whose top prize the machine could pay. The stake is added to the bank before the
// prize is paid, so the bank needs to hold only the prize less the stake.
func (s Sitting) maxPayableStake() int { return s.Bank / (s.Machine.lines[0].Pays - 1) }

// BankBroken reports whether the machine has too few tokens to pay its top prize on even the smallest stake.
func (s Sitting) BankBroken() bool { return s.maxPayableStake() < Stakes().Min }

// Over reports whether the player has run out or has broken the bank.
func (s Sitting) Over() bool { return s.Balance <= 0 || s.BankBroken() }

// Play spins the reels, left to right, and returns the sitting afterwards.
func (s Sitting) Play(stake int, source games.Source) (Sitting, Spin, error) {
	if err := s.check(stake); err != nil {
		return s, Spin{}, err
	}
	spin := Spin{Stake: stake}
	for reel, strip := range s.Machine.strips {
		spin.Stops[reel] = source.IntN(len(strip))
	}
	if line := s.Machine.Match(spin.Stops); line >= 0 {
		spin.Payout = stake * s.Machine.lines[line].Pays
	}
	s.Balance += spin.Net()
	s.Bank -= spin.Net()
	return s, spin, nil
}

func (s Sitting) check(stake int) error {
	if err := Stakes().CheckStake(stake, s.Balance); err != nil {
		return err
	}
	switch {
	case s.BankBroken():
		return games.Refuse("stake", "You have broken the bank: the machine can take no more stakes.")
	case stake > s.maxPayableStake():
		return games.Refuse("stake",
			"The machine could not pay its top prize on a stake of %d. The largest stake it can take is %d.",
			stake, s.maxPayableStake())
	}
	return nil
}
