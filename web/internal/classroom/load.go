package classroom

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/model"
)

// emptyRoom is a stored room without its seats.
func (c *Classroom) emptyRoom(stored ledger.Room) (r *Room, err error) {
	lesson := slices.IndexFunc(c.lessons, func(l *model.Lesson) bool { return l.Name == stored.Lesson })
	if lesson < 0 {
		return nil, fmt.Errorf("room %s has the unknown lesson %s", stored.Code, stored.Lesson)
	}
	r = &Room{
		Code: stored.Code, terms: stored.Terms, lesson: c.lessons[lesson], opened: stored.Opened, progress: stored.Progress, secrets: stored.Secrets,
		ledger: c.ledger, dealer: c.dealer, byBrowser: map[table.Player]*seat{}, bets: map[string]*bet{},
		guesses: map[table.Player]*rate.Limiter{},
		version: time.Now().UnixMicro(), // differs from any that a page saw before a restart
	}
	if r.Game, err = c.floor.Find(stored.Game); err != nil {
		return nil, err
	}
	if r.Rules, err = r.Game.Rules(stored.Rules); err != nil {
		return nil, err
	}
	r.opening, r.gamblers = r.Rules.Opening(0, stored.Amount), sync.OnceValue(r.solveGoal)
	return r, nil
}

func (c *Classroom) load(ctx context.Context, code string) (*Room, error) {
	stored, found, err := c.ledger.Room(ctx, code)
	switch {
	case err != nil:
		return nil, err
	case !found:
		return nil, ErrNoRoom
	case stored.Deleted:
		return nil, ErrDeleted
	}
	r, err := c.emptyRoom(stored)
	if err != nil {
		return nil, err
	}
	seats, err := c.ledger.Seats(ctx, code)
	if err != nil {
		return nil, err
	}
	if err := c.addMissingCodes(code, seats); err != nil {
		return nil, err
	}
	for _, one := range seats {
		if err := r.replay(ctx, r.addSeat(one)); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// addMissingCodes gives a code to each seat that was stored by a release without them.
func (c *Classroom) addMissingCodes(room string, seats []model.Seat) error {
	var changed []model.Seat
	for i := range seats {
		if seats[i].OwnCode == "" {
			seats[i].OwnCode = newSeatCode()
			changed = append(changed, seats[i])
		}
	}
	if changed == nil {
		return nil
	}
	return c.ledger.SaveSeats(room, changed...)
}

// replay reads a seat's rounds in the order of their steps, whatever the clock did meanwhile.
func (r *Room) replay(ctx context.Context, s *seat) error {
	stored, err := r.ledger.Latest(ctx, r.tableOf(s).Key)
	if err != nil || stored == nil {
		return err
	}
	if s.state, err = r.Game.Decode(stored); err != nil {
		return err
	}
	for entry, err := range r.ledger.OldestFirst(ctx, s.Player, r.Code) {
		if err != nil {
			return err
		}
		r.count(s, entry.Round)
	}
	return nil
}
