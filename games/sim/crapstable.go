package sim

import (
	"cmp"
	"math/bits"
	"slices"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/craps"
	"github.com/longrun-casino/casino/games/internal/slips"
	"github.com/longrun-casino/casino/games/layout"
)

// layoutLimits returns the fewest tokens that put down any of a slip, and how many times over the layout takes it.
func layoutLimits(slip games.Slip) (cheapest, mostSlips int) {
	cheapest, largest := slips.MaxStake, 1
	for _, chip := range slip {
		if largest = max(largest, chip.Stake); !layout.IsOdds(chip.Bet) {
			cheapest = min(cheapest, max(chip.Stake, 1))
		}
	}
	return cheapest, slips.MaxStake / largest
}

const largestOddsUnit = 6

// layoutSwing bounds what one roll's top-up of a slip can put down, and what those chips can win.
func layoutSwing(slip games.Slip) (down, won int) {
	for _, chip := range slip {
		switch {
		case !layout.IsOdds(chip.Bet):
			odds, _ := layout.Odds(games.Slip{chip})
			down, won = down+chip.Stake, won+odds[0].Net
		case chip.Stake > 0:
			stake := max(chip.Stake, largestOddsUnit) // a smaller stake is raised to one unit
			down, won = down+stake, won+2*stake
		default: // full odds are at most six times their line bet, and win no more
			down, won = down+6*slip.Total(), won+6*slip.Total()
		}
	}
	return down, won
}

// mostKnown bounds a table's memory, in layouts and top-ups.
const mostKnown = 10_000

// A crapsTable keeps a slip working. It asks the rules once what each top-up
// and each roll does to a layout, and remembers their answer.
type crapsTable struct {
	slip     games.Slip
	known    map[string]*spread
	answers  int
	mostDown int // any larger balance gets the same top-up
	empty    *spread
	now      *spread
}

// A spread is a point and the chips on the layout.
type spread struct {
	layout.Sitting
	total  int
	topped map[topUp]*spread
	rolls  *[36]rolled
}

type topUp struct{ slips, balance int32 }

type rolled struct {
	to          *spread
	net, staked int32
}

func newCrapsTable(slip games.Slip) *crapsTable {
	t := &crapsTable{slip: slip, now: &spread{}}
	t.mostDown, _ = layoutSwing(slip)
	t.forget()
	return t
}

func (t *crapsTable) clear() { t.now = t.empty }

func (t *crapsTable) forget() {
	t.known, t.answers = map[string]*spread{}, 0
	t.empty, t.now = t.find(layout.Sitting{}), t.find(t.now.Sitting)
}

func (t *crapsTable) find(s layout.Sitting) *spread {
	s = layout.Sitting{Point: s.Point, Chips: slices.SortedFunc(slices.Values(s.Chips), func(a, b games.Chip) int { return cmp.Compare(a.Bet, b.Bet) })}
	key := strconv.Itoa(s.Point) + s.Chips.String()
	if t.answers++; t.known[key] == nil {
		t.known[key] = &spread{Sitting: s, total: s.Chips.Total(), topped: map[topUp]*spread{}}
	}
	return t.known[key]
}

// topUp first takes down any bet that stands above its stake, as it can once a system has lowered that.
func (t *crapsTable) topUp(with topUp) *spread {
	s, wanted := t.now.Sitting, slices.Clone(t.slip)
	s.Balance = int(with.balance)
	for i, chip := range wanted {
		if chip.Stake <= 0 {
			continue
		}
		if wanted[i].Stake *= int(with.slips); s.Chips.On(chip.Bet) > wanted[i].Stake {
			s, _ = s.TakeDown(chip.Bet) // one that is committed stays
		}
	}
	t.now.topped[with] = t.find(s.KeepWorking(wanted))
	return t.now.topped[with]
}

// loadedDice are a source that throws one roll.
type loadedDice int

func (d *loadedDice) IntN(n int) int {
	face := int(*d) % n
	*d /= loadedDice(n)
	return face
}

// roll goes on with an empty layout too, for a slip that must wait for a point.
func (t *crapsTable) roll(s *spread, dice loadedDice) rolled {
	if s.total == 0 {
		game, _ := craps.Game{Rules: craps.Standard, Point: s.Point}.Judge(craps.Throw(&dice).Sum())
		return rolled{to: t.find(layout.Sitting{Point: game.Point})}
	}
	after, turn, _ := s.Roll(&dice) // the rules made this layout, so they take it
	result := rolled{to: t.find(after), net: int32(turn.Net())}
	for _, settled := range turn.Settled {
		result.staked += int32(settled.Stake)
	}
	return result
}

// playLayout returns the tokens that its rolls settled. A system takes a roll's net as its win or loss.
func (g *gambler) playLayout(r *run, most int) (staked int) {
	t := g.table
	for ; most > 0 && g.least <= r.bankroll && r.bankroll < g.goal; most-- {
		if t.answers > mostKnown {
			t.forget()
		}
		r.stake = max(r.stake, g.base) // what the bankroll cannot afford of that is skipped
		with := topUp{int32(r.stake), int32(min(r.bankroll-t.now.total, r.stake*t.mostDown))}
		ready := t.now.topped[with]
		if ready == nil {
			ready = t.topUp(with)
		}
		if ready.rolls == nil {
			ready.rolls = new([36]rolled)
		}
		var word uint64
		r.stream, word = r.stream.next()
		dice, _ := bits.Mul64(word, 36)
		result := &ready.rolls[dice]
		if result.to == nil {
			*result = t.roll(ready, loadedDice(dice))
		}
		t.now, r.bankroll, r.bets, staked = result.to, r.bankroll+int(result.net), r.bets+1, staked+int(result.staked)
		if g.kind != flat {
			g.advance(r, int(result.net))
		}
	}
	return staked
}
