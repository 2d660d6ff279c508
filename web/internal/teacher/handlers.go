// Package teacher has the handlers for the teacher's pages: opening rooms, running them, exporting their results, and
// managing the teacher's link and the server's address.
package teacher

import (
	"net/http"
	"net/netip"
	"strings"
	"sync"

	"github.com/longrun-casino/casino/web/internal/datadir"
	"github.com/longrun-casino/casino/web/internal/designs"
	"github.com/longrun-casino/casino/web/internal/forms"
	"github.com/longrun-casino/casino/web/internal/lan"
	"github.com/longrun-casino/casino/web/internal/ledger"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/roompage"
	"github.com/longrun-casino/casino/web/internal/session"
)

// Handlers serves the teacher's pages. The caller must wrap each handler in [Handlers.TeacherOnly], unless its comment
// says otherwise.
type Handlers struct {
	Designs  *designs.Store
	Rooms    *roompage.Rooms
	Sessions *session.Store
	Network  *lan.Network
	Ledger   *ledger.Ledger
	Dir      *datadir.Dir
	Errors   *respond.Errors
	Key      *Key
	Ticket   *Ticket
	// SetLANOpen moves the server's listener. It is nil if the teacher may not do that.
	SetLANOpen func(open bool) (netip.AddrPort, error)
	// OldCopiesLock is held while the old copies in the data folder are changed.
	OldCopiesLock *sync.Mutex
}

// returnPath is the page that a form asks to go back to, if that is a room's page or a board, and otherwise the
// fallback. So a form can never lead to another site.
func returnPath(r *http.Request, fallback string) string {
	back := forms.Decode[struct {
		Path string `form:"back"`
	}](r.PostForm).Path
	isOurs := strings.HasPrefix(back, "/teach/rooms/") || strings.HasPrefix(back, "/board/")
	if isOurs && !strings.ContainsAny(back, `.\%`) {
		return back
	}
	return fallback
}
