package table

import (
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
)

// PassLine is craps with one even-money bet, where a round is a whole game. Its memory is the point.
type PassLine struct{ plain }

func (PassLine) open(s *State) { s.Slip = onLine(craps.Stakes().Min) }

// During a game the stake is that of the next one, and an unreadable stake leaves it as it was.
func (PassLine) read(_ *Rules, s State, in BetInput) (Wager, error) {
	stake, err := craps.Stakes().Parse(in.TypedStake())
	if err != nil && s.Open() {
		return Wager{Slip: s.Slip}, nil
	}
	return Wager{Slip: onLine(stake)}, err
}

func (PassLine) throw(s *State, wager Wager, source games.Source) ([]string, error) {
	before := craps.Sitting{Game: craps.Game{Rules: craps.Rules(s.Rules), Point: s.Memory}, Balance: s.Balance, Riding: s.Riding.Total()}
	after, roll, verdict, err := before.Play(wager.Slip.Total(), source)
	if err != nil {
		return nil, err
	}
	if !before.Open() {
		s.Riding, s.Turn.Draw = wager.Slip, nil
	}
	dice := append(slices.Clip(s.Turn.Draw), roll[0], roll[1])
	s.Turn = passLineTurn(dice, s.Riding[0], after.Balance+after.Riding-before.Balance-before.Riding, before.Game.Point, verdict)
	s.Balance, s.Memory, s.Slip = after.Balance, after.Game.Point, wager.Slip
	if after.Open() {
		return nil, nil
	}
	if s.Riding = nil; after.Over() {
		s.Phase = OutOfTokens
	}
	return rollsOf(dice), nil
}

func passLineTurn(dice []int, chip games.Chip, net, point int, verdict craps.Verdict) Turn {
	switch {
	case !verdict.Decided():
		return Turn{Turn: games.Turn{Draw: dice}}
	case verdict == craps.Win && point == 0:
		return turnOf(dice, chip, net, WonOutright)
	case verdict == craps.Win:
		return turnOf(dice, chip, net, PointMade)
	case point == 0:
		return turnOf(dice, chip, net, LostOutright)
	}
	return turnOf(dice, chip, net, PointMissed)
}

func (PassLine) clear(s *State) []string {
	if !s.Open() {
		return nil
	}
	chip := s.Riding[0]
	s.Turn, s.Riding, s.Memory = turnOf(s.Turn.Draw, chip, chip.Stake*craps.Lose.Net(), Forfeit), nil, 0
	return append(rollsOf(s.Turn.Draw), Forfeit)
}

func rollsOf(dice []int) (rolls []string) {
	for roll := range slices.Chunk(dice, 2) {
		rolls = append(rolls, strconv.Itoa(roll[0])+"+"+strconv.Itoa(roll[1]))
	}
	return rolls
}
