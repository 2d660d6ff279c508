// Package dealer makes each step at a table happen once. Every move, at any
// game, alone or in a room, goes through [Dealer.Make].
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
	"github.com/longrun-casino/casino/web/internal/ledger"
)

// Reasons that a move was not made, besides a refusal and [ledger.ErrNotSaved].
var (
	ErrTooFast       = errors.New("too many moves a second")
	ErrTooManyRounds = errors.New("too many rounds a second")
	ErrForgotten     = errors.New("the player has been forgotten")
)

// RoundsPerMove sets the limit on rounds a second from the limit on moves.
const RoundsPerMove = 20

// rememberedPlayers bounds memory. Anyone else is read back from the ledger.
// A student counts twice, as a browser and as a seat.
const rememberedPlayers = 6144

// A Dealer stands between the handlers and the ledger.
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
	players, _ := lru.New[table.Player, *player](rememberedPlayers) // fails only for a size below 1
	return &Dealer{ledger: l, maxRate: maxRate, players: players}
}

// A Table is one player's place at one game.
type Table struct {
	ledger.Key
	Game *table.Game
	// Known is the state by the caller's own record: a cookie, or the opening
	// state of a room. It is believed unless the ledger has a later one.
	Known table.State
}

// A Request asks for one move.
type Request struct {
	Table
	// Post has the step that the player's form carried. The server's own move
	// needs none, and has no limit on rate.
	Post table.Post
	// Rounds is how many the move may play, if that is more than one.
	Rounds int
	Move   table.Move
	// Committed, when set, is told of the move before the player can make another.
	Committed func(table.Result)
}

// A Reply is a sitting as it stands after a request.
type Reply struct {
	table.Sitting
	// Refusal says why the move was not made, in which case nothing has changed.
	Refusal error
	// Unplayed means that the step was a past one, and that this is no repeat of the latest move.
	Unplayed bool
}

// Make plays a request whose step is the current one. A past step plays nothing
// and is not refused. The error is for a sitting that could not be read at all.
func (d *Dealer) Make(ctx context.Context, r Request) (reply Reply, err error) {
	err = d.with(ctx, r.Player, func(p *player) error {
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
			reply.Refusal = games.Refuse("step", "That page was out of date, so nothing was played. This is the table as it stands: try again.")
		case r.Post.Step < sitting.Step:
			reply.Unplayed = r.Post != sitting.Post
		case p.moves != nil && !p.moves.Allow():
			reply.Refusal = ErrTooFast
		case p.rounds != nil && p.rounds.Tokens() < float64(r.Rounds):
			reply.Refusal = ErrTooManyRounds
		default:
			if reply.Refusal = d.commit(p, sitting, r); p.rounds != nil && reply.Refusal == nil {
				p.rounds.AllowN(time.Now(), sitting.Series.Played)
			}
		}
		reply.Sitting = *sitting
		return nil
	})
	return reply, err
}

func (d *Dealer) commit(p *player, sitting *table.Sitting, r Request) error {
	result, err := r.Move(sitting.State)
	if err != nil {
		return err
	}
	result.State.Post = r.Post
	if err := d.ledger.Append(r.Key, result); err != nil {
		delete(p.sittings, r.Place) // the ledger alone knows what a failed commit left
		return err
	}
	*sitting = after(r.Game, *sitting, result)
	if r.Committed != nil {
		r.Committed(result)
	}
	return nil
}

// Sitting returns a table as it stands.
func (d *Dealer) Sitting(ctx context.Context, at Table) (copied table.Sitting, err error) {
	err = d.with(ctx, at.Player, func(p *player) error {
		sitting, err := d.sitting(ctx, p, at)
		if err == nil {
			copied = *sitting
		}
		return err
	})
	return copied, err
}

// Forget erases a player's rounds at some places and voids their cookies.
func (d *Dealer) Forget(ctx context.Context, id table.Player, places []string) error {
	err := d.with(ctx, id, func(*player) error {
		defer d.players.Remove(id)
		return d.ledger.Forget(id, places)
	})
	if err != nil {
		return err
	}
	return d.ledger.Erase()
}

// Forgotten reports whether a player's cookies are void.
func (d *Dealer) Forgotten(ctx context.Context, id table.Player) (forgotten bool, err error) {
	err = d.with(ctx, id, func(p *player) error {
		forgotten = p.forgotten
		return nil
	})
	return forgotten, err
}

// with runs work while holding a player's lock.
func (d *Dealer) with(ctx context.Context, id table.Player, work func(*player) error) error {
	lock := &d.locks[int(binary.LittleEndian.Uint16(id[:]))%len(d.locks)]
	lock.Lock()
	defer lock.Unlock()
	p, remembered := d.players.Get(id)
	if !remembered {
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
