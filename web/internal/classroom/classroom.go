// Package classroom runs a teacher's rooms: their seats, the stages of the
// lesson, and the class's running figures. A room in memory is only a tally of
// the ledger, and is rebuilt from it whenever it is needed again.
package classroom

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/random"
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/table"
)

// ErrNoRoom means that a code is wrong, or that its room was deleted.
var ErrNoRoom = errors.New("no such room")

const (
	// No two of these look alike, and with no vowels they spell no words.
	codeAlphabet = "CFHJKMNPRTWXY3479"
	codeLength   = 5

	tickEvery   = 500 * time.Millisecond
	unloadAfter = 15 * time.Minute
)

// A Classroom holds the rooms of one server.
type Classroom struct {
	ledger *ledger.Ledger
	dealer *dealer.Dealer
	log    *slog.Logger

	loading sync.Mutex // held while a room is created or read back
	mu      sync.Mutex
	rooms   map[string]*Room
	used    map[string]time.Time
}

// New returns a classroom. Simulated students play only while [Classroom.Run] runs.
func New(l *ledger.Ledger, d *dealer.Dealer, log *slog.Logger) *Classroom {
	return &Classroom{ledger: l, dealer: d, log: log, rooms: map[string]*Room{}, used: map[string]time.Time{}}
}

// Open makes a room from what the teacher typed. Rules and rounds may be empty.
func (c *Classroom) Open(ctx context.Context, game, rules, amount, rounds string) (*Room, error) {
	g, err := table.Find(game)
	if err != nil {
		return nil, err
	}
	opening, _, err := g.Sit(amount, rules, "")(table.State{})
	if err != nil {
		return nil, err
	}
	record := ledger.Room{Game: g.Name(), Rules: opening.Rules, Amount: opening.Brought, Stage: string(Join), Opened: time.Now()}
	if games.Normalize(rounds) != "" {
		if record.Cap, err = (games.Range{Field: "rounds", Name: "cap on rounds", Min: 1, Max: 100_000}).Parse(rounds); err != nil {
			return nil, err
		}
	}
	if record.Code, err = c.add(ctx, record); err != nil {
		return nil, err
	}
	return c.Find(ctx, record.Code)
}

func (c *Classroom) add(ctx context.Context, record ledger.Room) (code string, err error) {
	c.loading.Lock()
	defer c.loading.Unlock()
	for used := true; used; {
		letters := make([]byte, codeLength)
		for i := range letters {
			letters[i] = codeAlphabet[random.Secure().IntN(len(codeAlphabet))]
		}
		record.Code = string(letters)
		if used, err = c.ledger.CodeUsed(ctx, record.Code); err != nil {
			return "", err
		}
	}
	return record.Code, c.ledger.AddRoom(record)
}

// Find returns the room with a typed code, or [ErrNoRoom].
func (c *Classroom) Find(ctx context.Context, typed string) (*Room, error) {
	code := strings.ToUpper(strings.ReplaceAll(games.Normalize(typed), " ", ""))
	if room := c.loaded(code); room != nil {
		return room, nil
	}
	c.loading.Lock()
	defer c.loading.Unlock()
	if room := c.loaded(code); room != nil {
		return room, nil
	}
	room, err := loadRoom(ctx, c.ledger, c.dealer, code)
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.rooms[code], c.used[code] = room, time.Now()
	return room, nil
}

func (c *Classroom) loaded(code string) *Room {
	c.mu.Lock()
	defer c.mu.Unlock()
	room := c.rooms[code]
	if room != nil {
		c.used[code] = time.Now()
	}
	return room
}

// Delete erases a room with its students and rounds. Its code is never reused.
func (c *Classroom) Delete(room *Room) error {
	return room.alone(func() error {
		if err := c.ledger.DeleteRoom(room.Code); err != nil {
			return err
		}
		room.deleted = true
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.rooms, room.Code)
		delete(c.used, room.Code)
		return nil
	})
}

// Run moves the simulated students, and frees the memory of idle rooms, until
// ctx ends.
func (c *Classroom) Run(ctx context.Context) {
	for tick := time.Tick(tickEvery); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		for _, room := range c.activeRooms() {
			if err := room.moveSimulated(ctx); err != nil && ctx.Err() == nil {
				c.log.Error("simulated students could not play", "room", room.Code, "error", err)
			}
		}
	}
}

func (c *Classroom) activeRooms() []*Room {
	c.mu.Lock()
	defer c.mu.Unlock()
	for code, used := range c.used {
		if time.Since(used) > unloadAfter {
			delete(c.rooms, code)
			delete(c.used, code)
		}
	}
	return slices.Collect(maps.Values(c.rooms))
}
