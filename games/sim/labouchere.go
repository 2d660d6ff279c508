package sim

import "slices"

// A list is Labouchère's numbers. A long losing run adds the limit again and
// again, so once the list has no room, those are only counted.
type list struct {
	numbers []int // of which the first few are crossed off
	crossed int
	limits  int
}

func (l *list) restart(s *system) {
	l.numbers, l.crossed, l.limits = append(slices.Grow(l.numbers[:0], 2*maxList), s.terms...), 0, 0
}

// after follows a bet of some stake, and returns the next one before any cut.
func (l *list) after(s *system, stake, net int) int {
	size := len(l.numbers)
	switch full := size == cap(l.numbers); {
	case net == 0:
	case net < 0 && (l.limits > 0 || full && stake == s.limit):
		l.limits++
	case net < 0 && full:
		l.numbers, l.crossed = append(slices.Grow(slices.Delete(l.numbers, 0, l.crossed), size-l.crossed+16), stake), 0
	case net < 0:
		l.numbers = append(l.numbers, stake)
	case size-l.crossed+l.limits <= 2:
		l.restart(s)
	case l.crossed == size:
		l.limits -= 2
	case l.limits > 0:
		l.crossed, l.limits = l.crossed+1, l.limits-1
	default:
		l.crossed, l.numbers = l.crossed+1, l.numbers[:size-1]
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

// playLabouchere draws its nets a few at a time: drawn one by one, each would wait for the list's last store.
func (g *gambler) playLabouchere(r *run, most int) (staked int) {
	var nets [16]int
	for most > 0 && !g.ended(r) {
		one, source, drawn := g.sums[1], r.stream, nets[:min(most, len(nets))]
		for i := range drawn {
			var word uint64
			source, word = source.next()
			drawn[i] = one.net(word)
		}
		r.stream, most = source, most-len(drawn)
		if l := &g.list; l.limits == 0 && len(l.numbers)+len(nets) < cap(l.numbers) && g.cost == 1 {
			staked += g.crossOff(r, drawn)
			continue
		}
		for i := 0; i < len(drawn) && !g.ended(r); i++ {
			staked, r.bankroll, r.bets = staked+r.stake, r.bankroll+r.stake*drawn[i], r.bets+1
			g.advance(r, drawn[i])
		}
	}
	return staked
}

// crossOff is [list.after] in registers, for a bet of one token and a list with room for all of some nets.
func (g *gambler) crossOff(r *run, nets []int) (staked int) {
	l := &g.list
	room, first, end, bankroll, stake := l.numbers[:cap(l.numbers)], l.crossed, len(l.numbers), r.bankroll, r.stake
	for i, net := range nets {
		room[end] = stake // which counts only after a loss
		staked, bankroll = staked+stake, bankroll+stake*net
		won, lost := verdict(net)
		if first, end = first+won, end+lost-won; first >= end {
			first, end = 0, copy(room, g.terms)
		}
		stake = min(room[first]+room[end-1]&((first+1-end)>>63), g.limit, bankroll) // a lone number is staked once
		if bankroll < g.least || bankroll >= g.goal {
			nets = nets[:i+1]
			break
		}
	}
	l.numbers, l.crossed = room[:end], first
	r.bankroll, r.stake, r.bets = bankroll, stake, r.bets+len(nets)
	return staked
}
