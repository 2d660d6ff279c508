package table

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/random"
)

// A Wager is what a player asks of one press.
type Wager struct {
	Slip games.Slip
	Down []string // bets to take down first
	// Keep, when not nil, has many rolls add Slip once, then keep the layout working, and these chips too.
	Keep *games.Slip
	// Times is the rounds to play. 0 is one spin or roll, even if that settles nothing.
	Times int
}

// A Result is what a move did.
type Result struct {
	State  State
	Rounds []Round
	Trials map[Trial]int // how often each came
	Fee    int           // charged for ending a sitting
}

// A Trial is one draw's verdict on a slip in its lowest terms, to set beside its odds.
type Trial struct {
	Rules, Slip string
	Net         int
}

// A Move takes a table from one state to the next.
type Move func(State) (Result, error)

// A House is what the caller supplies to a game.
type House struct {
	// Source gives the draws for the next spin or roll. It may keep its place in the state.
	Source func(*State) games.Source
	// Allow, when set, may refuse a spin or roll before it is made.
	Allow func(State, Wager) error
}

// OwnSource draws from a sitting's seed, or unpredictably if it has none.
func OwnSource(s *State) games.Source {
	if s.Seeded {
		return &s.Generator
	}
	return random.Secure()
}

// Read finds the wager in a posted form.
func (r *Rules) Read(s State, in BetInput) (Wager, error) {
	times, err := in.Rounds()
	if err != nil {
		return Wager{}, err
	}
	if _, hasLayout := r.adapter.(chipLayout); !hasLayout && games.Normalize(in.Bet) != "" {
		slip, err := r.readOneChip(s, in)
		return Wager{Slip: slip, Times: times}, err
	}
	wager, err := r.adapter.read(r, s, in)
	wager.Times = times
	return wager, err
}

// readOneChip takes a slip at a table whose own field is a number or a stake.
func (r *Rules) readOneChip(s State, in BetInput) (games.Slip, error) {
	slip, err := r.entry.ParseSlip(in.Bet)
	if err == nil {
		_, err = r.Odds(slip)
	}
	if err != nil {
		return nil, err
	}
	if in.Number == "" {
		in.Number = strings.TrimPrefix(slip[0].Bet, straight)
	}
	if in.Stake == nil {
		in.Stake = new(strconv.Itoa(slip[0].Stake))
	}
	wager, err := r.adapter.read(r, s, in)
	if err == nil && !slices.Equal(wager.Slip, slip) {
		err = games.Refuse("bet", "The slip says %s, but this table would play %s for that post. Nothing was played.", slip, wager.Slip)
	}
	return slip, err
}

// MostTimes is the most rounds at one press.
const MostTimes = 1_000

// Play makes a wager's spins or rolls. A refusal of the first changes nothing,
// and a refusal of a later one ends the series there.
func (r *Rules) Play(before State, wager Wager, house House) (Result, error) {
	result, series := Result{State: before, Trials: map[Trial]int{}}, Series{Asked: wager.Times}
	wager, err := r.adapter.prepare(&result.State, wager)
	if err != nil {
		return Result{}, err
	}
	for {
		next, outcome, err := r.throw(result.State, wager, house)
		if refusal, refused := errors.AsType[*games.Refusal](err); refused && next.Step > before.Step {
			series.Stop = firstSentence(refusal.Reason)
			break
		}
		if err != nil {
			return Result{}, err
		}
		result.State = next
		if outcome != nil || r.Overlapping {
			series.Played++
		}
		if outcome != nil {
			round := result.settle(outcome)
			r.countTrials(result.Trials, round, next.Turn)
			series.Staked, series.Net = series.Staked+round.Slip.Total(), series.Net+round.Net
			series.Expected += r.Expected(round.Slip)
		}
		if series.Played >= wager.Times || !next.Seated() {
			break
		}
	}
	if result.State.Series = (Series{}); wager.Times > 1 {
		result.State.Series = series
	}
	return result, nil
}

// throw returns the state as it was if the spin or roll is refused.
func (r *Rules) throw(before State, wager Wager, house House) (_ State, outcome []string, err error) {
	if house.Allow != nil {
		if err := house.Allow(before, wager); err != nil {
			return before, nil, err
		}
	}
	s := before
	if outcome, err = r.adapter.throw(&s, wager, house.Source(&s)); err != nil {
		return before, nil, err
	}
	s.Step, s.Turn.MemoryBefore = s.Step+1, before.Memory
	return s, outcome, nil
}

// settle makes a round of what the latest turn settled.
func (r *Result) settle(outcome []string) Round {
	s := &r.State
	s.Rounds++
	round := Round{Step: s.Step, Index: s.Rounds, Rules: s.Rules, Outcome: outcome, Net: s.Turn.Net(), Balance: s.Worth()}
	round.Slip = make(games.Slip, len(s.Turn.Settled))
	for i, settled := range s.Turn.Settled {
		round.Slip[i] = settled.Chip
	}
	r.Rounds = append(r.Rounds, round)
	return round
}

func (r *Rules) countTrials(trials map[Trial]int, round Round, turn Turn) {
	count := func(slip games.Slip, net int) {
		least, multiple := r.Reduce(slip)
		trials[Trial{r.Name, least.String(), net / multiple}]++
	}
	if !r.Overlapping {
		count(round.Slip, round.Net)
		return
	}
	for _, settled := range turn.Settled {
		if bet := r.adapter.origin(settled.Bet); bet != "" {
			count(games.Slip{{Bet: bet, Stake: settled.Stake}}, settled.Net)
		}
	}
}

func firstSentence(text string) string { return strings.TrimSpace(strings.SplitAfter(text, ". ")[0]) }

// turnOf is a draw that settled one chip.
func turnOf(draw []int, chip games.Chip, net int, reason games.Reason) Turn {
	return Turn{Turn: games.Turn{Draw: draw, Settled: []games.Settled{{Chip: chip, Net: net, Reason: reason}}}}
}
