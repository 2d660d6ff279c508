package counting

import (
	"math/big"
	"slices"
)

// This file counts one group of faces at a time, by choosing how many of the draws show it.
//
// A state's memory has, for each pool, how many of its draws have no face yet.

// A pool is the draws from one urn that every measure treats alike.
type pool struct {
	urn  *Urn
	draw int // the first of them
	size int
}

func (c *counter) pools() (pools []pool) {
	draw := 0
	for _, stage := range c.Stages {
		for range stage.Times {
			fits := func(p pool) bool { return p.urn == stage.Urns[0] && c.treatAlike(p.draw, draw) }
			at := slices.IndexFunc(pools, fits)
			if at < 0 {
				at, pools = len(pools), append(pools, pool{urn: stage.Urns[0], draw: draw})
			}
			pools[at].size++
			draw++
		}
	}
	return pools
}

func (c *counter) treatAlike(a, b int) bool {
	return !slices.ContainsFunc(c.gauges, func(g gauge) bool {
		placeA, placeB := g.placeOf[a], g.placeOf[b]
		if placeA < 0 || placeB < 0 {
			return placeA != placeB
		}
		return g.Kind == Minus || len(g.Picks) > 1 && !slices.Equal(g.Picks[placeA], g.Picks[placeB])
	})
}

// A choice is the question of how many of a pool's draws show a class.
type choice struct {
	*class
	pool        int
	startsClass bool // it is the first choice about its class
	mustFill    bool // no later choice is about its pool
}

// A dealing gives one group's faces to some of the draws of one state, in every possible way.
type dealing struct {
	*counter
	pools   []pool
	byEmpty []states // by the number of draws that have no face
	kept    int      // the bytes in those
	choices []choice

	empty     []byte
	emptyWas  int
	seen      []int // by gauge: the draws that have been given this group
	summaries [][]summary
	ways      []big.Int // like summaries, one for each depth of choice
	settled   []summary
}

func (c *counter) byFace() error {
	d := dealing{counter: c, pools: c.pools(), byEmpty: make([]states, c.draws+1), settled: c.start()}
	d.seen = make([]int, len(c.gauges))
	lastClass := map[*Urn]*class{}
	for _, g := range c.groups {
		for _, cl := range g.classes {
			lastClass[cl.urn] = cl
		}
	}
	for _, p := range d.pools {
		d.empty = append(d.empty, byte(p.size))
	}
	c.add(&d.byEmpty[c.draws], c.start(), d.empty, big.NewInt(1))
	for _, g := range c.groups {
		d.choices = d.choices[:0]
		for _, cl := range g.classes {
			startsClass := true
			for i, p := range d.pools {
				if p.urn == cl.urn {
					d.choices = append(d.choices, choice{cl, i, startsClass, lastClass[p.urn] == cl})
					startsClass = false
				}
			}
		}
		for len(d.summaries) <= len(d.choices) {
			d.summaries, d.ways = append(d.summaries, c.start()), append(d.ways, big.Int{})
		}
		// Giving the group to no draw leaves a state as it is. Any other way leads to a fuller state, which has had its
		// turn already, so the sets can be added to in place.
		for d.emptyWas = 1; d.emptyWas <= c.draws; d.emptyWas++ {
			set := &d.byEmpty[d.emptyWas]
			for state := range set.ways {
				summaries, empty, ways := set.at(state, len(c.gauges), len(d.pools))
				copy(d.empty, empty)
				if !d.choose(0, d.emptyWas, 0, summaries, ways) {
					return ErrTooLarge
				}
			}
		}
	}
	return nil
}

// choose makes the choices from a depth on. taken is how many items of the last choice's class have been drawn. It
// reports whether the budget has held.
func (d *dealing) choose(depth, empty, taken int, summaries []summary, ways *big.Int) bool {
	if depth == len(d.choices) || empty == 0 {
		return d.keep(empty, summaries, ways)
	}
	ch := &d.choices[depth]
	if ch.startsClass {
		taken = 0
	}
	places, draw := int(d.empty[ch.pool]), d.pools[ch.pool].draw
	if (!ch.mustFill || places == 0) && !d.choose(depth+1, empty, taken, summaries, ways) {
		return false
	}
	after, waysAfter, given := d.summaries[depth], d.ways[depth].Set(ways), 0
	copy(after, summaries)
	for given < places && (!ch.urn.RunsOut || taken+given < ch.Count) {
		items := ch.Count
		if ch.urn.RunsOut {
			items -= taken + given
		}
		// Together these steps multiply by the ways to choose the places, and by the ways to fill them.
		waysAfter.Mul(waysAfter, d.scratch.SetInt64(int64(items*(places-given))))
		if given++; given > 1 {
			waysAfter.Quo(waysAfter, d.scratch.SetInt64(int64(given)))
		}
		for i := range d.gauges {
			if g := &d.gauges[i]; g.placeOf[draw] >= 0 {
				if after[i].b != decided {
					after[i] = d.take(g, after[i], &ch.Face, g.placeOf[draw], d.seen[i])
				}
				d.seen[i]++
			}
		}
		d.empty[ch.pool]--
		d.budget.Work--
		if (!ch.mustFill || given == places) && !d.choose(depth+1, empty-given, taken+given, after, waysAfter) {
			return false
		}
	}
	d.empty[ch.pool] += byte(given)
	for i := range d.gauges {
		d.seen[i] -= given * min(d.gauges[i].placeOf[draw]+1, 1)
	}
	return true
}

// keep adds a state that the group has been dealt to.
func (d *dealing) keep(empty int, summaries []summary, ways *big.Int) bool {
	switch empty {
	case d.emptyWas:
		d.budget.Work--
		return d.budget.Work >= 0
	case 0:
		d.finish(summaries, ways)
	default:
		for i, s := range summaries {
			left := 0
			for p, places := range d.empty {
				left += int(places) * min(d.gauges[i].placeOf[d.pools[p].draw]+1, 1)
			}
			d.settled[i] = d.settle(i, s, left)
		}
		set := &d.byEmpty[empty]
		d.kept -= set.bytes
		d.add(set, d.settled, d.empty, ways)
		d.kept += set.bytes
	}
	return d.spend(ways, len(d.pools)*len(summaries)*8, d.kept)
}
