package table

import (
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/spinner"
)

// Spinner plays a prize wheel. Its design sets the prizes, and the price of its only bet.
type Spinner struct{}

// Kind implements [Adapter].
func (Spinner) Kind() catalog.Kind { return catalog.Spinner }

//nolint:unparam // the signature is the Adapter interface's
func (Spinner) readWager(rules *Rules, _ State, _ BetInput) (Wager, error) {
	return Wager{Slip: rules.Usual}, nil
}

func (Spinner) playTurn(_ *Rules, s *State, wager Wager, source games.Source) ([]string, error) {
	design, err := spinner.Parse(s.Rules)
	if err != nil {
		return nil, err
	}
	turn, err := design.Play(s.Balance, source)
	if err != nil {
		return nil, err
	}
	s.Balance += turn.Net()
	s.Slip = wager.Slip
	s.Turn = Turn{Turn: turn}
	if s.Balance < design.Price() {
		s.Phase = OutOfTokens
	}
	row := design.Rows()[design.RowOf(turn.Draw[0])]
	return []string{strconv.Itoa(row.Prize)}, nil
}

func (Spinner) notation(round Round) (bet, outcome string) {
	return round.Slip.String(), round.Outcome[0]
}
