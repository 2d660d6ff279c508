package sim

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/internal/slips"
	"github.com/longrun-casino/casino/games/layout"
)

// layoutLimits returns the smallest stake in a slip, not counting odds bets, and the largest multiple of the slip that
// stays within the table's limit on each bet.
func layoutLimits(slip games.Slip) (cheapest, maxSlips int) {
	cheapest = slips.MaxStake
	largest := 1
	for _, chip := range slip {
		largest = max(largest, chip.Stake)
		if !layout.IsOdds(chip.Bet) {
			cheapest = min(cheapest, max(chip.Stake, 1))
		}
	}
	return cheapest, slips.MaxStake / largest
}

const (
	largestOddsUnit  = 6
	fullOddsMultiple = 6 // full odds are at most this many times their line bet
)

// layoutRollBounds returns upper bounds on the tokens that keeping a slip working can add to the layout before one
// roll, and on what those tokens can win.
func layoutRollBounds(slip games.Slip) (staked, won int) {
	for _, chip := range slip {
		switch {
		case !layout.IsOdds(chip.Bet):
			odds, _ := layout.Odds(games.Slip{chip})
			staked += chip.Stake
			won += odds[0].Net
		case chip.Stake > 0:
			stake := max(chip.Stake, largestOddsUnit) // a smaller stake is raised to one unit
			staked += stake
			won += 2 * stake
		default: // full odds, which can also win at most that multiple of their line bet
			staked += fullOddsMultiple * slip.Total()
			won += fullOddsMultiple * slip.Total()
		}
	}
	return staked, won
}

// maxCacheEntries limits the memory of a crapsTable. Each cached top-up and each cached roll is one entry.
const maxCacheEntries = 10_000

// A crapsTable keeps a slip working: before each roll it tops the layout up to the slip's stakes. Package layout is
// too slow to call on every roll, so the table asks it once what each top-up and each roll does, and caches the answer.
type crapsTable struct {
	slip         games.Slip
	states       map[string]*layoutState
	cacheEntries int
	maxTopUp     int  // the most that topping up one slip can cost
	fullOdds     bool // the slip has a bet of full odds
	empty        *layoutState
	current      *layoutState
}

// A layoutState is a point and the chips on the layout, with the cached transitions that lead from it.
type layoutState struct {
	layout.Sitting
	total      int // the tokens on the layout
	afterTopUp map[topUp]*layoutState
	usual      *layoutState    // in flat play, what follows a top-up that is paid for in full
	rolls      *[36]rollResult // nil until a top-up has led to this state
}

// A topUp is a request to bring the layout up to a multiple of the slip, with a balance to pay for it.
type topUp struct{ slips, balance int32 }

// A rollResult is what one roll does to a layoutState. Its next is nil until it has been computed.
type rollResult struct {
	next        *layoutState
	net, staked int32 // of the chips that the roll settles
}

func newCrapsTable(slip games.Slip) *crapsTable {
	t := &crapsTable{slip: slip, current: &layoutState{}}
	t.maxTopUp, _ = layoutRollBounds(slip)
	t.fullOdds = slices.ContainsFunc(slip, func(chip games.Chip) bool { return chip.Stake == games.MaxOdds })
	t.resetCache()
	return t
}

// clear empties the layout for a new run.
func (t *crapsTable) clear() { t.current = t.empty }

// resetCache drops every cached transition. The point and the chips stay as they are.
func (t *crapsTable) resetCache() {
	t.states = map[string]*layoutState{}
	t.cacheEntries = 0
	t.empty = t.stateOf(layout.Sitting{})
	t.current = t.stateOf(t.current.Sitting)
}

// stateOf returns the one layoutState for a sitting's point and chips, whatever the order of the chips.
func (t *crapsTable) stateOf(s layout.Sitting) *layoutState {
	byBet := func(a, b games.Chip) int { return cmp.Compare(a.Bet, b.Bet) }
	chips := games.Slip(slices.SortedFunc(slices.Values(s.Chips), byBet))
	key := strconv.Itoa(s.Point) + chips.String()
	t.cacheEntries++
	if t.states[key] == nil {
		t.states[key] = &layoutState{
			Sitting:    layout.Sitting{Point: s.Point, Chips: chips},
			total:      chips.Total(),
			afterTopUp: map[topUp]*layoutState{},
		}
	}
	return t.states[key]
}

// topUp returns the state that follows a top-up of the current one to a multiple of the slip. The bankroll includes the
// chips on the layout.
func (t *crapsTable) topUp(multiple, bankroll int) *layoutState {
	enough := multiple * t.maxTopUp // any larger balance gives the same result
	if t.fullOdds {
		enough += fullOddsMultiple * t.current.total // a line bet may be left from a larger multiple
	}
	request := topUp{slips: int32(multiple), balance: int32(min(bankroll-t.current.total, enough))}
	ready := t.current.afterTopUp[request]
	if ready == nil {
		ready = t.computeTopUp(request)
		t.current.afterTopUp[request] = ready
		if ready.rolls == nil {
			ready.rolls = new([36]rollResult)
		}
	}
	return ready
}

// computeTopUp asks package layout what a top-up does. It first takes down any bet that holds more than is wanted,
// which happens after a strategy has lowered its stake.
func (t *crapsTable) computeTopUp(request topUp) *layoutState {
	s := t.current.Sitting
	s.Balance = int(request.balance)
	wanted := slices.Clone(t.slip)
	for i, chip := range wanted {
		if chip.Stake <= 0 {
			continue
		}
		wanted[i].Stake *= int(request.slips)
		if s.Chips.On(chip.Bet) > wanted[i].Stake {
			s, _ = s.TakeDown(chip.Bet) // a bet that may not be taken down stays as it is
		}
	}
	return t.stateOf(s.KeepWorking(wanted))
}

// fixedDice is a source that throws one given roll, numbered from 0 to 35.
type fixedDice int

func (d *fixedDice) IntN(n int) int {
	face := int(*d) % n
	*d /= fixedDice(n)
	return face
}

// throw returns the advanced stream and a random roll.
func throw(source stream) (stream, fixedDice) {
	source, word := source.next()
	dice, _ := bits.Mul64(word, 36) // the high half of the product is from 0 to 35
	return source, fixedDice(dice)
}

// roll computes what a roll does to a state. Unlike [layout.Sitting.Roll] it accepts an empty layout, because a slip
// such as a come bet must wait for a point.
func (t *crapsTable) roll(s *layoutState, dice fixedDice) rollResult {
	if s.total == 0 {
		game, _ := craps.Game{Rules: craps.Standard, Point: s.Point}.Judge(craps.Throw(&dice).Sum())
		return rollResult{next: t.stateOf(layout.Sitting{Point: game.Point})}
	}
	after, turn, _ := s.Roll(&dice) // package layout placed these chips, so it cannot refuse them
	result := rollResult{next: t.stateOf(after), net: int32(turn.Net())}
	for _, settled := range turn.Settled {
		result.staked += int32(settled.Stake)
	}
	return result
}

// playLayout makes up to most rolls, and returns the tokens staked on the bets that they settled. The strategy treats
// the net of each roll as one win, loss or tie.
func (pl *player) playLayout(r *run, most int) (staked int) {
	for end := r.bets + most; r.bets < end && pl.inPlay(r.bankroll); {
		staked += pl.playRoll(r)
		if pl.kind == flat {
			staked += pl.playUsualRolls(r, end-r.bets)
		}
	}
	return staked
}

// playRoll tops the layout up and makes one roll. It returns the tokens staked on the bets that the roll settled.
func (pl *player) playRoll(r *run) (staked int) {
	t := pl.table
	if t.cacheEntries > maxCacheEntries {
		t.resetCache()
	}
	r.stake = max(r.stake, pl.base) // the top-up skips any bet that the bankroll cannot afford
	ready := t.current.usual
	if pl.kind == flat && ready == nil {
		ready = t.topUp(r.stake, math.MaxInt)
		t.current.usual = ready
	}
	if ready == nil || r.bankroll < ready.total {
		ready = t.topUp(r.stake, r.bankroll)
	}
	r.noteStake(ready.total)
	var dice fixedDice
	r.stream, dice = throw(r.stream)
	result := &ready.rolls[dice]
	if result.next == nil {
		*result = t.roll(ready, dice)
	}
	t.current = result.next
	r.bankroll += int(result.net)
	r.bets++
	if pl.kind != flat {
		pl.advance(r, int(result.net))
	}
	return int(result.staked)
}

// playUsualRolls is a faster playRoll for up to most rolls of flat play. Any bankroll that covers the usual top-up
// leads to the same layout, so no map is needed. It stops at a roll that is not cached, or that the bankroll does not
// cover.
func (pl *player) playUsualRolls(r *run, most int) (staked int) {
	state, source, bankroll := pl.table.current, r.stream, r.bankroll
	left := most
	for ; left > 0 && pl.inPlay(bankroll); left-- {
		ready := state.usual
		if ready == nil || bankroll < ready.total {
			break
		}
		advanced, dice := throw(source)
		result := &ready.rolls[dice]
		if result.next == nil {
			break
		}
		r.noteStake(ready.total)
		state, source = result.next, advanced
		bankroll += int(result.net)
		staked += int(result.staked)
	}
	pl.table.current, r.stream, r.bankroll = state, source, bankroll
	r.bets += most - left
	return staked
}
