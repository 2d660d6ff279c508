package table

import (
	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/wheels"
)

// CasinoRoulette plays the American and European wheels, which take any number of bets on a spin.
type CasinoRoulette struct{}

// Kind implements [Adapter].
func (CasinoRoulette) Kind() catalog.Kind { return catalog.CasinoRoulette }

func wheelOf(rules string) *wheels.Wheel {
	if rules == wheels.European().Name() {
		return wheels.European()
	}
	return wheels.American()
}

// readWager reads the slip. If the input also has a number and a stake, they add one more chip to it.
func (CasinoRoulette) readWager(rules *Rules, _ State, in BetInput) (Wager, error) {
	wheel := wheelOf(rules.Name)
	text := in.Bet
	if in.Number != "" {
		pocket, err := wheel.ParsePocket(in.Number)
		if err != nil {
			return Wager{}, err
		}
		chip := games.Chip{Bet: straightPrefix + wheels.Label(pocket), Stake: 1}
		if in.Stake != nil {
			stakes := games.Range{Field: "stake", Name: "stake", Min: 1, Max: maxStakeOnOneBet}
			chip.Stake, err = stakes.Parse(in.TypedStake())
			if err != nil {
				return Wager{}, err
			}
		}
		text += " " + games.Slip{chip}.String()
	}
	slip, err := wheel.ParseSlip(text)
	return Wager{Slip: slip}, err
}

func (CasinoRoulette) playTurn(_ *Rules, s *State, wager Wager, source games.Source) ([]string, error) {
	turn, err := wheelOf(s.Rules).Play(s.Balance, wager.Slip, source)
	if err != nil {
		return nil, err
	}
	s.Balance += turn.Net()
	s.Slip = wager.Slip
	s.Turn = Turn{Turn: turn}
	if s.Balance == 0 {
		s.Phase = OutOfTokens
	}
	return []string{wheels.Label(turn.Draw[0])}, nil
}

func (CasinoRoulette) notation(round Round) (bet, outcome string) {
	outcome = round.Outcome[0]
	if outcome == wheels.Label(wheels.DoubleZero) {
		outcome = "double zero" // a spreadsheet would make 00 into 0
	}
	return round.Slip.String(), outcome
}

func (CasinoRoulette) startingChips(_ *Rules, s State, in ChipInput) PendingChips {
	if in.Bet == nil {
		return PendingChips{Slip: s.Slip, Rebet: s.Slip, FromLastSpin: len(s.Slip) > 0 && s.Step > s.Began}
	}
	return PendingChips{Rebet: s.Slip, FromLastSpin: in.Spent != ""}
}

func (adapter CasinoRoulette) quote(rules *Rules, s State, chips *PendingChips) error {
	if len(chips.Slip) == 0 {
		return nil
	}
	odds, err := rules.Odds(chips.Slip)
	if err != nil {
		return err
	}
	chips.Total = chips.Slip.Total()
	chips.ExpectedNet = rules.Expected(chips.Slip)
	chips.ChanceOfGain, _ = odds.HitRate().Float64()
	_, err = adapter.checkChips(rules, s, Wager{Slip: chips.Slip})
	return err
}
