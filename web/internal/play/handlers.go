// Package play has the handlers for playing alone: the lobby, the tables and a player's history.
package play

import (
	"github.com/longrun-casino/casino/web/internal/datadir"
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/designs"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/roompage"
	"github.com/longrun-casino/casino/web/internal/session"
	"github.com/longrun-casino/casino/web/internal/tablelist"
	"github.com/longrun-casino/casino/web/internal/tablepage"
	"github.com/longrun-casino/casino/web/internal/visitors"
)

// Handlers serves the solo tables.
type Handlers struct {
	Designs  *designs.Store
	Rooms    *roompage.Rooms
	Tables   tablelist.List
	Pages    *tablepage.Builder
	Visitors *visitors.Visitors
	Sessions *session.Store
	Dealer   *dealer.Dealer
	Ledger   *ledger.Ledger
	Dir      *datadir.Dir
	Errors   *respond.Errors
}
