package sim

import (
	"math"
	"math/bits"
)

const (
	strideBets = 4 // the bets in a stride

	// These limit the memory of a strideTable to about 5 MB.
	maxStrideStates = 1 << 14
	maxListBytes    = 64
)

// A strideTable speeds up a strategy on a bet that has two outcomes. Runs pass through the same few states again and
// again, and a stride of four bets can go in only 16 ways from each. The first time that a stride comes up, it is
// played bet by bet and the table notes what it did. After that it is looked up.
//
// Each bet still has its own draw, so a run turns out exactly as it would without the table.
type strideTable struct {
	split   split
	states  []runState // the first is the start of a run
	indexOf map[runState]uint16
	strides *[maxStrideStates][1 << strideBets]stride // by the index of the state, and then by the outcomes of the bets
}

// A runState is everything that decides how a run goes on, apart from its draws and the cap on bets.
type runState struct {
	position
	bankroll int
	list     string // the Labouchère list, encoded
}

// A stride is what some bets did. Its stakes are counted in slips.
type stride struct {
	staked, largest uint16
	next            uint16 // the index of the state that it leads to
	ending          int16  // which bet, from 1, reached ruin or the goal; otherwise one of the constants below
}

const (
	unplayed = 0  // the stride has not come up yet
	goesOn   = -1 // it reaches neither ruin nor the goal
	noRoom   = -2 // the table cannot hold it, so it is always played bet by bet
)

// newStrideTable returns a table for a player who is not on the craps layout, or nil if the plan cannot use one.
func newStrideTable(pl *player) *strideTable {
	if pl.kind == flat || len(pl.samplers[1]) != 2 {
		return nil
	}
	t := &strideTable{split: pl.samplers[1].split(), indexOf: map[runState]uint16{}}
	t.strides = new([maxStrideStates][1 << strideBets]stride)
	var r run
	pl.start(&r, 0, 0)
	t.add(pl.stateOf(&r))
	return t
}

// add returns the index of a state, and first adds the state if it is new. It returns false if there is no room.
func (t *strideTable) add(state runState) (index uint16, ok bool) {
	if index, known := t.indexOf[state]; known {
		return index, true
	}
	if len(t.states) == maxStrideStates || len(state.list) > maxListBytes {
		return 0, false
	}
	index = uint16(len(t.states))
	t.indexOf[state] = index
	t.states = append(t.states, state)
	return index, true
}

func (pl *player) stateOf(r *run) runState {
	if !pl.inPlay(r.bankroll) {
		return runState{bankroll: r.bankroll} // nothing else matters once a run has ended
	}
	return runState{position: r.position, bankroll: r.bankroll, list: pl.list.encode()}
}

// playStrides plays a run from its start, for up to most bets, and returns the number of slips that it staked. It stops
// sooner if no whole stride is left or if the table has no room for one, and the run can then go on bet by bet.
func (pl *player) playStrides(r *run, most int) (staked int) {
	t := pl.strides
	for at := uint16(0); ; {
		var slips int
		at, slips = t.follow(r, at, most)
		staked += slips
		state := &t.states[at]
		r.position, r.bankroll = state.position, state.bankroll
		if pl.ended(r) {
			return staked
		}
		pl.list.decode(state.list)
		s := &t.strides[at][t.split.drawStride(r.stream)]
		if s.ending == noRoom || most-r.bets < strideBets {
			return staked
		}
		slips, *s = pl.playNewStride(r)
		staked += slips
		if s.ending != goesOn {
			return staked
		}
		at = s.next
	}
}

// playNewStride plays a stride bet by bet. It returns the number of slips that it staked, and what the table should
// hold for the stride.
func (pl *player) playNewStride(r *run) (staked int, s stride) {
	before := *r
	r.largest = 0
	staked = pl.playBetByBet(r, strideBets)
	s = stride{staked: uint16(staked), largest: uint16(r.largest), ending: goesOn}
	r.noteStake(before.largest)
	if !pl.inPlay(r.bankroll) {
		s.ending = int16(r.bets - before.bets)
	}
	var ok bool
	if s.next, ok = pl.strides.add(pl.stateOf(r)); !ok || staked > math.MaxUint16 {
		return staked, stride{ending: noRoom}
	}
	return staked, s
}

// follow takes a run along the strides that the table holds, from the state with the index at. It stops when the run
// ends, meets any other stride or would pass most bets in all. It returns the index of the state that it got to, and
// the number of slips that it staked.
func (t *strideTable) follow(r *run, at uint16, most int) (last uint16, staked int) {
	strides, split := t.strides, t.split
	source, left := r.stream, most-r.bets
	for ; left >= strideBets; left -= strideBets {
		// These are the draws of [split.drawStride], written out because a call or a loop would take much longer.
		advanced, outcomes := split.draw(source, 0)
		advanced, outcomes = split.draw(advanced, outcomes)
		advanced, outcomes = split.draw(advanced, outcomes)
		advanced, outcomes = split.draw(advanced, outcomes)
		s := strides[at%maxStrideStates][outcomes%(1<<strideBets)] // the remainders spare two bounds checks
		staked += int(s.staked)
		r.noteStake(int(s.largest))
		if s.ending != goesOn {
			if s.ending > 0 { // the run has ended, so its stream no longer matters
				at, left = s.next, left-int(s.ending)
			}
			break
		}
		source, at = advanced, s.next
	}
	r.stream, r.bets = source, most-left
	return at, staked
}

// A split tells the two outcomes of a bet apart: one of them comes from the count words that begin at first.
type split struct{ first, count uint64 }

// split returns the split of a sampler that has two cells. The top bit of a word picks the cell, and at most one cell
// holds both nets.
func (s sampler) split() split {
	for i, c := range s {
		if c.below != c.above {
			return split{first: uint64(i) << 63, count: (c.threshold + 1) / 2}
		}
	}
	return split{count: 1 << 63}
}

// drawStride returns the outcomes of the stride that a stream gives next, with one bit for each bet.
func (s split) drawStride(source stream) (outcomes uint64) {
	for range strideBets {
		source, outcomes = s.draw(source, outcomes)
	}
	return outcomes
}

// draw advances a stream and shifts the outcome of one bet into the low bit of outcomes, without a branch.
func (s split) draw(source stream, outcomes uint64) (stream, uint64) {
	source, word := source.next()
	_, inside := bits.Sub64(word-s.first, s.count, 0)
	outcomes, _ = bits.Add64(outcomes, outcomes, inside)
	return source, outcomes
}
