package sim

import (
	"container/heap"
	"context"
	"slices"
)

// A chain is an absorbing Markov chain whose first node is the start of a run. It is solved by removing its states one
// at a time, and passing the transitions of each on to the states that lead to it.
//
// As in the method of Grassmann, Taksar and Heyman, the chance of leaving a state is computed as the sum of its exits,
// never as 1 minus the chance of staying. Nothing is subtracted, so even a chance like 1e-200 keeps its precision.
type chain []node

// A node is one state of a chain.
type node struct {
	out        []edge  // the transitions to other states, sorted by state; one to this state itself is left out
	goal, ruin float64 // the chances of the transitions that end the run
	net        float64 // the sum, over those transitions, of the chance times the run's final net
	bets       float64 // the mean number of bets for each visit
	stay       float64 // the chance of returning straight to this state, before any state is removed
	bankroll   int

	in      []int // every state that has had a transition to this one, including removed states
	liveIn  int   // how many of those have not been removed
	removed bool

	state      int // the node's index in the chain
	cost       int // its priority in the costQueue
	queueIndex int // its index in the costQueue
}

type edge struct {
	to     int
	chance float64
}

// exits is the total chance of leaving the state.
func (n *node) exits() float64 {
	total := n.goal + n.ruin
	for _, e := range n.out {
		total += e.chance
	}
	return total
}

// reduce removes every state but the first. It always takes the state whose removal could add the fewest transitions
// (Markowitz's rule), which keeps the chain sparse. It returns [ErrTooLarge] if the transitions grow to take more than
// maxBytes.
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
		removing := heap.Pop(queue).(*node)
		scratch = c.remove(removing, scratch)
		for _, from := range removing.in {
			queue.update(&c[from])
		}
		for _, e := range removing.out {
			queue.update(&c[e.to])
		}
		removing.in, removing.out = nil, nil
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

// remove takes a state out of the chain. Each state that leads to it inherits its transitions, in proportion. The
// scratch buffer is returned so that the caller can reuse it.
func (c chain) remove(removing *node, scratch []edge) []edge {
	removing.removed = true
	exits := removing.exits()
	for _, from := range removing.in {
		n := &c[from]
		if n.removed {
			continue
		}
		at, _ := slices.BinarySearchFunc(n.out, removing.state, func(e edge, to int) int { return e.to - to })
		share := n.out[at].chance / exits
		n.goal += share * removing.goal
		n.ruin += share * removing.ruin
		n.net += share * removing.net
		n.bets += share * removing.bets
		n.out = slices.Delete(n.out, at, at+1)
		scratch = c.merge(scratch[:0], from, removing.out, share)
		n.out = append(n.out[:0], scratch...)
	}
	for _, e := range removing.out {
		c[e.to].liveIn--
	}
	return scratch
}

// merge appends to merged the transitions of the state from, combined with those in extra, whose chances are multiplied
// by share. Both lists must be sorted by state. It records from as a predecessor of each state that it newly leads to.
func (c chain) merge(merged []edge, from int, extra []edge, share float64) []edge {
	own := c[from].out
	for _, e := range extra {
		for len(own) > 0 && own[0].to < e.to {
			merged = append(merged, own[0])
			own = own[1:]
		}
		switch {
		case e.to == from: // a transition to the state itself is not stored
		case len(own) > 0 && own[0].to == e.to:
			merged = append(merged, edge{e.to, own[0].chance + share*e.chance})
			own = own[1:]
		default:
			merged = append(merged, edge{e.to, share * e.chance})
			c[e.to].in = append(c[e.to].in, from)
			c[e.to].liveIn++
		}
	}
	return append(merged, own...)
}

// A costQueue orders states by the number of edges that removing them could add.
type costQueue []*node

func (q *costQueue) update(n *node) {
	if n.state != 0 && !n.removed {
		n.cost = n.liveIn * len(n.out)
		heap.Fix(q, n.queueIndex)
	}
}

func (q costQueue) Len() int           { return len(q) }
func (q costQueue) Less(i, j int) bool { return q[i].cost < q[j].cost }

func (q costQueue) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].queueIndex, q[j].queueIndex = i, j
}

func (q *costQueue) Push(item any) {
	n := item.(*node)
	n.cost = n.liveIn * len(n.out)
	n.queueIndex = len(*q)
	*q = append(*q, n)
}

func (q *costQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
