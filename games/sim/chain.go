package sim

import (
	"container/heap"
	"context"
	"slices"
)

// A chain is an absorbing Markov chain, solved by taking its states out one at
// a time and passing each one's exits on to the states that lead to it.
//
// As in the method of Grassmann, Taksar and Heyman, a state's chance of
// leaving is the sum of its exits, never 1 less its chance of staying. Nothing
// is subtracted, so even a chance like 1e-200 keeps its digits.
type chain []node

type node struct {
	out        []edge  // to other states, in order; a loop to itself is left out
	goal, ruin float64 // the exits that end the run
	net        float64 // those exits, each weighed by the net that it ends on
	bets       float64 // the mean bets for each visit
	stay       float64 // the chance of the loop, before any state is removed
	bankroll   int

	in      []int // every state that has led here, removed ones too
	leading int   // how many of them remain
	removed bool

	state, cost, place int // its index in the chain, and its key and index in the queue
}

type edge struct {
	to     int
	chance float64
}

func (n *node) exits() float64 {
	total := n.goal + n.ruin
	for _, e := range n.out {
		total += e.chance
	}
	return total
}

// reduce removes every state but the first, the cheapest first (Markowitz's
// rule), which keeps the chain sparse. It gives up with [ErrTooLarge] if the
// transitions come to take more than maxBytes.
func (c chain) reduce(ctx context.Context, maxBytes int) error {
	queue := new(costQueue)
	for state := 1; state < len(c); state++ {
		c[state].state = state
		heap.Push(queue, &c[state])
	}
	var scratch []edge
	for queue.Len() > 0 {
		if err := ctx.Err(); err != nil {
			return err
		}
		if queue.Len()%statesBetweenSizeChecks == 0 && c.bytes() > maxBytes {
			return ErrTooLarge
		}
		gone := heap.Pop(queue).(*node)
		scratch = c.remove(gone, scratch)
		for _, from := range gone.in {
			queue.update(&c[from])
		}
		for _, e := range gone.out {
			queue.update(&c[e.to])
		}
		gone.in, gone.out = nil, nil
	}
	return nil
}

const statesBetweenSizeChecks = 16

// bytes is the memory that the transitions take.
func (c chain) bytes() (total int) {
	const edgeBytes, indexBytes = 16, 8
	for i := range c {
		total += cap(c[i].out)*edgeBytes + cap(c[i].in)*indexBytes
	}
	return total
}

func (c chain) remove(gone *node, scratch []edge) []edge {
	gone.removed = true
	exits := gone.exits()
	for _, from := range gone.in {
		n := &c[from]
		if n.removed {
			continue
		}
		at, _ := slices.BinarySearchFunc(n.out, gone.state, func(e edge, to int) int { return e.to - to })
		share := n.out[at].chance / exits
		n.goal += share * gone.goal
		n.ruin += share * gone.ruin
		n.net += share * gone.net
		n.bets += share * gone.bets
		n.out = slices.Delete(n.out, at, at+1)
		scratch = c.merge(scratch[:0], from, gone.out, share)
		n.out = append(n.out[:0], scratch...)
	}
	for _, e := range gone.out {
		c[e.to].leading--
	}
	return scratch
}

// merge appends to merged the edges of a state plus share times extra.
func (c chain) merge(merged []edge, from int, extra []edge, share float64) []edge {
	own := c[from].out
	for _, e := range extra {
		for len(own) > 0 && own[0].to < e.to {
			merged, own = append(merged, own[0]), own[1:]
		}
		switch {
		case e.to == from:
		case len(own) > 0 && own[0].to == e.to:
			merged, own = append(merged, edge{e.to, own[0].chance + share*e.chance}), own[1:]
		default:
			merged = append(merged, edge{e.to, share * e.chance})
			c[e.to].in = append(c[e.to].in, from)
			c[e.to].leading++
		}
	}
	return append(merged, own...)
}

// A costQueue orders states by the number of edges that removing them could add.
type costQueue []*node

func (q *costQueue) update(n *node) {
	if n.state != 0 && !n.removed {
		n.cost = n.leading * len(n.out)
		heap.Fix(q, n.place)
	}
}

func (q costQueue) Len() int           { return len(q) }
func (q costQueue) Less(i, j int) bool { return q[i].cost < q[j].cost }

func (q costQueue) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].place, q[j].place = i, j
}

func (q *costQueue) Push(item any) {
	n := item.(*node)
	n.cost, n.place = n.leading*len(n.out), len(*q)
	*q = append(*q, n)
}

func (q *costQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
