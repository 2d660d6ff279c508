// Package student has the handlers for a class: joining a room, a student's own page, and the board.
package student

import (
	"github.com/longrun-casino/casino/web/internal/lan"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/roompage"
	"github.com/longrun-casino/casino/web/internal/session"
	"github.com/longrun-casino/casino/web/internal/tablepage"
	"github.com/longrun-casino/casino/web/internal/visitors"
)

// Handlers serves the pages that students see.
type Handlers struct {
	Rooms    *roompage.Rooms
	Pages    *tablepage.Builder
	Visitors *visitors.Visitors
	Sessions *session.Store
	Network  *lan.Network
	Errors   *respond.Errors
	Boards   *BoardCache
}
