package counting

import (
	"bytes"
	"math/big"
	"slices"
)

// This file counts one draw at a time.
//
// A state's memory begins with the urn that is being drawn from. Then each group has a block of equal size, with the
// tallies that the measures keep of its likeness, and the number drawn from each of its classes.

// A memoryPlan says where things are in a block.
type memoryPlan struct {
	tallyAt []int // by gauge
	usedAt  int
	block   int
}

func (m *meter) planMemory(mostClasses int) (plan memoryPlan) {
	for _, g := range m.gauges {
		plan.tallyAt = append(plan.tallyAt, plan.usedAt)
		if g.usesLikeness() && g.isScrambled {
			plan.usedAt += len(g.On) // which of its places had the likeness
		} else if g.usesLikeness() {
			plan.usedAt++
		}
	}
	plan.tallyAt = append(plan.tallyAt, plan.usedAt)
	plan.block = plan.usedAt + mostClasses
	return plan
}

// forget clears the same bytes of every block.
func (p memoryPlan) forget(blocks []byte, from, to int) {
	for at := 0; from < to && at < len(blocks); at += p.block {
		clear(blocks[at+from : at+to])
	}
}

// draw adds one face, whose block is at an index, to some summaries and blocks.
func (m *meter) draw(plan memoryPlan, summaries []summary, blocks []byte, index, draw int, face *Face) {
	for i := range m.gauges {
		g := &m.gauges[i]
		place := g.placeOf[draw]
		if place < 0 || summaries[i].b == decided {
			continue
		}
		seen := 0
		if from, to := plan.tallyAt[i], plan.tallyAt[i+1]; from < to {
			tally := blocks[index*plan.block:][from:to]
			switch seen = int(tally[0]); {
			case g.isScrambled:
				seen = int(tally[max(place-1, 0)] | tally[min(place+1, len(tally)-1)]<<1)
				tally[place] = 1
			case g.Kind == Alike:
				tally[0]++
			case g.Kind == Run:
				plan.forget(blocks, from, to)
				tally[0] = 1
			default:
				tally[0] = 1
			}
		}
		summaries[i] = m.take(g, summaries[i], face, place, seen)
	}
}

// A drawStep is one of the problem's draws.
type drawStep struct {
	Stage
	draw, repeat int        // its index among all the draws, and in its stage
	left         []int      // by gauge: how many of its draws come later
	scales       []*big.Int // by urn: what brings its chances to the denominator that all the urns share
}

func (c *counter) byDraw() error {
	mostClasses := 0
	for _, g := range c.groups {
		if slices.ContainsFunc(g.classes, func(cl *class) bool { return cl.urn.RunsOut }) {
			mostClasses = max(mostClasses, len(g.classes))
		}
	}
	plan := c.planMemory(mostClasses)
	now, next := new(states), new(states)
	c.add(now, c.start(), make([]byte, 1+plan.block*len(c.groups)), big.NewInt(1))
	step := drawStep{left: make([]int, len(c.gauges))}
	for i, g := range c.gauges {
		step.left[i] = len(g.On)
	}
	for _, stage := range c.Stages {
		for step.Stage, step.repeat = stage, 0; step.repeat < stage.Times; step.repeat, step.draw = step.repeat+1, step.draw+1 {
			for i, g := range c.gauges {
				step.left[i] -= min(g.placeOf[step.draw]+1, 1)
			}
			c.shareDenominator(&step)
			if err := c.advance(plan, step, now, next); err != nil {
				return err
			}
			now, next = next, now
			next.clear()
		}
	}
	return nil
}

// shareDenominator fills in a step's scales. The trials that have stopped already take the same denominator.
func (c *counter) shareDenominator(step *drawStep) {
	shared := big.NewInt(1)
	step.scales = step.scales[:0]
	for _, urn := range step.Urns {
		items := big.NewInt(int64(urn.left(step.repeat)))
		step.scales = append(step.scales, items)
		shared.Mul(shared, new(big.Int).Quo(items, new(big.Int).GCD(nil, nil, shared, items)))
	}
	for _, scale := range step.scales {
		scale.Quo(shared, scale)
	}
	for _, ways := range c.results {
		ways.Mul(ways, shared)
	}
	c.budget.Work -= 2 * len(c.results)
}

// advance makes one draw from every state of a set, and puts what follows in another set or in the results.
func (c *counter) advance(plan memoryPlan, step drawStep, from, to *states) error {
	summaries, memory := c.start(), make([]byte, 1+plan.block*len(c.groups))
	blockOf := func(memory []byte, group int) []byte { return memory[1+group*plan.block:][:plan.block] }
	var factor, ways big.Int
	for state := range from.ways {
		before, remembered, waysBefore := from.at(state, len(summaries), len(memory))
		urn := step.Urns[remembered[0]]
		if len(step.Urns) > 1 {
			waysBefore.Mul(waysBefore, step.scales[remembered[0]])
		}
		c.budget.Work -= len(c.groups) / 4
		for index, twins := 0, 0; index < len(c.groups); index += twins {
			// Twins with the same past have the same future, so the first stands for them all.
			block := blockOf(remembered, index)
			for twins = 1; index+twins < len(c.groups) && c.groups[index+twins].isTwin &&
				bytes.Equal(block, blockOf(remembered, index+twins)); {
				twins++
			}
			for slot, cl := range c.groups[index].classes {
				items := cl.Count
				if cl.urn == urn && urn.RunsOut {
					items -= int(block[plan.usedAt+slot])
				}
				if cl.urn != urn || items == 0 {
					continue
				}
				copy(summaries, before)
				copy(memory, remembered)
				if urn.RunsOut {
					blockOf(memory, index)[plan.usedAt+slot]++
				}
				c.draw(plan, summaries, memory[1:], index, step.draw, &cl.Face)
				ways.Mul(waysBefore, factor.SetInt64(int64(items*twins)))
				if !c.spend(&ways, len(memory), from.bytes+to.bytes) {
					return ErrTooLarge
				}
				if step.draw == c.draws-1 || c.Stops != nil && c.Stops(c.resultOf(summaries).passed) {
					c.finish(summaries, &ways)
					continue
				}
				c.tidy(plan, step, summaries, memory, cl.Next)
				c.add(to, summaries, memory, &ways)
			}
		}
	}
	return nil
}

// tidy forgets what the later draws will not need, so that more states are equal.
func (c *counter) tidy(plan memoryPlan, step drawStep, summaries []summary, memory []byte, nextUrn int) {
	for i := range summaries {
		was := summaries[i].b
		if summaries[i] = c.settle(i, summaries[i], step.left[i]); summaries[i].b == decided && was != decided {
			plan.forget(memory[1:], plan.tallyAt[i], plan.tallyAt[i+1])
		}
	}
	if step.repeat == step.Times-1 {
		memory[0] = byte(nextUrn)
		plan.forget(memory[1:], plan.usedAt, plan.block)
	}
}

// A Judge takes a problem's measures of single trials. It is safe for concurrent use.
type Judge struct {
	meter *meter
	plan  memoryPlan
	stops func(uint64) bool
}

// NewJudge returns the judge for a problem.
func NewJudge(p Problem) Judge {
	m := newMeter(p)
	return Judge{meter: m, plan: m.planMemory(0), stops: p.Stops}
}

// Trial asks for one face after another, until the trial is over or there is none. It returns the outcome without its
// ways, and reports whether the trial is over.
func (j Judge) Trial(nextFace func(draw int) *Face) (_ Outcome, isOver bool) {
	m := *j.meter // a copy, for its large products
	summaries, blocks, likenesses := m.start(), []byte(nil), []int(nil)
	if m.needsLikeness {
		blocks, likenesses = make([]byte, 0, m.draws*j.plan.block), make([]int, 0, m.draws)
	}
	for draw := 0; draw < m.draws && !isOver; draw++ {
		face := nextFace(draw)
		if face == nil {
			break
		}
		index := slices.Index(likenesses, face.Likeness)
		if index < 0 && m.needsLikeness {
			index, likenesses = len(likenesses), append(likenesses, face.Likeness)
			blocks = append(blocks, make([]byte, j.plan.block)...)
		}
		m.draw(j.plan, summaries, blocks, index, draw, face)
		isOver = draw == m.draws-1 || j.stops != nil && j.stops(m.resultOf(summaries).passed)
	}
	r := m.resultOf(summaries)
	outcome := Outcome{Passed: r.passed}
	if m.recorded >= 0 {
		outcome.Value = m.number(r.value)
	}
	return outcome, isOver
}
