package dealer

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/web/internal/state/ledger"
)

// ErrTooManyDesigns means that too many new designs are being worked out or stored at once.
var ErrTooManyDesigns = errors.New("too many new designs at once")

const (
	remembered = 1024
	// maxWaiting bounds the queue for working out odds, so that a flood of designs is refused and not left to pile up.
	maxWaiting = 200
)

// Designs stores the games that people design, and remembers their odds. It is safe for concurrent use.
//
// A design is too large for a cookie, a row of the ledger or a QR code, so those hold its digest. It is stored when
// somebody sits down at it, shares it or opens a room on it. Merely looking at one stores nothing, and the ledger
// deletes it once nothing needs it.
type Designs struct {
	ledger *ledger.Ledger
	known  *lru.Cache[designKey, *knownDesign]
	// Large designs are worked out one at a time, so that they take one CPU core and leave the others for bets.
	working sync.Mutex
	waiting atomic.Int64
	adding  *rate.Limiter
}

type designKey struct{ game, rules string }

type knownDesign struct {
	rules *table.Rules
	// storedAt is one more than the ledger's count of erasures when the design was last seen there, or 0 for never.
	storedAt atomic.Int64
}

// NewDesigns returns a store, and has the games that can be designed find their rules in it. It limits the rate at
// which designs are added, unless maxRate is 0.
func NewDesigns(l *ledger.Ledger, maxRate int, tables table.Games) *Designs {
	const addedPerSecond, addedAtOnce = 20, 2_000
	cache, _ := lru.New[designKey, *knownDesign](remembered) // fails only for a size below 1
	s := &Designs{ledger: l, known: cache, adding: SiteLimit(maxRate, addedPerSecond, addedAtOnce)}
	for _, game := range tables {
		if game.RuleSets[0].Designer != "" {
			game.Designs = s
		}
	}
	return s
}

// Find implements [table.DesignFinder]. A digest is accepted only if its design has been stored.
func (s *Designs) Find(game *table.Game, typed string) (*table.Rules, error) {
	if found, ok := s.known.Get(designKey{game.Name, typed}); ok && s.isFindable(found) {
		return found.rules, nil
	}
	now := s.ledger.Erasures() + 1
	isDigest := game.Catalog.TakesDesigns() && custom.IsDigest(games.Normalize(typed))
	if isDigest {
		var err error
		typed, err = s.ledger.Design(context.Background(), games.Normalize(typed))
		if err != nil {
			return nil, err
		}
		if typed == "" {
			return nil, games.Refuse("rules", "This casino has nothing with that short link. "+
				"A short link works only where it was made, so ask for the file instead.")
		}
	}
	entry, err := game.Catalog.Check(typed)
	if err != nil {
		return nil, err
	}
	found, err := s.prepare(game, entry, isDigest)
	if err != nil {
		return nil, err
	}
	if isDigest {
		found.storedAt.Store(now)
	}
	return found.rules, nil
}

// prepare works out a rule set's odds, unless they are known. A design that is in use always gets its turn.
func (s *Designs) prepare(game *table.Game, entry catalog.Rules, isInUse bool) (*knownDesign, error) {
	name := designKey{game.Name, entry.Name()}
	if found, ok := s.known.Get(name); ok {
		return found, nil
	}
	if entry.IsSlow() {
		defer s.waiting.Add(-1)
		if s.waiting.Add(1) > maxWaiting && !isInUse {
			return nil, ErrTooManyDesigns
		}
		s.working.Lock()
		defer s.working.Unlock()
		if found, ok := s.known.Get(name); ok { // another request has worked it out meanwhile
			return found, nil
		}
	}
	rules, err := game.Prepare(entry)
	if err != nil {
		return nil, err
	}
	found := &knownDesign{rules: rules}
	s.known.Add(name, found)
	return found, nil
}

// isFindable reports whether a rule set's name is known to lead to it.
func (s *Designs) isFindable(found *knownDesign) bool {
	return found.rules.DesignToStore() == "" || found.storedAt.Load() > s.ledger.Erasures()
}

// Admit must be called before a design is stored. It returns [ErrTooManyDesigns] if too many new ones have been.
func (s *Designs) Admit(rules *table.Rules) error {
	found, ok := s.known.Get(designKey{rules.Game, rules.Name})
	if rules.DesignToStore() == "" || ok && found.storedAt.Load() > 0 || s.adding.Allow() {
		return nil
	}
	return ErrTooManyDesigns
}

// Share stores a design for a player's short link.
func (s *Designs) Share(player table.Player, rules *table.Rules) error {
	if err := s.Admit(rules); err != nil {
		return err
	}
	return s.ledger.ShareDesign(player, ledger.Design{Digest: rules.Name, JSON: rules.DesignToStore()})
}

// KeepLesson stores an experiment among the teacher's lessons.
func (s *Designs) KeepLesson(rules *table.Rules) error {
	return s.ledger.KeepLesson(ledger.Design{Digest: rules.Name, JSON: rules.DesignToStore()})
}

// Slowly does some work on a design. If it may be slow, it waits for any other such work, which so takes only one core.
func (s *Designs) Slowly(mayBeSlow bool, work func()) {
	if mayBeSlow {
		s.working.Lock()
		defer s.working.Unlock()
	}
	work()
}
