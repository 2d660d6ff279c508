package table

import (
	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
)

// This file lets one spin or roll settle many players.

// A sharedDrawer can make a draw with nobody's chips on it, and check chips without playing them.
type sharedDrawer interface {
	// drawAlone makes one spin or roll. It returns what was drawn, and the point after it.
	drawAlone(rules *Rules, point int, source games.Source) (draw []int, nextPoint int)
	// checkChips returns a wager's chips with every stake as a number, or says why they could not be played.
	checkChips(rules *Rules, s State, wager Wager) (games.Slip, error)
}

var _ = []sharedDrawer{CasinoRoulette{}, CrapsLayout{}}

// CanBeShared reports whether a whole room can play one table under these rules. The other methods in this file may be
// called only if it is true.
func (r *Rules) CanBeShared() bool {
	_, ok := r.adapter.(sharedDrawer)
	return ok
}

// A SharedDraw is one spin or roll of a shared table.
type SharedDraw struct {
	Numbers []int // as the random source gave them
	Turn    Turn  // what was drawn, with no chips settled
	Point   int   // after the roll
}

// Draw makes a shared table's next spin or roll.
func (r *Rules) Draw(point int, source games.Source) SharedDraw {
	recorder := &recordingSource{source: source}
	draw, next := r.adapter.(sharedDrawer).drawAlone(r, point, recorder)
	turn := Turn{Turn: games.Turn{Draw: draw}, PointBefore: point}
	return SharedDraw{Numbers: recorder.numbers, Turn: turn, Point: next}
}

// CheckChips returns a wager whose stakes are all numbers, or says why a player could not make it. A wager with no
// chips is allowed.
func (r *Rules) CheckChips(s State, in BetInput) (wager Wager, err error) {
	if games.Normalize(in.Bet+in.Down+in.Number) == "" {
		return Wager{}, nil
	}
	wager, err = r.adapter.readWager(r, s, BetInput{Bet: in.Bet, Number: in.Number, Stake: in.Stake, Down: in.Down})
	if err == nil {
		wager.Slip, err = r.adapter.(sharedDrawer).checkChips(r, s, wager)
	}
	return wager, err
}

// Settle plays one player's wager, and their chips that are already on the table, against a shared draw.
func (r *Rules) Settle(s State, wager Wager, draw SharedDraw) (Result, error) {
	s.Point = draw.Turn.PointBefore
	result, err := r.Play(s, wager, House{Source: func(*State) games.Source { return Replay(draw.Numbers) }})
	result.Trials = nil                      // the odds pages count only what is played alone
	if err == nil && !result.State.Drawn() { // the player took all their chips down, but the dice still rolled
		result.State.Turn.Draw, result.State.Turn.PointBefore = draw.Turn.Draw, draw.Turn.PointBefore
		result.State.Point = draw.Point
	}
	return result, err
}

// TakeDownAll returns to the balance every chip that may be taken off the table. It reports whether there were any.
func (r *Rules) TakeDownAll(s State) (_ State, changed bool) {
	sitting := layoutOf(s)
	for _, chip := range s.Riding {
		sitting, _ = sitting.TakeDown(chip.Bet) // a bet that must stay is refused, which changes nothing
	}
	changed = sitting.Balance != s.Balance
	setLayout(&s, sitting)
	return s, changed
}

// Replay returns a source that gives some numbers again.
func Replay(numbers []int) games.Source { return &replayedSource{numbers} }

type replayedSource struct{ numbers []int }

func (s *replayedSource) IntN(int) int {
	next := s.numbers[0]
	s.numbers = s.numbers[1:]
	return next
}

type recordingSource struct {
	source  games.Source
	numbers []int
}

func (s *recordingSource) IntN(n int) int {
	s.numbers = append(s.numbers, s.source.IntN(n))
	return s.numbers[len(s.numbers)-1]
}

func (CasinoRoulette) drawAlone(rules *Rules, _ int, source games.Source) ([]int, int) {
	turn, _ := wheelOf(rules.Name).Play(rules.Usual.Total(), rules.Usual, source) // the usual bet is always taken
	return turn.Draw, 0
}

// checkChips makes a trial spin, which finds any reason that the rules would refuse the slip.
func (CasinoRoulette) checkChips(rules *Rules, s State, wager Wager) (games.Slip, error) {
	_, err := wheelOf(rules.Name).Play(s.Balance, wager.Slip, fixedDraw(0))
	return wager.Slip, err
}

func (CrapsLayout) drawAlone(_ *Rules, point int, source games.Source) ([]int, int) {
	roll := craps.Throw(source)
	game, _ := craps.Game{Rules: craps.Standard, Point: point}.Judge(roll.Sum())
	return roll[:], game.Point
}

func (CrapsLayout) checkChips(_ *Rules, s State, wager Wager) (games.Slip, error) {
	before, err := layoutOf(s).TakeDown(wager.Down...)
	if err != nil {
		return nil, err
	}
	after, err := before.Add(wager.Slip)
	return chipsBeyond(after.Chips, before.Chips), err
}
