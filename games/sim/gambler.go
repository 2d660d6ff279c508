package sim

// A run is one gambler part of the way through a plan.
type run struct {
	stream   stream
	bankroll int
	stake    int // the next stake
	bets     int
}

// A gambler plays the runs of one plan. It never changes, so workers share it.
type gambler struct {
	Plan
	sums []sampler // sums[k] draws the total net of k bets of one token
}

func newGambler(plan Plan) *gambler {
	most := 1
	if plan.Strategy == Flat {
		most = plan.Goal/plan.Stake/2 + 1
	}
	if plan.MaxBets > 0 {
		most = min(most, plan.MaxBets)
	}
	return &gambler{Plan: plan, sums: sumSamplers(plan.Odds, plan.bestNet(), most)}
}

func (g *gambler) start(seed, index int) run {
	return run{stream: newStream(seed, index), bankroll: g.Bankroll, stake: g.firstStake(g.Bankroll)}
}

func (g *gambler) ended(r *run) bool {
	return r.bankroll >= g.Goal || r.bankroll < g.Stake || r.bets == g.MaxBets && g.MaxBets > 0
}

// play makes up to most bets and returns the tokens that it staked.
func (g *gambler) play(r *run, most int) int {
	if g.MaxBets > 0 {
		most = min(most, g.MaxBets-r.bets)
	}
	switch g.Strategy {
	case Flat:
		return g.playFlat(r, most)
	case Martingale:
		return g.playMartingale(r, most)
	default:
		return g.playEach(r, most)
	}
}

// playEach plays any strategy, one bet at a time. The two below are faster
// forms of it.
func (g *gambler) playEach(r *run, most int) (staked int) {
	for ; most > 0 && !g.ended(r); most-- {
		var word uint64
		r.stream, word = r.stream.next()
		net := g.sums[1].net(word)
		staked += r.stake
		r.bankroll += r.stake * net
		r.stake = g.nextStake(r.bankroll, r.stake, net)
		r.bets++
	}
	return staked
}

// playMartingale keeps the run in registers.
func (g *gambler) playMartingale(r *run, most int) (staked int) {
	one, base, goal, limit := g.sums[1], g.Stake, g.Goal, g.limit()
	source, bankroll, stake, left := r.stream, r.bankroll, r.stake, most
	for ; left > 0 && base <= bankroll && bankroll < goal; left-- {
		var word uint64
		source, word = source.next()
		net := one.net(word)
		staked += stake
		bankroll += stake * net
		stake = min(doubleUp(base, stake, net), limit, bankroll)
	}
	*r = run{stream: source, bankroll: bankroll, stake: stake, bets: r.bets + most - left}
	return staked
}

// playFlat draws many bets at once from the distribution of their sum. It
// takes as many as cannot end the run before the last of them, so the ending
// and the count of bets are distributed exactly as in bet-by-bet play.
func (g *gambler) playFlat(r *run, most int) (staked int) {
	sums, best := g.sums, g.bestNet()
	// Both distances are counted in stakes.
	toRuin := r.bankroll / g.Stake
	span := toRuin + (g.Goal-r.bankroll+g.Stake-1)/g.Stake
	source, from, left := r.stream, toRuin, most
	for left > 0 && 0 < toRuin && toRuin < span {
		toGoal := span - toRuin
		if best > 1 {
			toGoal = (toGoal + best - 1) / best
		}
		bets := min(left, len(sums)-1, toRuin, toGoal)
		var word uint64
		source, word = source.next()
		toRuin += sums[bets].net(word)
		left -= bets
	}
	r.stream = source
	r.bankroll += (toRuin - from) * g.Stake
	r.bets += most - left
	return (most - left) * g.Stake
}
