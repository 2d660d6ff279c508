// Package dealer makes sure that each step at a table is played exactly once, however often it is posted. Every move,
// in any game, alone or in a room, goes through [Dealer.Make], or through
// [Dealer.MakeTogether] when one draw settles a whole room.
package dealer

import (
	"context"
	"encoding/binary"
	"errors"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/state/ledger"
)

// Reasons that a move was not made. A move can also be refused by the game's rules, or fail with [ledger.ErrNotSaved].
var (
	ErrTooFast       = errors.New("too many moves a second")
	ErrTooManyRounds = errors.New("too many rounds a second")
	ErrForgotten     = errors.New("the player has been forgotten")
)

// RoundsPerMove times the limit on moves a second is the limit on rounds a second.
const RoundsPerMove = 20

// maxCachedPlayers limits the memory that the cache uses. A player who is not in it is read from the ledger. A student
// takes two entries: one for the browser, and one for the seat in a room.
const maxCachedPlayers = 6144

// A Dealer plays moves for the handlers, records them in the ledger, and caches each player's sittings.
type Dealer struct {
	ledger  *ledger.Ledger
	maxRate int

	// A player's lock is held from reading a state until the next is committed.
	// Only this process writes the ledger, so players is never out of date.
	locks   [4096]sync.Mutex
	players *lru.Cache[table.Player, *player]
}

type player struct {
	forgotten     bool
	moves, rounds *rate.Limiter // nil for no limit
	sittings      map[string]*table.Sitting
}

// New returns a dealer that allows each player maxRate moves a second, or any
// number if that is 0.
func New(l *ledger.Ledger, maxRate int) *Dealer {
	players, _ := lru.New[table.Player, *player](maxCachedPlayers) // fails only for a size below 1
	return &Dealer{ledger: l, maxRate: maxRate, players: players}
}

// A Table is one player's place at one game.
type Table struct {
	ledger.Key
	Game *table.Game
	// Known is the state that the caller has, from a cookie or from a room's opening state. It is used only if it is at
	// a later step than the ledger's.
	Known table.State
}

// A Request asks for one move.
type Request struct {
	Table
	// Post has the step that the player's form carried. A move that the server makes for the player (ByHouse) needs no
	// step, and is not rate limited.
	Post table.Post
	// Rounds is the most rounds that the move may play. It may be left at 0 for a single round.
	Rounds int
	Move   table.Move
	// Committed, if set, is called once the move is saved and before the player can make another.
	Committed func(table.Result)
}

// A Reply is the player's sitting after a request.
type Reply struct {
	table.Sitting
	// Refusal says why the move was not made, in which case nothing has changed.
	Refusal error
	// Unplayed is true if the request was for a past step and was not a repeat of the latest move. The player should be
	// told that it played nothing.
	Unplayed bool
}

// Make plays a request if its step is the current one. A request for a past step plays nothing, and is not refused.
// Make returns an error only if the sitting could not be read; other failures are in [Reply.Refusal].
func (d *Dealer) Make(ctx context.Context, r Request) (reply Reply, err error) {
	err = d.withPlayer(ctx, r.Player, func(p *player) error {
		sitting, err := d.sitting(ctx, p, r.Table)
		if err != nil {
			return err
		}
		switch {
		case r.Post.ByHouse:
			reply.Refusal = d.commit(p, sitting, r)
		case p.forgotten:
			reply.Refusal = ErrForgotten
			return nil
		case r.Post.Step < 0 || r.Post.Step > sitting.Step:
			reply.Refusal = games.Refuse("step", "That page was out of date, so nothing was played. "+
				"This is the table as it stands: try again.")
		case r.Post.Step < sitting.Step:
			reply.Unplayed = r.Post != sitting.Post
		case p.moves != nil && !p.moves.Allow():
			reply.Refusal = ErrTooFast
		case p.rounds != nil && p.rounds.Tokens() < float64(r.Rounds):
			reply.Refusal = ErrTooManyRounds
		default:
			reply.Refusal = d.commit(p, sitting, r)
			if p.rounds != nil && reply.Refusal == nil {
				p.rounds.AllowN(time.Now(), sitting.Series.Played)
			}
		}
		reply.Sitting = *sitting
		return nil
	})
	return reply, err
}

// commit plays a move and saves it. It updates the sitting only if both succeed.
func (d *Dealer) commit(p *player, sitting *table.Sitting, r Request) error {
	result, err := r.Move(sitting.State)
	if err != nil {
		return err
	}
	result.State.Post = r.Post
	if err := d.ledger.Append(r.Key, result); err != nil {
		delete(p.sittings, r.Place) // after a failed commit, read the state from the ledger again
		return err
	}
	*sitting = applyResult(r.Game, *sitting, result)
	if r.Committed != nil {
		r.Committed(result)
	}
	return nil
}

// Sitting returns a copy of a player's current sitting at a table.
func (d *Dealer) Sitting(ctx context.Context, at Table) (copied table.Sitting, err error) {
	err = d.withPlayer(ctx, at.Player, func(p *player) error {
		sitting, err := d.sitting(ctx, p, at)
		if err == nil {
			copied = *sitting
		}
		return err
	})
	return copied, err
}

// Forget erases a player's rounds at the given places, and makes their cookies invalid.
func (d *Dealer) Forget(ctx context.Context, id table.Player, places []string) error {
	err := d.withPlayer(ctx, id, func(*player) error {
		defer d.players.Remove(id)
		return d.ledger.Forget(id, places)
	})
	if err != nil {
		return err
	}
	return d.ledger.Erase()
}

// Forgotten reports whether a player has been forgotten, in which case their cookies are invalid.
func (d *Dealer) Forgotten(ctx context.Context, id table.Player) (forgotten bool, err error) {
	err = d.withPlayer(ctx, id, func(p *player) error {
		forgotten = p.forgotten
		return nil
	})
	return forgotten, err
}

func (d *Dealer) lockOf(id table.Player) *sync.Mutex {
	return &d.locks[int(binary.LittleEndian.Uint16(id[:]))%len(d.locks)] // identities are random, so they spread evenly
}

// withPlayer runs work while holding a player's lock. It adds the player to the cache if necessary.
func (d *Dealer) withPlayer(ctx context.Context, id table.Player, work func(*player) error) error {
	lock := d.lockOf(id)
	lock.Lock()
	defer lock.Unlock()
	p, cached := d.players.Get(id)
	if !cached {
		forgotten, err := d.ledger.Forgotten(ctx, id)
		if err != nil {
			return err
		}
		p = &player{forgotten: forgotten, sittings: map[string]*table.Sitting{}}
		if d.maxRate > 0 {
			rounds := RoundsPerMove * d.maxRate
			p.moves = rate.NewLimiter(rate.Limit(d.maxRate), d.maxRate)
			p.rounds = rate.NewLimiter(rate.Limit(rounds), 3*max(rounds, table.MaxRoundsPerPress))
		}
		d.players.Add(id, p)
	}
	return work(p)
}

// sitting returns the cached sitting at a table, reading it from the ledger if necessary.
func (d *Dealer) sitting(ctx context.Context, p *player, at Table) (*table.Sitting, error) {
	sitting := p.sittings[at.Place]
	if sitting == nil {
		read, err := readSitting(ctx, d.ledger, at)
		if err != nil {
			return nil, err
		}
		sitting = &read
		p.sittings[at.Place] = sitting
	}
	if at.Known.Step > sitting.Step {
		*sitting = freshSitting(at.Game, at.Known)
	}
	return sitting, nil
}

// SiteLimit returns a limit for the whole site. It allows everything if maxRate is 0, as the limit for each player does.
func SiteLimit(maxRate int, perSecond rate.Limit, atOnce int) *rate.Limiter {
	if maxRate == 0 {
		perSecond = rate.Inf
	}
	return rate.NewLimiter(perSecond, atOnce)
}
