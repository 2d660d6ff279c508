package sim

import "slices"

// A labouchereList is the list of numbers that the Labouchère strategy keeps. The next stake is the sum of its first
// and last numbers. A win crosses both off, and a loss appends the stake.
//
// A long losing run appends the table limit again and again. To save memory, once numbers is full those entries are
// only counted.
type labouchereList struct {
	numbers []int
	crossed int // how many numbers at the front have been crossed off
	limits  int // how many entries equal to the table limit follow numbers
}

func (l *labouchereList) restart(s *system) {
	l.numbers = append(slices.Grow(l.numbers[:0], 2*maxList), s.terms...)
	l.crossed = 0
	l.limits = 0
}

// after updates the list for a bet with the given stake and net. It returns the next stake, before that is capped by
// the table limit and the bankroll.
func (l *labouchereList) after(s *system, stake, net int) int {
	size := len(l.numbers)
	full := size == cap(l.numbers)
	switch {
	case net == 0: // a tie changes nothing
	case net < 0 && (l.limits > 0 || full && stake == s.limit):
		l.limits++
	case net < 0 && full: // make room, by dropping the numbers that are crossed off and growing if need be
		remaining := slices.Delete(l.numbers, 0, l.crossed)
		l.numbers = append(slices.Grow(remaining, len(remaining)+16), stake)
		l.crossed = 0
	case net < 0:
		l.numbers = append(l.numbers, stake)

	// The other cases are wins.
	case size-l.crossed+l.limits <= 2: // the whole list is crossed off
		l.restart(s)
	case l.crossed == size: // both ends are counted entries
		l.limits -= 2
	case l.limits > 0: // the last entry is a counted one
		l.crossed++
		l.limits--
	default:
		l.crossed++
		l.numbers = l.numbers[:size-1]
	}
	switch last := len(l.numbers) - 1; {
	case l.limits > 0:
		return s.limit
	case l.crossed == last:
		return l.numbers[last]
	default:
		return l.numbers[l.crossed] + l.numbers[last]
	}
}

// playLabouchere makes up to most bets and returns the number of slips that it staked. It draws the nets in batches,
// because the processor would make each single draw wait for the previous write to the list.
func (pl *player) playLabouchere(r *run, most int) (staked int) {
	var buffer [16]int
	for most > 0 && !pl.ended(r) {
		nets := buffer[:min(most, len(buffer))]
		oneBet := pl.samplers[1]
		source := r.stream
		for i := range nets {
			var word uint64
			source, word = source.next()
			nets[i] = oneBet.net(word)
		}
		r.stream = source
		most -= len(nets)

		if l := &pl.list; l.limits == 0 && len(l.numbers)+len(buffer) < cap(l.numbers) && pl.cost == 1 {
			staked += pl.playLabouchereFast(r, nets)
			continue
		}
		for i := 0; i < len(nets) && !pl.ended(r); i++ {
			staked += r.stake
			r.noteStake(r.stake)
			r.bankroll += r.stake * nets[i]
			r.bets++
			pl.advance(r, nets[i])
		}
	}
	return staked
}

// playLabouchereFast plays a batch of nets as [labouchereList.after] would, but in local variables and with few
// branches. The slip must cost one token, and the list must have no counted entries and room for a loss on every bet.
func (pl *player) playLabouchereFast(r *run, nets []int) (staked int) {
	l := &pl.list
	numbers := l.numbers[:cap(l.numbers)]
	first, end := l.crossed, len(l.numbers) // the list is numbers[first:end]
	bankroll, stake := r.bankroll, r.stake
	for i, net := range nets {
		numbers[end] = stake // this becomes part of the list only if a loss moves end
		staked += stake
		r.noteStake(stake)
		bankroll += stake * net
		won, lost := wonAndLost(net)
		first += won
		end += lost - won
		if first >= end {
			first = 0
			end = copy(numbers, pl.terms)
		}
		// The mask is all ones if the list has two numbers or more. Otherwise it is 0, so a lone number counts once.
		lastMask := (first + 1 - end) >> 63
		stake = min(numbers[first]+(numbers[end-1]&lastMask), pl.limit, bankroll)
		if bankroll < pl.minBankroll || bankroll >= pl.goal {
			nets = nets[:i+1]
			break
		}
	}
	l.numbers = numbers[:end]
	l.crossed = first
	r.bankroll = bankroll
	r.stake = stake
	r.bets += len(nets)
	return staked
}
