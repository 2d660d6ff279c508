package lan

import (
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// A laptop may change networks while the server runs.
const rescanAfter = 5 * time.Second

// A Network is what a server knows of how other devices reach it.
type Network struct {
	at      atomic.Pointer[netip.AddrPort]
	moving  sync.Mutex
	shut    atomic.Bool // the teacher has shut phones out
	scan    func() []Interface
	reached atomic.Bool

	mu        sync.Mutex
	scanned   time.Time
	addresses []Address
	chosen    netip.Addr
}

// NewNetwork describes a server that listens on an address. It lists the
// computer's interfaces with scan.
func NewNetwork(listening netip.AddrPort, scan func() []Interface) *Network {
	n := &Network{scan: scan}
	n.listenAt(listening)
	return n
}

func (n *Network) listenAt(address netip.AddrPort) {
	n.at.Store(new(netip.AddrPortFrom(address.Addr().Unmap(), address.Port())))
}

func (n *Network) listening() netip.AddrPort { return *n.at.Load() }

// Move has the server listen elsewhere, by a function that returns where.
func (n *Network) Move(listen func() (netip.AddrPort, error)) error {
	n.moving.Lock()
	defer n.moving.Unlock()
	address, err := listen()
	if err == nil {
		n.listenAt(address)
		if n.shut.Store(!n.Open()); !n.Open() {
			n.reached.Store(false)
		}
	}
	return err
}

// Open reports whether the server listens beyond this computer.
func (n *Network) Open() bool { return n.listening().IsValid() && !n.listening().Addr().IsLoopback() }

// Addresses returns those that the server answers at, with the one to give to
// phones first.
func (n *Network) Addresses() []Address {
	if !n.Open() {
		return nil
	}
	if bound := n.listening().Addr(); !bound.IsUnspecified() {
		return []Address{{IP: bound, Interface: "--addr"}}
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	if time.Since(n.scanned) > rescanAfter {
		n.addresses, n.scanned = Rank(n.scan()), time.Now()
	}
	addresses := slices.Clone(n.addresses)
	if i := slices.IndexFunc(addresses, func(a Address) bool { return a.IP == n.chosen }); i > 0 {
		addresses = slices.Insert(slices.Delete(addresses, i, i+1), 0, n.addresses[i])
	}
	return addresses
}

// URL returns the site's address at ip, with no final slash.
func (n *Network) URL(ip netip.Addr) string {
	return "http://" + strings.TrimSuffix(netip.AddrPortFrom(ip, n.listening().Port()).String(), ":80")
}

// LocalURL returns the site's address for a browser on this computer.
func (n *Network) LocalURL() string {
	if bound := n.listening().Addr(); bound.IsValid() && !bound.IsUnspecified() {
		return n.URL(bound)
	}
	return n.URL(netip.AddrFrom4([4]byte{127, 0, 0, 1}))
}

// Choose makes one of the server's addresses the one to give to phones. It
// reports whether there is such an address.
func (n *Network) Choose(typed string) bool {
	ip, err := netip.ParseAddr(strings.TrimSpace(typed))
	if err != nil || !n.has(ip) {
		return false
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	n.chosen = ip
	return true
}

func (n *Network) has(ip netip.Addr) bool {
	return slices.ContainsFunc(n.Addresses(), func(a Address) bool { return a.IP == ip })
}

// Admits notes the remote address of a request, and reports whether to serve it.
// Connections outlive the listener that took them, so shutting phones out needs this too.
func (n *Network) Admits(remote string) bool {
	if n.reached.Load() && !n.shut.Load() {
		return true
	}
	from, err := netip.ParseAddrPort(remote)
	switch {
	case err != nil || from.Addr().IsLoopback():
	case n.shut.Load():
		return false
	case !n.has(from.Addr().Unmap()):
		n.reached.Store(true)
	}
	return true
}

// Reached reports whether another device has made a request.
func (n *Network) Reached() bool { return n.reached.Load() }
