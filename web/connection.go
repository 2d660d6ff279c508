package web

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/model"
)

// phoneOrigin is the start of the address to give to phones, or "" if they
// have none. It is never this computer's own name for itself.
func (s *Site) phoneOrigin(r *http.Request) string {
	host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
	ip, _ := netip.ParseAddr(host)
	const longestHost = 260
	shareable := host != "" && len(r.Host) < longestHost && !ip.IsLoopback() && !ip.IsUnspecified() &&
		!strings.HasSuffix("."+strings.TrimSuffix(host, "."), ".localhost")
	addresses := s.network.Addresses()
	switch {
	case shareable && r.Header.Get("X-Forwarded-Proto") == "https":
		return "https://" + r.Host
	case len(addresses) > 0:
		return s.network.URL(addresses[0].IP)
	case shareable: // behind a proxy, only the request knows the public name
		return "http://" + r.Host
	}
	return ""
}

func (s *Site) connection(r *http.Request) model.Connection {
	c := model.Connection{Origin: s.phoneOrigin(r), Listening: s.network.Open(), Reached: s.network.Reached(), HasDoor: s.hasDoor(r)}
	for _, address := range s.network.Addresses() {
		c.Addresses = append(c.Addresses, model.Address{IP: address.IP.String(), Interface: address.Interface})
	}
	return c
}

func (s *Site) showConnection(w http.ResponseWriter, r *http.Request) error {
	return respond.Render(w, r, http.StatusOK, rooms.ConnectionStatus(s.connection(r)))
}

func (s *Site) chooseAddress(w http.ResponseWriter, r *http.Request) error {
	if !s.network.Choose(r.PostForm.Get("address")) {
		return games.Refuse("address", "This computer does not have that address now. Go back and choose another.")
	}
	return respond.Redirect(w, r, wayBack(r, "/teach"))
}

// atThisComputer is false for another device, and for anyone behind a proxy that says so.
func atThisComputer(r *http.Request) bool {
	from, err := netip.ParseAddrPort(r.RemoteAddr)
	return err == nil && from.Addr().IsLoopback() && r.Header.Get("X-Forwarded-Proto") == ""
}

// hasDoor is for a teacher at this computer only, who cannot shut themselves out.
func (s *Site) hasDoor(r *http.Request) bool { return s.door != nil && atThisComputer(r) }

func (s *Site) setDoor(w http.ResponseWriter, r *http.Request) error {
	answer, err := games.Choice{Field: "open", Name: "answer", Options: []string{"yes", "no"}}.Parse(r.PostForm.Get("open"))
	if err != nil {
		return err
	}
	if !s.hasDoor(r) {
		return games.Refuse("", "Phones can be let in or shut out only on the computer that runs the casino, and not when --addr names another address.")
	}
	if err := s.network.Move(func() (netip.AddrPort, error) { return s.door.Set(answer == "yes") }); err != nil {
		return games.Refuse("", "Nothing has changed: %v.", err)
	}
	return respond.Redirect(w, r, wayBack(r, "/teach"))
}
