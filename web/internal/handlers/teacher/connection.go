package teacher

import (
	"net/http"
	"net/netip"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/support/forms"
	"github.com/longrun-casino/casino/web/internal/support/pages"
	"github.com/longrun-casino/casino/web/internal/support/respond"
)

func (h *Handlers) connection(r *http.Request) rooms.Connection {
	c := rooms.Connection{
		Origin: h.PhoneOrigin(r), Listening: h.Network.Open(),
		Reached: h.Network.Reached(), CanToggleLAN: h.CanToggleLAN(r),
	}
	for _, address := range h.Network.Addresses() {
		c.Addresses = append(c.Addresses, rooms.Address{IP: address.IP.String(), Interface: address.Interface})
	}
	return c
}

// ShowConnection says whether phones can reach the server.
func (h *Handlers) ShowConnection(w http.ResponseWriter, r *http.Request) error {
	return respond.Render(w, r, http.StatusOK, rooms.ConnectionStatus(h.connection(r)))
}

// ChooseAddress sets which of this computer's addresses is given to phones.
func (h *Handlers) ChooseAddress(w http.ResponseWriter, r *http.Request) error {
	if !h.Network.Choose(r.PostForm.Get("address")) {
		return games.Refuse("address", "This computer does not have that address now. Go back and choose another.")
	}
	return respond.Redirect(w, r, pages.ReturnPath(r, "/teach"))
}

// ToggleLAN lets phones in, or shuts them out.
func (h *Handlers) ToggleLAN(w http.ResponseWriter, r *http.Request) error {
	open, err := forms.ParseYesOrNo("open", r.PostForm.Get("open"))
	if err != nil {
		return err
	}
	if !h.CanToggleLAN(r) {
		return games.Refuse("", "Phones can be let in or shut out only on the computer that runs the casino, "+
			"and not when --addr names another address.")
	}
	err = h.Network.Move(func() (netip.AddrPort, error) { return h.SetLANOpen(open) })
	if err != nil {
		return games.Refuse("", "Nothing has changed: %v.", err)
	}
	return respond.Redirect(w, r, pages.ReturnPath(r, "/teach"))
}
