package table

import (
	"net/url"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/wheels"
)

// CasinoRoulette is the American or the European wheel, with any number of chips on a spin.
type CasinoRoulette struct{ plain }

func wheelOf(rules string) *wheels.Wheel {
	if rules == wheels.European().Name() {
		return wheels.European()
	}
	return wheels.American()
}

func (CasinoRoulette) pockets(rules string) (labels []string) {
	for pocket := range wheelOf(rules).Pockets() {
		labels = append(labels, wheels.Label(pocket))
	}
	return labels
}

// outsideBets lists the bets that cover at least a dozen numbers.
func (CasinoRoulette) outsideBets(rules string) (names []string) {
	wheel := wheelOf(rules)
	for _, bet := range wheel.Bets() {
		if len(wheel.Covers(bet.Name)) >= 12 {
			names = append(names, bet.Name)
		}
	}
	return names
}

// A number and a stake are one more chip.
func (CasinoRoulette) read(rules *Rules, _ State, in BetInput) (Wager, error) {
	wheel, text := wheelOf(rules.Name), in.Bet
	if in.Number != "" {
		pocket, err := wheel.ParsePocket(in.Number)
		if err != nil {
			return Wager{}, err
		}
		chip := games.Chip{Bet: straight + wheels.Label(pocket), Stake: 1}
		if in.Stake != nil {
			if chip.Stake, err = (games.Range{Field: "stake", Name: "stake", Min: 1, Max: maxOnOneBet}).Parse(in.TypedStake()); err != nil {
				return Wager{}, err
			}
		}
		text += " " + games.Slip{chip}.String()
	}
	slip, err := wheel.ParseSlip(text)
	return Wager{Slip: slip}, err
}

func (CasinoRoulette) throw(s *State, wager Wager, source games.Source) ([]string, error) {
	turn, err := wheelOf(s.Rules).Play(s.Balance, wager.Slip, source)
	if err != nil {
		return nil, err
	}
	if s.Balance, s.Slip, s.Turn = s.Balance+turn.Net(), wager.Slip, (Turn{Turn: turn}); s.Balance == 0 {
		s.Phase = OutOfTokens
	}
	return []string{wheels.Label(turn.Draw[0])}, nil
}

func (CasinoRoulette) notation(round Round) (bet, outcome string) {
	if outcome = round.Outcome[0]; outcome == wheels.Label(wheels.DoubleZero) {
		outcome = "double zero" // a spreadsheet would make 00 into 0
	}
	return round.Slip.String(), outcome
}

func (CasinoRoulette) emptyFelt(_ *Rules, s State, form url.Values) Felt {
	if !form.Has("bet") {
		return Felt{Slip: s.Slip, Rebet: s.Slip, Spent: len(s.Slip) > 0}
	}
	return Felt{Rebet: s.Slip, Spent: form.Get("spent") != ""}
}

// A fixedDraw is a source that always gives the same draw.
type fixedDraw int

func (d fixedDraw) IntN(int) int { return int(d) }

func (CasinoRoulette) quote(rules *Rules, s State, felt *Felt) error {
	if len(felt.Slip) == 0 {
		return nil
	}
	odds, err := rules.Odds(felt.Slip)
	if err != nil {
		return err
	}
	felt.Total, felt.Expected = felt.Slip.Total(), rules.Expected(felt.Slip)
	felt.Gain, _ = odds.HitRate().Float64()
	_, err = wheelOf(rules.Name).Play(s.Balance, felt.Slip, fixedDraw(0))
	return err
}
