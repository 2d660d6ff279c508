// Package lan finds the address at which phones in the room can reach this
// computer, and draws it as a QR code.
package lan

import (
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
)

// An Interface holds the parts of a network interface that [Rank] uses.
type Interface struct {
	Name      string
	Flags     net.Flags
	Addresses []netip.Addr
}

// An Address is one way to reach this computer.
type Address struct {
	IP        netip.Addr
	Interface string
}

// Interfaces lists this computer's interfaces. Those it cannot read are left out.
func Interfaces() []Interface {
	var found []Interface
	system, _ := net.Interfaces()
	for _, iface := range system {
		entry := Interface{Name: iface.Name, Flags: iface.Flags}
		addresses, _ := iface.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				entry.Addresses = append(entry.Addresses, prefix.Addr().Unmap())
			}
		}
		found = append(found, entry)
	}
	return found
}

// Rank returns the addresses that another device might reach, the likeliest
// first. Loopback is never among them.
func Rank(interfaces []Interface) []Address {
	var ranked []Address
	penalties := map[Address]int{}
	for _, iface := range interfaces {
		if iface.Flags&net.FlagUp == 0 || iface.Flags&net.FlagLoopback != 0 {
			continue
		}
		for _, ip := range iface.Addresses {
			// Browsers cannot open a link-local IPv6 address.
			if ip.IsGlobalUnicast() || ip.Is4() && ip.IsLinkLocalUnicast() {
				address := Address{IP: ip, Interface: iface.Name}
				ranked = append(ranked, address)
				penalties[address] = penalty(iface, ip)
			}
		}
	}
	slices.SortStableFunc(ranked, func(a, b Address) int { return penalties[a] - penalties[b] })
	return ranked
}

// penalty scores the signs that phones cannot reach an address, so lower is better. Each sign is one bit of the score,
// and outweighs all the signs after it together.
func penalty(iface Interface, ip netip.Addr) int {
	name := strings.ToLower(iface.Name)
	hotspot := isHotspot(name, ip)
	total := 0
	for _, sign := range []bool{
		ip.IsLinkLocalUnicast(),
		!hotspot && (iface.Flags&net.FlagPointToPoint != 0 || isVirtualAdapter(name) || virtualBoxNetwork.Contains(ip)),
		iface.Flags&net.FlagRunning == 0,
		ip.Is6(),
		!hotspot,
		// Wi-Fi counts for more than a private address, because a campus's Wi-Fi may use public addresses while a VPN
		// uses private ones.
		!wiFiAdapter.MatchString(name),
		!ip.IsPrivate(),
	} {
		total = 2*total + games.OneIf(sign)
	}
	return total
}

// isHotspot reports whether an address is one that Windows, NetworkManager or macOS uses when a laptop shares its
// connection. macOS also calls a virtual machine's bridge "bridge100", but puts that in macOSVMNetwork.
func isHotspot(name string, ip netip.Addr) bool {
	return ip.String() == "192.168.137.1" || ip.String() == "10.42.0.1" ||
		name == "bridge100" && ip.Is4() && !macOSVMNetwork.Contains(ip)
}

var macOSVMNetwork = netip.MustParsePrefix("192.168.64.0/20")

// Windows names VirtualBox's host-only adapter like a physical one, so only its address identifies it.
var virtualBoxNetwork = netip.MustParsePrefix("192.168.56.0/24")

// isVirtualAdapter reports whether a lower-case name is that of a container, VM or VPN adapter on Linux, macOS or
// Windows.
func isVirtualAdapter(name string) bool { return virtualAdapter.MatchString(name) }

var (
	virtualAdapter = regexp.MustCompile(`^(docker|br-|bridge|veth|virbr|vmnet|vmenet|vboxnet|vnic|lxc|lxd|cni|podman|` +
		`flannel|tun|tap|utun|wg|ppp|ipsec|zt|feth|awdl|llw|cscotun|gpd)|` +
		`vpn|virtual|vmware|tailscale|wireguard|zerotier|nordlynx|hamachi|warp|bluetooth`)
	wiFiAdapter = regexp.MustCompile(`^(wl|wi-?fi|en0$)`)
)
