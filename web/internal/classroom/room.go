package classroom

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/table"
)

// Terms are what every student in a room plays by.
type Terms struct {
	Code   string
	Game   table.Game
	Rules  string
	Amount int
	Cap    int // each student's rounds; 0 for no cap

	bets []games.Odds // by number; one entry in a game without numbers
}

// A Room is one class at one game. It is safe for concurrent use.
type Room struct {
	Terms

	ledger  *ledger.Ledger
	dealer  *dealer.Dealer
	opening table.State // where every student starts; no row records it

	joining    singleflight.Group
	recounting sync.Mutex

	// Students' moves share the gate and the teacher's hold it alone, so no bet
	// can be committed after the stage that allowed it has ended.
	gate    sync.RWMutex
	deleted bool

	mu       sync.Mutex
	stage    Stage // written under both locks, so either is enough to read it
	version  int64
	seats    []*seat // in order of seat number
	byPlayer map[table.Player]*seat
	nextSeat int
	tally    Tally
	forward  forwardCache
}

func loadRoom(ctx context.Context, l *ledger.Ledger, d *dealer.Dealer, code string) (*Room, error) {
	record, found, err := l.Room(ctx, code)
	if err != nil {
		return nil, err
	}
	if !found {
		return nil, ErrNoRoom
	}
	r := &Room{
		Terms:  Terms{Code: code, Rules: record.Rules, Amount: record.Amount, Cap: record.Cap},
		ledger: l, dealer: d, stage: Stage(record.Stage), byPlayer: map[table.Player]*seat{},
		version: time.Now().UnixMicro(), // differs from any that a page saw before a restart
	}
	if r.Game, err = table.Find(record.Game); err != nil {
		return nil, err
	}
	if r.bets, err = listBets(r.Game, r.Rules); err != nil {
		return nil, err
	}
	if r.opening, err = r.Game.Opening(r.Amount, r.Rules); err != nil {
		return nil, err
	}
	students, err := l.Students(ctx, code)
	if err != nil {
		return nil, err
	}
	for _, student := range students {
		s := r.addSeat(student)
		latest, err := l.Latest(ctx, r.key(student.Player))
		if err != nil {
			return nil, err
		}
		if latest.Step > 0 {
			s.State = latest
		}
	}
	counted, err := r.replay(ctx, r.everyone())
	r.adopt(counted)
	return r, err
}

func (r *Room) key(player table.Player) ledger.Key { return ledger.Key{Place: r.Code, Player: player} }

// shared runs a student's move, beside other students' moves.
func (r *Room) shared(move func() error) error { return r.through(r.gate.RLocker(), move) }

// alone runs a teacher's move, with no other in progress.
func (r *Room) alone(move func() error) error { return r.through(&r.gate, move) }

func (r *Room) through(gate sync.Locker, move func() error) error {
	gate.Lock()
	defer gate.Unlock()
	if r.deleted {
		return ErrNoRoom
	}
	return move()
}

// change edits the room's memory, and tells its watchers so.
func (r *Room) change(edit func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	edit()
	r.version++
}

// Status returns the stage, and a version that changes whenever any figure does.
func (r *Room) Status() (Stage, int64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.stage, r.version
}

// Look returns a student's table as it stands.
func (r *Room) Look(ctx context.Context, player table.Player) (dealer.Seat, error) {
	return r.dealer.Look(ctx, r.key(player), r.opening)
}

// Play makes a student's spin or roll. Its results are those of [dealer.Dealer.Make].
func (r *Room) Play(ctx context.Context, player table.Player, step int, typed string) (result dealer.Result, err error) {
	err = r.shared(func() error {
		student, seated := r.Student(player)
		if !seated {
			return ErrNoSeat
		}
		result, err = r.make(ctx, player, dealer.Request{Step: step, Move: r.bet(student, typed)})
		return err
	})
	return result, err
}

// bet is the game's own move, under the room's rules. The gate must be held.
func (r *Room) bet(student Student, typed string) table.Move {
	return func(state table.State) (table.State, *table.Round, error) {
		student.State = state
		if reason := r.Barrier(r.stage, student); reason != "" {
			return state, nil, games.Refuse("", "%s", reason)
		}
		return r.Game.Play(typed)(state)
	}
}

// Barrier says why a student cannot spin or roll at a stage, or "" if they can.
func (t Terms) Barrier(stage Stage, student Student) string {
	switch {
	case student.Removed:
		return "Your teacher has taken you out of this room."
	case student.State.Open:
		return ""
	case stage == Closed:
		return "This room is closed."
	case stage.Before(Play):
		return "Play has not started yet."
	case stage != Play:
		return "Play is paused."
	case student.State.Balance == 0:
		return "You have no tokens left."
	case student.State.Phase == table.Ended:
		return "You have broken the bank."
	case t.Finished(student):
		return "You have played all your rounds."
	}
	return ""
}

// Finished reports whether a student has no more rounds to play.
func (t Terms) Finished(student Student) bool {
	return student.State.Phase == table.Ended || t.Cap > 0 && student.State.Rounds >= t.Cap
}

// make passes a move to the dealer and counts what it settles. The gate must be held.
func (r *Room) make(ctx context.Context, player table.Player, request dealer.Request) (dealer.Result, error) {
	request.Key, request.Known = r.key(player), r.opening
	request.Committed = func(state table.State, round *table.Round) {
		r.change(func() {
			s := r.byPlayer[player]
			s.State = state
			if round != nil {
				r.count(&r.tally, &s.Record, *round, s.Removed)
			}
		})
	}
	return r.dealer.Make(ctx, request)
}
