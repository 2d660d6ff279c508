package web

import (
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/longrun-casino/casino/templates"
	"github.com/longrun-casino/casino/web/internal/lan"
)

// URL is the site's address for a browser on this computer.
func (s *Site) URL() string { return s.network.LocalURL() }

// PrintAddresses writes the site's address, then the teacher's link, and a QR
// code if phones can connect. Set color when w is a terminal that takes ANSI colours.
func (s *Site) PrintAddresses(w io.Writer, color bool) error {
	public, forPhones := s.URL(), s.network.Addresses()
	if len(forPhones) > 0 {
		public = s.network.URL(forPhones[0].IP)
	}
	text := fmt.Appendf(nil, "Long Run Casino is open at %s\nTeacher's link (keep it private): %s/teach?key=%s\n", public, s.URL(), s.teacherKey)
	switch {
	case len(forPhones) > 0:
		code, err := lan.QR(public + "/join")
		if err != nil {
			return err
		}
		text = fmt.Append(text, "\nPhones on this network can scan:\n", lan.Blocks(code, color))
		for _, other := range forPhones[1:] {
			text = fmt.Appendf(text, "Also at %s (%s); the teacher's page can switch to it.\n", s.network.URL(other.IP), other.Interface)
		}
	case s.network.Open():
		text = fmt.Append(text, "This computer is on no network, so phones cannot connect yet.\n")
	default:
		text = fmt.Append(text, "Only this computer can connect. For a class, start with --lan.\n")
	}
	_, err := w.Write(text)
	return err
}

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

func (s *Site) describeConnection(r *http.Request) templates.Connection {
	c := templates.Connection{Origin: s.phoneOrigin(r), Listening: s.network.Open(), Reached: s.network.Reached()}
	for _, address := range s.network.Addresses() {
		c.Addresses = append(c.Addresses, templates.Address{IP: address.IP.String(), Interface: address.Interface})
	}
	return c
}
