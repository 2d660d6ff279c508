// Package dealer makes each step at a table happen once. Every move, at any
// game, alone or in a room, goes through [Dealer.Make].
package dealer

import (
	"context"
	"encoding/binary"
	"errors"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/table"
)

// Reasons that a move was not made, besides a refusal and [ledger.ErrNotSaved].
var (
	ErrTooFast   = errors.New("too many moves a second")
	ErrForgotten = errors.New("the player has been forgotten")
)

// rememberedPlayers bounds memory. Anyone else is read back from the ledger.
const rememberedPlayers = 4096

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
	forgotten bool
	limiter   *rate.Limiter // nil for no limit
	seats     map[string]Seat
}

// New returns a dealer that allows each player maxRate moves a second, or any
// number if that is 0.
func New(l *ledger.Ledger, maxRate int) *Dealer {
	players, _ := lru.New[table.Player, *player](rememberedPlayers) // fails only for a size below 1
	return &Dealer{ledger: l, maxRate: maxRate, players: players}
}

// A Request asks for one move.
type Request struct {
	Key ledger.Key
	// Known is the state by the caller's own record: a cookie, or the opening
	// state of a room. It is believed unless the ledger has a later one.
	Known table.State
	// Step is the step that the player's form carried.
	Step int
	// ByHouse marks the server's own move, which needs no step and has no rate limit.
	ByHouse bool
	Move    table.Move
	// Committed, when set, is told of the move before the player can make another.
	Committed func(table.State, *table.Round)
}

// A Result is a seat as it stands after a request.
type Result struct {
	Seat
	// Refusal says why the move was not made, in which case nothing has changed.
	Refusal error
}

// Make plays a request whose step is the current one. A past step plays nothing
// and is not refused. The error is for a seat that could not be read at all.
func (d *Dealer) Make(ctx context.Context, r Request) (result Result, err error) {
	err = d.with(ctx, r.Key.Player, func(p *player) (err error) {
		if result.Seat, err = d.seat(ctx, p, r.Key, r.Known); err != nil {
			return err
		}
		switch {
		case r.ByHouse:
			result = d.commit(p, result.Seat, r)
		case p.forgotten:
			result = Result{Refusal: ErrForgotten}
		case r.Step < 0 || r.Step > result.Step:
			result.Refusal = games.Refuse("step", "That form did not carry this table’s current step, so nothing was played. Try again.")
		case r.Step < result.Step:
		case p.limiter != nil && !p.limiter.Allow():
			result.Refusal = ErrTooFast
		default:
			result = d.commit(p, result.Seat, r)
		}
		return nil
	})
	return result, err
}

func (d *Dealer) commit(p *player, seat Seat, r Request) Result {
	state, round, err := r.Move(seat.State)
	if err != nil {
		return Result{seat, err}
	}
	if err := d.ledger.Append(r.Key, state, round); err != nil {
		delete(p.seats, r.Key.Place) // the ledger alone knows what a failed commit left
		return Result{seat, err}
	}
	seat = seat.after(state, round)
	p.seats[r.Key.Place] = seat
	if r.Committed != nil {
		r.Committed(state, round)
	}
	return Result{Seat: seat}
}

// Look returns a seat as it stands. Known is as in a [Request].
func (d *Dealer) Look(ctx context.Context, key ledger.Key, known table.State) (seat Seat, err error) {
	err = d.with(ctx, key.Player, func(p *player) error {
		seat, err = d.seat(ctx, p, key, known)
		return err
	})
	return seat, err
}

// Forget erases a player's solo rounds and voids their cookies.
func (d *Dealer) Forget(ctx context.Context, id table.Player) error {
	return d.with(ctx, id, func(*player) error {
		defer d.players.Remove(id)
		return d.ledger.Forget(id)
	})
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
		p = &player{forgotten: forgotten, seats: map[string]Seat{}}
		if d.maxRate > 0 {
			p.limiter = rate.NewLimiter(rate.Limit(d.maxRate), d.maxRate)
		}
		d.players.Add(id, p)
	}
	return work(p)
}

func (d *Dealer) seat(ctx context.Context, p *player, key ledger.Key, known table.State) (Seat, error) {
	seat, remembered := p.seats[key.Place]
	if !remembered {
		var err error
		if seat, err = readSeat(ctx, d.ledger, key); err != nil {
			return Seat{}, err
		}
	}
	if known.Step > seat.Step {
		seat = freshSeat(known)
	}
	p.seats[key.Place] = seat
	return seat, nil
}
