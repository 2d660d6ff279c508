package classroom

import (
	"context"
	"slices"

	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/table"
)

// A recount is a room's figures, replayed from the ledger.
type recount struct {
	terms    Terms
	tally    Tally
	students map[table.Player]*Student
}

// replay counts each student's rounds up to the state that they have in roster.
func (r *Room) replay(ctx context.Context, roster []Student) (*recount, error) {
	c := &recount{
		terms:    r.Terms,
		tally:    Tally{betsOn: map[int]int{}, stakedOn: map[int]int{}, seen: map[int]int{}},
		students: map[table.Player]*Student{},
	}
	for _, student := range roster {
		student.Record = Record{}
		c.students[student.Player] = &student
	}
	return c, r.ledger.ReplayRoom(ctx, r.Code, func(entry ledger.Entry) {
		if student := c.students[entry.Player]; student != nil && entry.Step <= student.State.Step {
			c.count(entry)
		}
	})
}

func (c *recount) count(entry ledger.Entry) {
	student := c.students[entry.Player]
	c.terms.count(&c.tally, &student.Record, entry.Round, student.Removed)
}

// catchUp adds the students and rounds that have come since a replay's roster
// was taken. The gate must be held alone.
func (r *Room) catchUp(ctx context.Context, c *recount) error {
	var missed []ledger.Entry
	for _, now := range r.everyone() {
		if c.students[now.Player] == nil {
			c.students[now.Player] = &Student{Student: now.Student}
		}
		if rounds := now.State.Rounds - c.students[now.Player].State.Rounds; rounds > 0 {
			entries, err := r.ledger.RoundsBefore(ctx, r.key(now.Player), now.State.Step+1, rounds)
			if err != nil {
				return err
			}
			slices.Reverse(entries)
			missed = append(missed, entries...)
		}
	}
	slices.SortStableFunc(missed, func(a, b ledger.Entry) int { return a.At.Compare(b.At) })
	for _, entry := range missed {
		c.count(entry)
	}
	return nil
}

func (r *Room) adopt(c *recount) {
	r.tally = c.tally
	for _, s := range r.seats {
		s.Record, s.Removed = c.students[s.Player].Record, c.students[s.Player].Removed
	}
}

// recountWithout rebuilds the figures without the students that leftOut picks,
// then calls commit with the gate held alone. The class plays on during the
// long replay, and waits only while the figures catch up.
func (r *Room) recountWithout(ctx context.Context, leftOut func(Student) bool, commit func(*recount) error) error {
	r.recounting.Lock()
	defer r.recounting.Unlock()
	roster := r.everyone()
	for i := range roster {
		roster[i].Removed = leftOut(roster[i])
	}
	c, err := r.replay(ctx, roster)
	if err != nil {
		return err
	}
	return r.alone(func() error {
		if err := r.catchUp(ctx, c); err != nil {
			return err
		}
		return commit(c)
	})
}
