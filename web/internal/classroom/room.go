package classroom

import (
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"

	"github.com/dustin/go-humanize"

	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/model"
)

// A Room is one class at one game. It is safe for concurrent use.
type Room struct {
	Code  string
	Game  *table.Game
	Rules *table.Rules

	terms    model.Terms
	secrets  ledger.Secrets
	lesson   *model.Lesson
	opened   time.Time
	opening  table.State // where every student starts; no row records it
	ledger   *ledger.Ledger
	dealer   *dealer.Dealer
	joining  singleflight.Group
	gamblers func() []model.Gambler

	// Students' moves share the gate and the teacher's hold it alone, so no bet
	// can be committed after the stage that allowed it has ended.
	gate    sync.RWMutex
	deleted bool

	mu         sync.Mutex
	progress   model.Progress // written under both locks, so either is enough to read it
	version    int64
	seats      []*seat // in order of number
	byBrowser  map[table.Player]*seat
	nextSeat   int
	taken      int                            // seats of real students who are not removed, or are on their way in
	bets       map[string]*bet                // by slip
	peers      []model.Student                // nil once a round or a removal has outdated it
	guesses    map[table.Player]*rate.Limiter // of browsers that have typed a wrong seat code
	newestMove *seat                          // the seat that the teacher last made a code for
}

// shared runs a student's move, beside other students' moves.
func (r *Room) shared(move func() error) error { return r.through(r.gate.RLocker(), move) }

// alone runs a teacher's move, with no other in progress.
func (r *Room) alone(move func() error) error { return r.through(&r.gate, move) }

func (r *Room) through(gate sync.Locker, move func() error) error {
	gate.Lock()
	defer gate.Unlock()
	if r.deleted {
		return ErrDeleted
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

// Status returns how far the room has come, and a version that changes whenever any figure does.
func (r *Room) Status() (model.Progress, int64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.progress, r.version
}

// Describe returns the room's terms and stage.
func (r *Room) Describe() model.Room {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.describe()
}

func (r *Room) describe() model.Room {
	return model.Room{Terms: r.terms, Code: r.Code, RuleSet: r.Rules.RuleSet, Lesson: r.lesson, Progress: r.progress, Opened: r.opened}
}

// Seed is for the teacher's eyes. It is nil if the draws are unpredictable.
func (r *Room) Seed() *int { return r.secrets.Seed }

// BiasedExpectedValue returns the mean net of one round of the room's bet on its wheel, if that wheel is biased.
func (r *Room) BiasedExpectedValue() (_ float64, biased bool) {
	r.mu.Lock()
	favoured := slices.Index(r.Rules.Pockets, r.secrets.Bias)
	r.mu.Unlock()
	if favoured < 0 {
		return 0, false
	}
	// The biased wheel behaves like a fair one with one more copy of the favoured pocket.
	pockets := float64(len(r.Rules.Pockets))
	onFairPockets := pockets * r.Rules.Expected(r.terms.Bet)
	return (onFairPockets + float64(r.Rules.NetOn(r.terms.Bet, favoured))) / (pockets + 1), true
}

func comma(n int) string { return humanize.Comma(int64(n)) }
