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

	"github.com/longrun-casino/casino/web/internal/handlers/teacher"
	"github.com/longrun-casino/casino/web/internal/state/classroom"
	"github.com/longrun-casino/casino/web/internal/state/datadir"
	"github.com/longrun-casino/casino/web/internal/state/dealer"
	"github.com/longrun-casino/casino/web/internal/state/ledger"
	"github.com/longrun-casino/casino/web/internal/support/lan"
	"github.com/longrun-casino/casino/web/internal/support/pages"
	"github.com/longrun-casino/casino/web/internal/support/respond"
	"github.com/longrun-casino/casino/web/internal/support/session"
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
	// Log receives the server's faults. Nil means [slog.Default].
	Log *slog.Logger
}

// A Door opens the caller's listener to the LAN, or closes it again.
type Door interface {
	// Set listens on every interface, or on loopback alone, and returns where.
	Set(open bool) (netip.AddrPort, error)
}

// A Site serves the casino from one data folder.
type Site struct {
	services *pages.Services
	teacher  *teacher.Handlers
	handler  http.Handler
	log      *slog.Logger

	stop       context.CancelFunc
	background sync.WaitGroup
}

// Open locks the data folder and returns its site, which the caller must close. If it fails, its error says what to do,
// and no damaged file has been changed.
func Open(ctx context.Context, config Config) (*Site, error) {
	tables, err := pages.NewTables(tableEntries())
	if err != nil {
		return nil, err
	}
	lessons, err := pages.NewLessons(lessonViews())
	if err != nil {
		return nil, err
	}
	log := cmp.Or(config.Log, slog.Default())
	dir, err := datadir.Open(config.DataDir)
	if err != nil {
		return nil, err
	}
	store, err := ledger.Open(ctx, dir.Database, log)
	if err != nil {
		return nil, errors.Join(err, dir.Close())
	}
	moves, sessions := dealer.New(store, config.MaxRate), session.NewStore(dir.CookieSecret, dir.TeacherSecret)
	services := &pages.Services{
		Tables:   tables,
		Lessons:  lessons,
		Debug:    config.Debug,
		Dir:      dir,
		Ledger:   store,
		Dealer:   moves,
		Designs:  dealer.NewDesigns(store, config.MaxRate, tables.ForRooms()),
		Sessions: sessions,
		Visitors: session.NewVisitors(sessions, moves, store, config.MaxRate),
		Network:  lan.NewNetwork(config.Addr, lan.Interfaces),
		Errors:   &respond.Errors{Log: log, MaxRate: config.MaxRate},
	}
	services.Rooms = classroom.New(store, moves, tables.ForRooms(), lessons.All, roomModes(services))
	tablesAreOpen, err := store.Choice(ctx, pages.TablesChoice)
	if err != nil {
		return nil, errors.Join(err, store.Close(), dir.Close())
	}
	services.TablesAreShut.Store(tablesAreOpen == "no")
	s := &Site{log: log, services: services}
	s.teacher = &teacher.Handlers{Services: services, Key: teacher.NewKey(dir.TeacherSecret), Course: course()}
	if config.Door != nil {
		services.SetLANOpen = config.Door.Set
	}
	s.handler = respond.CompressLargePages(s.guard(s.routes()))

	ctx, s.stop = context.WithCancel(context.WithoutCancel(ctx))
	s.background.Go(func() { s.services.Rooms.Run(ctx, s.log) })
	s.background.Go(func() { s.watchLedger(ctx) })
	s.background.Go(func() { s.purgeAfterErasures(ctx) })
	return s, nil
}

// watchLedger logs an error if the database is moved or deleted. Every write also checks that for itself.
func (s *Site) watchLedger(ctx context.Context) {
	for tick := time.Tick(2 * time.Second); s.services.Ledger.Check() == nil; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
	}
	s.log.Error("no bet can be saved", "error", s.services.Ledger.Check())
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

// Close finishes any writes that are under way, and unlocks the data folder.
func (s *Site) Close() error {
	s.stop()
	s.background.Wait()
	return errors.Join(s.services.Ledger.Close(), s.services.Dir.Close())
}
