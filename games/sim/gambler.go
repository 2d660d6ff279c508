package sim

// A run is one gambler part of the way through a plan.
type run struct {
	position
	stream   stream
	bankroll int
	bets     int
}

// A gambler plays one worker's runs of a plan, one after another.
type gambler struct {
	system
	bankroll, maxBets, best int
	sums                    []sampler // sums[k] draws the total net of k bets of one slip; workers share it

	list  list
	table *crapsTable // nil unless a slip is kept working
}

func newGambler(plan Plan) gambler {
	g := gambler{system: plan.system(), bankroll: plan.Bankroll, maxBets: plan.MaxBets, best: plan.bestNet()}
	most := 1
	if g.kind == flat {
		most = g.goal/g.base/2 + 1
	}
	if g.maxBets > 0 {
		most = min(most, g.maxBets)
	}
	if plan.Working == nil {
		g.sums = sumSamplers(plan.Odds, g.cost, g.best, most)
	}
	return g
}

func (g *gambler) start(seed, index int) run {
	r := run{stream: newStream(seed, index), bankroll: g.bankroll, position: g.first(g.bankroll)}
	if g.kind == labouchere {
		g.list.restart(&g.system)
		g.advance(&r, 0)
	}
	if g.table != nil {
		g.table.clear()
	}
	return r
}

func (g *gambler) ended(r *run) bool {
	return r.bankroll >= g.goal || r.bankroll < g.least || r.bets == g.maxBets && g.maxBets > 0
}

// advance sets the stake that follows a bet.
func (g *gambler) advance(r *run, net int) {
	if g.kind == labouchere {
		r.stake = g.cut(g.list.after(&g.system, r.stake, net), r.bankroll)
	} else {
		r.position = g.next(r.position, net, r.bankroll)
	}
}

// play makes up to most bets and returns the tokens that it staked.
func (g *gambler) play(r *run, most int) int {
	if g.maxBets > 0 {
		most = min(most, g.maxBets-r.bets)
	}
	switch {
	case g.table != nil:
		return g.playLayout(r, most)
	case g.kind == flat:
		return g.cost * g.playFlat(r, most)
	case g.kind == martingale && g.cost == 1:
		return g.playMartingale(r, most)
	case g.kind == labouchere:
		return g.cost * g.playLabouchere(r, most)
	default:
		return g.cost * g.playEach(r, most)
	}
}

// playEach plays any strategy that has no list, one bet at a time, and returns the slips that it
// staked. The two below are faster forms of it.
func (g *gambler) playEach(r *run, most int) (staked int) {
	one, source, bankroll, at, left := g.sums[1], r.stream, r.bankroll, r.position, most
	for ; left > 0 && g.least <= bankroll && bankroll < g.goal; left-- {
		var word uint64
		source, word = source.next()
		net := one.net(word)
		staked += at.stake
		bankroll += at.stake * net
		at = g.next(at, net, bankroll)
	}
	*r = run{stream: source, bankroll: bankroll, position: at, bets: r.bets + most - left}
	return staked
}

// playMartingale keeps a run on one token in registers.
func (g *gambler) playMartingale(r *run, most int) (staked int) {
	one, base, goal, limit := g.sums[1], g.base, g.goal, g.limit
	source, bankroll, stake, left := r.stream, r.bankroll, r.stake, most
	for ; left > 0 && base <= bankroll && bankroll < goal; left-- {
		var word uint64
		source, word = source.next()
		net := one.net(word)
		staked += stake
		bankroll += stake * net
		stake = min(doubleUp(base, stake, net), limit, bankroll)
	}
	*r = run{stream: source, bankroll: bankroll, position: position{stake: stake}, bets: r.bets + most - left}
	return staked
}

// playFlat draws many bets at once from the distribution of their sum. It
// takes as many as cannot end the run before the last of them, so the ending
// and the count of bets are distributed exactly as in bet-by-bet play.
func (g *gambler) playFlat(r *run, most int) (staked int) {
	sums, best, cost := g.sums, g.best, g.cost
	// A unit here is a token of the slip times the base stake.
	units := r.bankroll / g.base
	span := units + (g.goal-r.bankroll+g.base-1)/g.base
	source, from, left := r.stream, units, most
	for left > 0 && cost <= units && units < span {
		toRuin, toGoal := units, span-units
		if best > 1 {
			toGoal = (toGoal + best - 1) / best
		}
		if cost > 1 {
			toRuin /= cost
		}
		bets := min(left, len(sums)-1, toRuin, toGoal)
		var word uint64
		source, word = source.next()
		units += sums[bets].net(word)
		left -= bets
	}
	r.stream = source
	r.bankroll += (units - from) * g.base
	r.bets += most - left
	return (most - left) * g.base
}
