package table

import (
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/craps"
)

// PassLine plays craps with one even-money bet. A round is a whole game, which may take many rolls.
type PassLine struct{}

// Kind implements [Adapter].
func (PassLine) Kind() catalog.Kind { return catalog.PassLine }

func (PassLine) startSitting(s *State) { s.Slip = lineSlip(craps.Stakes().Min) }

// readWager reads the stake. During a game the stake applies to the next game, and one that cannot be read is ignored.
func (PassLine) readWager(_ *Rules, s State, in BetInput) (Wager, error) {
	stake, err := craps.Stakes().Parse(in.TypedStake())
	if err != nil && s.Open() {
		return Wager{Slip: s.Slip}, nil
	}
	return Wager{Slip: lineSlip(stake)}, err
}

func (PassLine) playTurn(_ *Rules, s *State, wager Wager, source games.Source) ([]string, error) {
	before := craps.Sitting{
		Game:    craps.Game{Rules: craps.Rules(s.Rules), Point: s.Point},
		Balance: s.Balance,
		Riding:  s.Riding.Total(),
	}
	after, roll, verdict, err := before.Play(wager.Slip.Total(), source)
	if err != nil {
		return nil, err
	}
	if !before.Open() {
		s.Riding = wager.Slip
		s.Turn.Draw = nil
	}
	dice := append(slices.Clip(s.Turn.Draw), roll[0], roll[1])
	net := after.Balance + after.Riding - before.Balance - before.Riding
	s.Turn = passLineTurn(dice, s.Riding[0], net, before.Game.Point, verdict)
	s.Balance = after.Balance
	s.Point = after.Game.Point
	s.Slip = wager.Slip
	if after.Open() {
		return nil, nil
	}
	s.Riding = nil
	if after.Over() {
		s.Phase = OutOfTokens
	}
	return formatRolls(dice), nil
}

func passLineTurn(dice []int, chip games.Chip, net, point int, verdict craps.Verdict) Turn {
	switch {
	case !verdict.Decided():
		return Turn{Turn: games.Turn{Draw: dice}}
	case verdict == craps.Win && point == 0:
		return oneChipTurn(dice, chip, net, WonOutright)
	case verdict == craps.Win:
		return oneChipTurn(dice, chip, net, PointMade)
	case point == 0:
		return oneChipTurn(dice, chip, net, LostOutright)
	}
	return oneChipTurn(dice, chip, net, PointMissed)
}

func (PassLine) clearChips(s *State) []string {
	if !s.Open() {
		return nil
	}
	chip := s.Riding[0]
	s.Turn = oneChipTurn(s.Turn.Draw, chip, chip.Stake*craps.Lose.Net(), Forfeit)
	s.Riding = nil
	s.Point = 0
	return append(formatRolls(s.Turn.Draw), Forfeit)
}

// formatRolls writes each pair of dice in the form "3+6".
func formatRolls(dice []int) (rolls []string) {
	for roll := range slices.Chunk(dice, 2) {
		rolls = append(rolls, strconv.Itoa(roll[0])+"+"+strconv.Itoa(roll[1]))
	}
	return rolls
}
