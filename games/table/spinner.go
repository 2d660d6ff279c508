package table

import (
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/spinner"
)

// Spinner is a game whose rules are its design. It has one bet, at its price.
type Spinner struct{ plain }

func (Spinner) read(rules *Rules, _ State, _ BetInput) (Wager, error) { //nolint:unparam // every adapter has this shape
	return Wager{Slip: rules.Usual}, nil
}

func (Spinner) throw(s *State, wager Wager, source games.Source) ([]string, error) {
	design, err := spinner.Parse(s.Rules)
	if err != nil {
		return nil, err
	}
	turn, err := design.Play(s.Balance, source)
	if err != nil {
		return nil, err
	}
	if s.Balance, s.Slip, s.Turn = s.Balance+turn.Net(), wager.Slip, (Turn{Turn: turn}); s.Balance < design.Price() {
		s.Phase = OutOfTokens
	}
	return []string{strconv.Itoa(design.Rows()[design.RowOf(turn.Draw[0])].Prize)}, nil
}

func (Spinner) notation(round Round) (bet, outcome string) {
	return round.Slip.String(), round.Outcome[0]
}
