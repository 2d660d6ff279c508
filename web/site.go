// Package web is Long Run Casino's site: the tables, the odds, the simulator
// and the classroom, as one [http.Handler].
package web

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/longrun-casino/casino/web/internal/analysis"
	"github.com/longrun-casino/casino/web/internal/play"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/tablelist"
	"github.com/longrun-casino/casino/web/internal/tablepage"
	"github.com/longrun-casino/casino/web/internal/visitors"

	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/datadir"
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/lan"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/session"
)

// Config sets up a [Site].
type Config struct {
	// DataDir is the folder for the keys and the ledger. It is created if need be.
	DataDir string
	// Addr is where the caller listens. The site tells phones how to reach it.
	Addr netip.AddrPort
	// Door, when set, gives the teacher's page a button that lets phones in or shuts them out.
	Door Door
	// MaxRate is the bets a second allowed to each player. 0 lifts every limit on rate.
	MaxRate int
	// Debug shows the slot machine's balance with every message.
	Debug bool
	// Log hears of faults. Nil means [slog.Default].
	Log *slog.Logger
}

// A Door moves the caller's listener.
type Door interface {
	// Set listens on every interface, or on loopback alone, and returns where.
	Set(open bool) (netip.AddrPort, error)
}

// A Site serves the casino from one data folder.
type Site struct {
	log        *slog.Logger
	floor      tablelist.List
	errors     *respond.Errors
	visitors   *visitors.Visitors
	pages      *tablepage.Builder
	play       *play.Handlers
	analysis   *analysis.Handlers
	lessons    []*lesson
	door       Door
	ticket     desktopTicket
	dir        *datadir.Dir
	ledger     *ledger.Ledger
	dealer     *dealer.Dealer
	classroom  *classroom.Classroom
	sessions   *session.Store
	network    *lan.Network
	teacherKey teacherKey
	boards     *boardCache
	handler    http.Handler

	oldCopies sync.Mutex // held while the old copies in the data folder are changed

	stop       context.CancelFunc
	background sync.WaitGroup
}

// Open locks the data folder and returns its site, which the caller must
// close. Its errors say what to do, and no damaged file is changed.
func Open(ctx context.Context, config Config) (*Site, error) {
	log, lessons := cmp.Or(config.Log, slog.Default()), lessons()
	tables, halfListed := tablelist.New(tableEntries())
	scripts, halfWritten := scripts(lessons)
	if err := errors.Join(halfListed, halfWritten); err != nil {
		return nil, err
	}
	dir, err := datadir.Open(config.DataDir)
	if err != nil {
		return nil, err
	}
	l, err := ledger.Open(ctx, dir.Database, log)
	if err != nil {
		return nil, errors.Join(err, dir.Close())
	}
	s := &Site{
		log:        log,
		floor:      tables,
		lessons:    lessons,
		door:       config.Door,
		dir:        dir,
		ledger:     l,
		dealer:     dealer.New(l, config.MaxRate),
		sessions:   session.NewStore(dir.CookieSecret, dir.TeacherSecret),
		network:    lan.NewNetwork(config.Addr, lan.Interfaces),
		teacherKey: teacherKey{key: linkKey(dir.TeacherSecret)},
		boards:     newBoardCache(),
	}
	s.errors = &respond.Errors{Log: log, MaxRate: config.MaxRate}
	s.visitors = visitors.New(s.sessions, s.dealer, l, config.MaxRate)
	s.pages = &tablepage.Builder{Tables: tables, Errors: s.errors, Debug: config.Debug}
	s.play = &play.Handlers{
		Tables: tables, Pages: s.pages, Visitors: s.visitors, Sessions: s.sessions,
		Dealer: s.dealer, Ledger: l, Dir: dir, Errors: s.errors,
	}
	s.analysis = &analysis.Handlers{
		Tables: tables, Visitors: s.visitors, Sessions: s.sessions,
		Dealer: s.dealer, Ledger: l, Errors: s.errors, Queue: analysis.NewQueue(),
	}
	s.classroom = classroom.New(l, s.dealer, tables.Games, scripts)
	s.handler = respond.CompressLargePages(s.guard(s.routes()))

	ctx, s.stop = context.WithCancel(context.WithoutCancel(ctx))
	s.background.Go(func() { s.classroom.Run(ctx, log) })
	s.background.Go(func() { s.watchLedger(ctx) })
	s.background.Go(func() { s.purgeAfterErasures(ctx) })
	return s, nil
}

// watchLedger logs an error if the database is moved or deleted. Every write also checks that for itself.
func (s *Site) watchLedger(ctx context.Context) {
	for tick := time.Tick(2 * time.Second); s.ledger.Check() == nil; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
	}
	s.log.Error("no bet can be saved", "error", s.ledger.Check())
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

// Close finishes the writes in hand and frees the data folder.
func (s *Site) Close() error {
	s.stop()
	s.background.Wait()
	return errors.Join(s.ledger.Close(), s.dir.Close())
}
