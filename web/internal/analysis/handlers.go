// Package analysis has the handlers for the odds pages, the simulator and the spinner designer.
package analysis

import (
	"github.com/longrun-casino/casino/web/internal/dealer"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/session"
	"github.com/longrun-casino/casino/web/internal/tablelist"
	"github.com/longrun-casino/casino/web/internal/visitors"
)

// Handlers serves the pages that explain the odds.
type Handlers struct {
	Tables   tablelist.List
	Visitors *visitors.Visitors
	Sessions *session.Store
	Dealer   *dealer.Dealer
	Ledger   *ledger.Ledger
	Errors   *respond.Errors
	Queue    *Queue
}
