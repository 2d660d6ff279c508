// Package lan finds the address at which phones in the room can reach this
// computer, and draws it as a QR code.
package lan

import (
	"net"
	"net/netip"
	"slices"
	"strings"
)

// An Interface is what matters here of a network interface.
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
	for _, one := range system {
		entry := Interface{Name: one.Name, Flags: one.Flags}
		addresses, _ := one.Addrs()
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
	doubts := map[Address]int{}
	for _, one := range interfaces {
		if one.Flags&net.FlagUp == 0 || one.Flags&net.FlagLoopback != 0 {
			continue
		}
		for _, ip := range one.Addresses {
			// Browsers cannot open a link-local IPv6 address.
			if ip.IsGlobalUnicast() || ip.Is4() && ip.IsLinkLocalUnicast() {
				address := Address{IP: ip, Interface: one.Name}
				ranked, doubts[address] = append(ranked, address), doubt(one, ip)
			}
		}
	}
	slices.SortStableFunc(ranked, func(a, b Address) int { return doubts[a] - doubts[b] })
	return ranked
}

// doubt weighs the signs that phones cannot reach an address. Each sign
// outweighs all those after it.
func doubt(one Interface, ip netip.Addr) int {
	name := strings.ToLower(one.Name)
	hotspot, total := hotspots(name, ip), 0
	for _, sign := range []bool{
		ip.IsLinkLocalUnicast(),
		!hotspot && (one.Flags&net.FlagPointToPoint != 0 || virtual(name) || virtualBox.Contains(ip)),
		one.Flags&net.FlagRunning == 0,
		ip.Is6(),
		!hotspot,
		// Before the next, since a campus's Wi-Fi may be public while a VPN's address is private.
		!hasPrefix(name, "wl", "wi-fi", "wifi") && name != "en0",
		!ip.IsPrivate(),
	} {
		if total *= 2; sign {
			total++
		}
	}
	return total
}

// hotspots knows the networks that Windows, NetworkManager and macOS make when a
// laptop shares its connection. macOS names a virtual machine's bridge alike, but numbers it from 64.
func hotspots(name string, ip netip.Addr) bool {
	return ip.String() == "192.168.137.1" || ip.String() == "10.42.0.1" || name == "bridge100" && ip.Is4() && !virtualMac.Contains(ip)
}

var virtualMac = netip.MustParsePrefix("192.168.64.0/20")

// Windows names VirtualBox's host-only adapter like a real one.
var virtualBox = netip.MustParsePrefix("192.168.56.0/24")

// virtual knows the names of container, VM and VPN adapters on Linux, macOS and Windows.
func virtual(name string) bool {
	return hasPrefix(name, "docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmenet", "vboxnet", "vnic", "lxc", "lxd", "cni",
		"podman", "flannel", "tun", "tap", "utun", "wg", "ppp", "ipsec", "zt", "feth", "awdl", "llw", "cscotun", "gpd") ||
		slices.ContainsFunc([]string{"vpn", "virtual", "vmware", "tailscale", "wireguard", "zerotier", "nordlynx", "hamachi", "warp", "bluetooth"},
			func(word string) bool { return strings.Contains(name, word) })
}

func hasPrefix(name string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}
